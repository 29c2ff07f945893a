// Package display names what a player can ask of the window: a size, a theme and a world.
// The settings store these and the view obeys them, and neither knows the other.
package display

import "snake/cmd/snake/internal/usertext"

// Size is the size of a window, in pixels.
type Size struct{ W, H int }

// Limits of a window that is asked for; a player may drag it to any size.
const (
	DefaultWidth  = 800
	DefaultHeight = 600
	MinWidth      = 320
	MinHeight     = 240
	MaxSide       = 16384
)

// Clamped is the nearest size that may be asked for.
func (s Size) Clamped() Size {
	return Size{min(max(s.W, MinWidth), MaxSide), min(max(s.H, MinHeight), MaxSide)}
}

// Theme names a look.
type Theme string

// The themes.
const (
	Garden   Theme = "garden"
	Night    Theme = "night"
	LCD      Theme = "lcd"
	Contrast Theme = "contrast"
)

// Themes lists the themes in the order of the menu.
func Themes() []Theme { return []Theme{Garden, Night, LCD, Contrast} }

// ParseTheme reads a theme's name in any letter case.
func ParseTheme(text string) (Theme, error) { return usertext.OneOf(Themes()...)(text) }

// World names the scenery of a game. The zero value leaves the choice to the game.
type World string

// The worlds.
const (
	GardenWorld World = "garden"
	Castle      World = "castle"
	Stars       World = "stars"
	Wilds       World = "wilds"
	Dunes       World = "dunes"
	Reef        World = "reef"
	Frost       World = "frost"
	Forge       World = "forge"
)

// Worlds lists the worlds in the order of the menu.
func Worlds() []World { return []World{GardenWorld, Castle, Stars, Wilds, Dunes, Reef, Frost, Forge} }

// ParseWorld reads a world's name in any letter case.
func ParseWorld(text string) (World, error) { return usertext.OneOf(Worlds()...)(text) }
