package app_test

import (
	"fmt"
	"testing"
	"time"

	"snake/cmd/snake/internal/app"
	"snake/cmd/snake/internal/choice"
	"snake/cmd/snake/internal/input"
	"snake/cmd/snake/internal/layout"
	"snake/cmd/snake/internal/store"
	"snake/cmd/snake/internal/visit"
	"snake/sim"
)

// playing returns one frame of a game in which the snake climbs a staircase.
func playing(t testing.TB, launch app.Launch) (frame func() app.Frame) {
	kept := store.Open(store.DirsUnder(t.TempDir()), nil)
	t.Cleanup(kept.Close)
	launch.Players = 1
	game := app.New(app.World{
		Store: kept, Now: time.Now, NewSeed: func() sim.Seed { return 1 }, KeyLabel: func(input.Key) string { return "" },
	}, launch)
	game.Handle(input.Event{Kind: input.KeyPressed, Key: input.Enter})
	count := 0
	return func() app.Frame {
		if count++; count%20 == 0 && launch.Choice.Length == 0 {
			game.Handle(input.Event{Kind: input.KeyPressed, Key: [...]input.Key{input.Right, input.Up}[count/20%2]})
		}
		return game.Frame(visit.FrameTime)
	}
}

func TestAFrameOfPlayAllocatesNothing(t *testing.T) {
	for _, mode := range sim.Modes() {
		frame := playing(t, direct(choice.Choice{Mode: mode, Speed: 4}))
		for range 80 { // which draws the glyphs
			frame()
		}
		// This stops short of the save that comes every three seconds.
		if allocations := testing.AllocsPerRun(60, func() { frame() }); allocations > 0 || frame().Wake != 0 {
			t.Errorf("%s: %v allocations a frame, and wakes in %v", mode, allocations, frame().Wake)
		}
	}
}

func longSnake() app.Launch {
	launch := direct(choice.Choice{Grid: sim.Size{W: 256, H: 256}, Length: 65_000, Twists: sim.PeacefulTwist})
	launch.Scale, launch.Window = 2, layout.Window{W: 800, H: 600}
	return launch
}

func TestAStraightRunIsOneQuad(t *testing.T) {
	const rows, floorAndRest = 254, 700
	if quads := len(playing(t, longSnake())().Batch.Quads); quads < rows || quads > 2*rows+floorAndRest {
		t.Errorf("65,000 segments in %d rows take %d quads", rows, quads)
	}
}

func BenchmarkFrame(b *testing.B) {
	for _, launch := range []app.Launch{direct(choice.Choice{Twists: sim.PeacefulTwist}), longSnake()} {
		b.Run(fmt.Sprint("length=", launch.Choice.Rules().Length), func(b *testing.B) {
			frame := playing(b, launch)
			b.ReportAllocs()
			for b.Loop() {
				frame()
			}
			b.ReportMetric(float64(len(frame().Batch.Quads)), "quads")
		})
	}
}
