// Package theme holds the looks of the game, as data.
package theme

import (
	"snake/gfx/quad"
	"snake/sim"
)

// Theme is every colour on the screen.
type Theme struct {
	Board
	Interface
}

// Board is the look of the field and all that is on it. In a theme that shows
// worlds, each brings its own field, ink, fog, walls and food.
type Board struct {
	Field, FloorMark quad.Colour
	Ink              quad.Colour // text and markers on the field
	Fog              quad.Colour
	Wall, WallShade  quad.Colour

	Snakes     [sim.MaxSnakes]quad.Colour
	Rim        quad.Colour // mixed into a snake's colour for its outline
	Eye, Pupil quad.Colour

	Food, Leaf, Gold, Poison quad.Colour
	Portals                  [3]quad.Colour

	Markings quad.Colour // on the first snake

	Dotted bool // the board is a display of square dots, in one ink
}

// Interface is the look of text and widgets.
type Interface struct {
	Surround, OnSurround quad.Colour
	Panel, Text, Muted   quad.Colour
	Button, Hover        quad.Colour
	Accent, OnAccent     quad.Colour
	Line                 quad.Colour // round panels and buttons
	Roundness            float32     // the radius of a button's corners, in units
}
