package scenery

import (
	"image"
	"slices"
	"testing"

	"snake/cmd/snake/internal/display"
	"snake/cmd/snake/internal/view/camera"
	"snake/cmd/snake/internal/view/paint"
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

func TestEveryWorldsFloorShowsRowsAsWellAsColumns(t *testing.T) {
	const cell, cells = 24, 12
	for _, name := range display.Worlds() {
		look, size := new(world.Wardrobe).Look(display.Garden, name, sim.Classic), quad.V(cell*cells, cell*cells)
		p := Painter{new(quad.Batch), look, camera.Fit(quad.R(0, 0, size.X, size.Y), sim.Size{W: cells, H: cells}), 1}
		p.Batch.Reset(size, look.Ground.Colour())
		p.Ground()
		picture := image.NewRGBA(image.Rect(0, 0, cell*cells, cell*cells))
		paint.Onto(picture, p.Batch)
		var rows, columns [cell * cells]int
		for y := range rows {
			for x := range columns {
				rows[y] += int(picture.RGBAAt(x, y).G)
				columns[x] += int(picture.RGBAAt(x, y).G)
			}
		}
		for way, sums := range map[string][]int{"rows": rows[:], "columns": columns[:]} {
			if shades := (slices.Max(sums) - slices.Min(sums)) / len(sums); shades < 4 {
				t.Errorf("the %s of %s differ by %d shades", way, name, shades)
			}
		}
	}
}
