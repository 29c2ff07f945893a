package scene

import (
	"reflect"
	"testing"

	"snake/cmd/snake/internal/display"
	"snake/cmd/snake/internal/view/world"
	"snake/gfx/quad"
	"snake/sim"
)

func TestAnOutfitIsWornButNotInALineupNorAfterItWasTriedOn(t *testing.T) {
	look, lineup := new(world.Wardrobe).Look(display.Garden, "", sim.Classic), Lineup{1, 0, 2, 3, 4, 5, 6, 7}
	for _, o := range []display.Outfit{{Colour: display.Ruby}, {Marking: display.Hearts}, {Food: display.Egg}} {
		picture := func(p Painter) []quad.Quad {
			p.Batch = &quad.Batch{}
			p.Wear(look)
			p.TryOn(look, display.Outfit{Colour: display.Jade, Marking: display.Tiger, Food: display.Pizza}, func() {})
			p.Swatch(quad.R(0, 0, 200, 30), 0)
			p.Food(quad.Vec{}, 30)
			return p.Batch.Quads
		}
		if reflect.DeepEqual(picture(Painter{Outfit: o}), picture(Painter{})) {
			t.Errorf("%v does not show", o)
		}
		if !reflect.DeepEqual(picture(Painter{Outfit: o, Lineup: lineup}), picture(Painter{Lineup: lineup})) {
			t.Errorf("%v shows in a lineup", o)
		}
	}
}
