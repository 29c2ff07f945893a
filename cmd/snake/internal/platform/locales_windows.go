package platform

import "golang.org/x/sys/windows"

// Locales are the player's display languages, best first. The locale of Windows itself is
// only the format of dates and numbers.
func Locales() []string {
	locales, _ := windows.GetUserPreferredUILanguages(windows.MUI_LANGUAGE_NAME) // With none, the game is in English.
	return locales
}
