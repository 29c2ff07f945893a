// Package outfit is the art of what a player can win: colours and markings for
// the snake, and looks for the food.
package outfit

import (
	"slices"

	"snake/cmd/snake/internal/display"
	"snake/cmd/snake/internal/view/art"
	"snake/cmd/snake/internal/view/theme"
	"snake/cmd/snake/internal/view/world"
	"snake/gfx/quad"
	"snake/sim"
)

// Dress is what a board needs beside its theme to show an outfit.
type Dress struct {
	Markings [sim.MaxSnakes]display.Marking // by seat
	Ink      quad.Colour                    // of the first snake's
	Food     art.Sprite
}

// PutOn changes a copy of a world's theme to show an outfit. Retro's screen takes
// none of it, and a display of one ink only the marking. A rival that would look
// like the first snake gets what that has taken off.
func PutOn(t *theme.Theme, w *world.World, o display.Outfit) Dress {
	d := Dress{
		Markings: [...]display.Marking{"", display.Bands, display.Spots, display.Chevrons, display.Rings, display.Dashes, display.Crosses, display.Pairs},
		Ink:      t.Markings, Food: w.Food,
	}
	if w.Tube {
		return d
	}
	if rival := slices.Index(d.Markings[:], o.Marking); rival > 0 {
		d.Markings[rival] = d.Markings[0]
	}
	d.Markings[0] = o.Marking
	if t.Dotted {
		return d
	}
	if c, ok := colours()[o.Colour]; ok {
		d.Ink = dye(&t.Board, c.fill.Colour())
	}
	if f, ok := foods()[o.Food]; ok {
		d.Food, t.Food = f.sprite, f.crumbs.Colour()
	}
	return d
}
