// Package theme holds the looks of the game, as data.
package theme

import (
	"math"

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

// Contrast is the WCAG ratio of two colours, from 1 to 21.
func Contrast(a, b quad.Colour) float64 {
	x, y := luminance(a), luminance(b)
	return (max(x, y) + 0.05) / (min(x, y) + 0.05)
}

func luminance(c quad.Colour) float64 {
	linear := func(channel uint8) float64 {
		v := float64(channel) / 255
		if v <= 0.04045 {
			return v / 12.92
		}
		return math.Pow((v+0.055)/1.055, 2.4)
	}
	return 0.2126*linear(c.R) + 0.7152*linear(c.G) + 0.0722*linear(c.B)
}

// On picks the lighter or the darker ink, whichever reads better on a colour.
func (b *Board) On(c quad.Colour) quad.Colour {
	if Contrast(c, b.Eye) >= Contrast(c, b.Pupil) {
		return b.Eye
	}
	return b.Pupil
}

// Highlight is a light colour that catches the eye, inside an outline of Pupil.
func (b *Board) Highlight() quad.Colour {
	if b.Dotted {
		return b.Eye
	}
	return b.Gold
}
