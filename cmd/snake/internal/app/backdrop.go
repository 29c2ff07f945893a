package app

import (
	"time"

	"snake/cmd/snake/internal/layout"
	"snake/cmd/snake/internal/match"
	"snake/cmd/snake/internal/scene"
	"snake/gfx/quad"
	"snake/sim"
	"snake/sim/replay"
)

// backdrop is the autopilot's game behind the menus.
type backdrop struct {
	match *match.Match
	games sim.Seed
}

// fit starts a game if there is none that suits the window, or the snake has
// grown long enough to distract.
func (b *backdrop) fit(window layout.Window) {
	const shortSide, longestSide, longestSnake = 16, 64, 40
	short := max(1, min(window.W, window.H))
	side := func(pixels int) int { return min(longestSide, max(shortSide, pixels*shortSide/short/2*2)) }
	grid := sim.Size{W: side(window.W), H: side(window.H)}
	if m := b.match; m != nil && m.Game().Rules().Grid == grid && m.Game().Status() == sim.Playing && m.Game().Snake(0).Len() < longestSnake {
		return
	}
	rules := sim.Classic.Rules(sim.Medium)
	rules.Grid, rules.Edges, rules.Speed, rules.Length, rules.Food = grid, sim.Walls, 6, 9, 3
	rules.Start = sim.Spot{X: 450, Y: 950, Heading: sim.Right}
	b.games++
	if recorder, err := replay.Record(sim.Setup{Rules: rules, Seed: b.games}); err == nil {
		b.match = match.New(recorder, true)
	}
}

func (b *backdrop) advance(window layout.Window, elapsed time.Duration) {
	b.fit(window)
	b.match.Advance(min(elapsed, longestCatchUp))
}

func (b *backdrop) paint(a *App) {
	b.fit(a.window)
	grid, size := b.match.Game().Rules().Grid, a.batch.Size
	cell := float32(1 + int(max(size.X/float32(grid.W), size.Y/float32(grid.H))))
	moment := b.match.Moment()
	a.painter.Scenery(scene.Scaled(quad.R(0, 0, size.X, size.Y), grid, cell), &moment)
}
