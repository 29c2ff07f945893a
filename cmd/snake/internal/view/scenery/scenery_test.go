package scenery

import (
	"slices"
	"testing"

	"snake/cmd/snake/internal/display"
	"snake/cmd/snake/internal/view/camera"
	"snake/cmd/snake/internal/view/world"
	"snake/gfx/quad"
	"snake/sim"
)

func TestAWallThatIsTakenBackLeavesTheBackdrop(t *testing.T) {
	rules := sim.Classic.Rules(sim.Medium)
	set := Set{
		Look: new(world.Wardrobe).Look(display.Garden, display.GardenWorld, sim.Classic), Window: quad.V(480, 320), Unit: 1,
		View: camera.Fit(quad.R(0, 0, 480, 320), rules.Grid),
	}
	show := func(s *Stage, wall sim.Cell) []quad.Quad {
		board := &sim.Level{Size: rules.Grid, Walls: []sim.Cell{wall}, Starts: []sim.Start{{Cell: sim.Cell{X: 5, Y: 9}}}}
		game, err := sim.New(sim.Setup{Rules: rules, Level: board})
		if err != nil {
			t.Fatal(err)
		}
		var b quad.Batch
		s.Backdrop(&b, set, game.Board(), quad.Vec{})
		return slices.Clone(b.Backdrop.Picture.Quads)
	}
	var stage Stage
	guessed, right := show(&stage, sim.Cell{X: 2, Y: 2}), show(new(Stage), sim.Cell{X: 8, Y: 3})
	if got := show(&stage, sim.Cell{X: 8, Y: 3}); !slices.Equal(got, right) || slices.Equal(got, guessed) {
		t.Error("the backdrop keeps the wall that was guessed")
	}
}
