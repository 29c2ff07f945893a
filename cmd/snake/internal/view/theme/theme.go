// Package theme holds the looks of the game, as data.
package theme

import (
	"snake/gfx/quad"
	"snake/sim"
)

// Floor is how the cells of the field are marked.
type Floor uint8

// The kinds of floor.
const (
	Plain Floor = iota
	Chequered
	Dotted
)

// Theme is every colour on the screen.
type Theme struct {
	Board
	Interface
}

// Board is the look of the field and all that is on it.
type Board struct {
	Floor            Floor
	Field, FloorMark quad.Colour
	Ink              quad.Colour // text and markers on the field
	Fog              quad.Colour
	Wall, WallShade  quad.Colour

	Snakes     [sim.MaxSnakes]quad.Colour
	Rim        quad.Colour // mixed into a snake's colour for its outline
	Eye, Pupil quad.Colour

	Food, Leaf, Gold, Poison quad.Colour
	Portals                  [3]quad.Colour

	OneInk bool // no mode may bring colours of its own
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

// For returns the theme as a mode wears it.
func (t Theme) For(mode sim.Mode) Theme {
	switch {
	case t.OneInk:
	case mode == sim.Retro:
		t.Floor, t.Field, t.Ink, t.Fog = Plain, quad.RGB(0x0d0f12), quad.RGB(0xffffff), quad.RGB(0x30343b)
		t.Snakes[0], t.Food = quad.RGB(0xffffff), quad.RGB(0xff5a4d)
	case mode == sim.Drift:
		// The red that the snake takes from the food, the food makes up in gold.
		t.Snakes[0], t.Snakes[1], t.Food = t.Food, t.Snakes[0], t.Gold
	}
	return t
}
