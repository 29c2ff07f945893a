package scene

import (
	"reflect"
	"slices"
	"testing"

	"snake/cmd/snake/internal/display"
	"snake/cmd/snake/internal/view/outfit"
	"snake/cmd/snake/internal/view/world"
	"snake/gfx/quad"
	"snake/sim"
)

func TestAnOutfitIsWornButNotByARivalNorAfterItWasTriedOn(t *testing.T) {
	look, lineup := new(world.Wardrobe).Look(display.Garden, "", sim.Classic), Lineup{}
	lineup.Seat(0)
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
			t.Errorf("%v shows on a rival", o)
		}
	}
}

func swatch(theme display.Theme, o display.Outfit, lineup Lineup, seat sim.Seat) []quad.Quad {
	p := Painter{Batch: &quad.Batch{}, Outfit: o, Lineup: lineup}
	p.Wear(new(world.Wardrobe).Look(theme, "", sim.Classic))
	p.Swatch(quad.R(0, 0, 200, 30), seat)
	return p.Batch.Quads
}

func TestAPlayerInAnySeatWearsTheOutfitButForAColourChosenInTheLobby(t *testing.T) {
	ruby, hearts := display.Outfit{Colour: display.Ruby}, display.Outfit{Marking: display.Hearts}
	for own := range sim.Seat(2) {
		usual := Lineup{Colours: [...]sim.Seat{0, 1, 2, 3, 4, 5, 6, 7}, Own: own}
		chosen := Lineup{Colours: [...]sim.Seat{1, 0, 2, 3, 4, 5, 6, 7}, Own: own}
		shows := func(o display.Outfit, l Lineup) bool {
			return !reflect.DeepEqual(swatch(display.Garden, o, l, own), swatch(display.Garden, display.Outfit{}, l, own))
		}
		if !shows(ruby, usual) || !shows(hearts, usual) || !shows(hearts, chosen) || shows(ruby, chosen) {
			t.Errorf("seat %d is wrongly dressed", own)
		}
	}
}

func TestEveryRivalHasAFaceOfItsOwnEvenInOneInk(t *testing.T) {
	var seen [][]quad.Quad
	for rival := range outfit.RivalIn(sim.MaxSnakes) {
		face := swatch("lcd", display.Outfit{}, Lineup{Rivals: [sim.MaxSnakes]outfit.Rival{rival}}, 0)
		if slices.ContainsFunc(seen, func(other []quad.Quad) bool { return slices.Equal(face, other) }) {
			t.Errorf("rival %d looks like another snake", rival)
		}
		seen = append(seen, face)
	}
}
