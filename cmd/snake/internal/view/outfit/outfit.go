// Package outfit is the art of what a player can win: colours and markings for
// the snake, and looks for the food.
package outfit

import (
	"cmp"
	"math"
	"slices"
	"sync"

	"snake/cmd/snake/internal/display"
	"snake/cmd/snake/internal/view/art"
	"snake/cmd/snake/internal/view/theme"
	"snake/cmd/snake/internal/view/world"
	"snake/cmd/snake/internal/words"
	"snake/gfx/quad"
	"snake/sim"
)

// Dress is what a board needs beside its theme to show an outfit.
type Dress struct {
	Markings [sim.MaxSnakes]display.Marking // by seat
	Ink      quad.Colour                    // of the first snake's markings
	Food     art.Sprite
}

// PutOn changes a copy of a world's theme to show an outfit. Retro shows none of it, and a theme of one ink shows only the
// marking. A rival that would look like the first snake gets that snake's usual look.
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
		d.Ink = recolourFirstSnake(&t.Board, c.fill.Colour())
	}
	if f, ok := foods()[o.Food]; ok {
		d.Food, t.Food = f.sprite, f.crumbs.Colour()
	}
	return d
}

type colour struct {
	name words.Phrase
	fill art.Hex
}

var colours = sync.OnceValue(func() map[display.Colour]colour {
	return map[display.Colour]colour{
		display.Sky: {"Sky", 0x35b8f0}, display.Rose: {"Rose", 0xff8cc6}, display.Lemon: {"Lemon", 0xfbee3c},
		display.Mint: {"Mint", 0x3ee6b4}, display.Lilac: {"Lilac", 0xc4a2ff}, display.Ruby: {"Ruby", 0xd01840},
		display.Cobalt: {"Cobalt", 0x2456e0}, display.Jade: {"Jade", 0x0c8050}, display.Cocoa: {"Cocoa", 0x8a5230},
		display.Fuchsia: {"Fuchsia", 0xcc14a8}, display.Snow: {"Snow", 0xf7f8fc}, display.Violet: {"Violet", 0x7a35e0},
		display.Midnight: {"Midnight", 0x30445e}, display.Gold: {"Gold", 0xf5b014},
		display.Teal: {"Teal", 0x0a96a0}, display.Lime: {"Lime", 0x8fe01e}, display.Plum: {"Plum", 0x7d2560}, display.Olive: {"Olive", 0x868a1c},
		display.Peach: {"Peach", 0xffb58c}, display.Slate: {"Slate", 0x6c7c96}, display.Grass: {"Grass", 0x2fae3a},
	}
})

// ColourName is what a player calls a colour.
func ColourName(c display.Colour) words.Phrase { return cmp.Or(colours()[c].name, "Original") }

const (
	// alike is the difference below which two colours may be taken for each other.
	alike = 110
	// leastContrast is the contrast with the ground that a snake's body or outline must have.
	leastContrast = 3
)

// recolourFirstSnake gives the first snake a colour, and returns the ink for its markings.
func recolourFirstSnake(t *theme.Board, fill quad.Colour) (ink quad.Colour) {
	fill = visibleShade(t, fill)
	nearest := 0
	for seat, other := range t.Snakes {
		if difference(fill, other) < difference(fill, t.Snakes[nearest]) {
			nearest = seat
		}
	}
	if difference(fill, t.Snakes[nearest]) < 1.5*alike {
		t.Snakes[nearest] = t.Snakes[0]
	}
	t.Snakes[0] = fill
	if theme.Contrast(t.Markings, fill) < 1.9 {
		return fill.Mix(t.Rim, 0.7)
	}
	return t.Markings
}

// visibleShade returns the nearest shade that stands out from the ground. It is lighter if the ground is too dark for an outline,
// and otherwise darker if the two are alike.
func visibleShade(t *theme.Board, fill quad.Colour) quad.Colour {
	if theme.Contrast(t.Rim, t.Field) < leastContrast+1 {
		for step := 0; step < 40 && theme.Contrast(fill, t.Field) < leastContrast; step++ {
			fill = brighter(fill).Mix(t.Eye, 0.025)
		}
		return fill
	}
	for step := 0; step < 40 && difference(fill, t.Field) < alike; step++ {
		fill = fill.Mix(t.Rim, 0.04)
	}
	return fill
}

// brighter lightens a colour and keeps its hue, which mixing in white would wash out.
func brighter(c quad.Colour) quad.Colour {
	gain := min(1.08, 255/float32(max(c.R, c.G, c.B, 1)))
	return quad.Colour{R: uint8(float32(c.R) * gain), G: uint8(float32(c.G) * gain), B: uint8(float32(c.B) * gain), A: c.A}
}

// difference weighs the channels roughly as the eye does. Black to white is 765.
func difference(a, b quad.Colour) float64 {
	red, green, blue := float64(a.R)-float64(b.R), float64(a.G)-float64(b.G), float64(a.B)-float64(b.B)
	return math.Sqrt(3*red*red + 4*green*green + 2*blue*blue)
}
