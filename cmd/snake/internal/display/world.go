package display

import "snake/cmd/snake/internal/usertext"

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
