package outfit

import (
	"fmt"
	"reflect"
	"slices"
	"testing"

	"snake/cmd/snake/internal/display"
	"snake/cmd/snake/internal/view/theme"
	"snake/cmd/snake/internal/view/world"
	"snake/gfx/quad"
	"snake/sim"
)

// eachBoard gives every look that takes colours, with an outfit on.
func eachBoard(o display.Outfit, check func(name string, t *theme.Theme, d Dress)) {
	for _, name := range []display.Theme{display.Garden, display.Night, display.Contrast} {
		for _, place := range display.Worlds() {
			look := new(world.Wardrobe).Look(name, place, sim.Classic)
			check(fmt.Sprint(o, " in ", name, " ", place), &look.Theme, PutOn(&look.Theme, &look.World, o))
		}
	}
}

func TestEveryColourShowsOnEveryGroundAndIsNoRivals(t *testing.T) {
	for _, c := range display.Colours() {
		eachBoard(display.Outfit{Colour: c}, func(name string, th *theme.Theme, d Dress) {
			fill := th.Snakes[0]
			if max(theme.Contrast(fill, th.Field), theme.Contrast(th.Rim, th.Field)) < leastContrast || difference(fill, th.Field) < alike {
				t.Errorf("%s: %x is lost on %x", name, fill, th.Field)
			}
			if ratio := theme.Contrast(d.Ink, fill); ratio < 1.9 {
				t.Errorf("%s: the markings have %.1f:1", name, ratio)
			}
			for seat, rival := range th.Snakes[1:] {
				if difference(fill, rival) < 0.75*alike {
					t.Errorf("%s: %x is like seat %d, %x", name, fill, seat+1, rival)
				}
			}
		})
	}
}

func TestEveryMarkingIsItsOwnAndNoRivals(t *testing.T) {
	var drawn [][]quad.Quad
	for _, m := range append(display.Markings(), "") {
		look := new(world.Wardrobe).Look(display.LCD, "", sim.Classic)
		if d := PutOn(&look.Theme, &look.World, display.Outfit{Marking: m}); d.Markings[0] != m || slices.Contains(d.Markings[1:], m) {
			t.Errorf("with %q the seats have %q", m, d.Markings)
		}
		stamp := Stamp{Batch: &quad.Batch{}, Theme: &look.Theme, Along: quad.V(1, 0), Radius: 10, Ink: look.Theme.Markings}
		stamp.Mark(m)
		if slices.ContainsFunc(drawn, func(other []quad.Quad) bool { return slices.Equal(other, stamp.Batch.Quads) }) || (MarkingName(m) == MarkingName("")) != (m == "") {
			t.Errorf("%q has no art or no name of its own", m)
		}
		drawn = append(drawn, stamp.Batch.Quads)
	}
}

func TestEveryFoodShowsOnEveryGroundAndIsNotThePoisonsColour(t *testing.T) {
	for _, f := range display.Foods() {
		eachBoard(display.Outfit{Food: f}, func(name string, th *theme.Theme, d Dress) {
			strongest := 0.0
			d.Food.Recoloured(func(c quad.Colour) quad.Colour {
				if strongest = max(strongest, theme.Contrast(c, th.Field)); difference(c, th.Poison) < alike {
					t.Errorf("%s: %x is like poison", name, c)
				}
				return c
			})
			if strongest < leastContrast || !reflect.DeepEqual(d.Food, foods()[f].sprite) {
				t.Errorf("%s has %.1f:1, or is not worn", name, strongest)
			}
		})
	}
}

func TestRetroAndOneInkKeepTheirColours(t *testing.T) {
	for name, mode := range map[display.Theme]sim.Mode{display.Garden: sim.Retro, display.Night: sim.Retro, display.LCD: sim.Classic} {
		look := new(world.Wardrobe).Look(name, "", mode)
		worn := look.Theme
		if d := PutOn(&worn, &look.World, display.Outfit{Colour: display.Ruby, Food: display.Pizza}); worn != look.Theme || !reflect.DeepEqual(d.Food, look.Food) {
			t.Errorf("%s changes in %s", mode, name)
		}
	}
}
