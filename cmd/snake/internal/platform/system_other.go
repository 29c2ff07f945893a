//go:build !windows

package platform

import "github.com/jeandeaual/go-locale"

// AttachConsole has nothing to do where every program inherits its streams.
func AttachConsole() {}

// Locales are the player's languages, best first.
func Locales() []string {
	locales, _ := locale.GetLocales() // With none, the game is in English.
	return locales
}
