package screen

import (
	"time"

	"snake/cmd/snake/internal/game/match"
	"snake/cmd/snake/internal/view/camera"
	"snake/cmd/snake/internal/view/scene"
	"snake/cmd/snake/internal/view/ui"
	"snake/gfx/quad"
	"snake/sim"
	"snake/sim/replay"
)

// TitlePanel is where the title menu stands, in units.
func (u *Canvas) TitlePanel() quad.Rect {
	const logo, widest = 88, 680
	sheet := u.Sheet()
	width := min(sheet.W-ui.Wide, widest)
	return quad.R((ui.PageWidth-width)/2, sheet.Y+logo, width, min(sheet.H, ui.PageHeight+(width-ui.PageWidth)/4)-logo-ui.Gap)
}

// Backdrop is the autopilot's game behind the menus. Unseen walls keep it, and
// its food, out from under the title menu.
type Backdrop struct {
	Demo
	games  sim.Seed
	island quad.Rect // those walls, in cells
}

// fit starts a game if there is none that suits the window, or the snake has
// grown long enough to distract.
func (b *Backdrop) fit(u *Canvas) camera.View {
	const shortSide, longestSide, longestSnake = 17, 96, 30
	window := quad.R(0, 0, u.Batch.Size.X, u.Batch.Size.Y)
	cell := max(1, float32(int(min(window.W, window.H)/shortSide)))
	side := func(pixels float32) int { return min(longestSide, max(shortSide, int(pixels/cell))) }
	// The sky is above, and two cells are left free round the menu.
	window.Y = max(0, u.Pixels(u.TitlePanel()).Y-1.9*cell)
	grid := sim.Size{W: side(window.W), H: max(8, min(longestSide, int((window.H-window.Y)/cell)))}
	window.H = float32(grid.H) * cell
	view := camera.Scaled(window, grid, cell)
	panel := u.Pixels(u.TitlePanel()).Shift(view.Origin.Mul(-1))
	island := quad.R(panel.X/cell, panel.Y/cell, panel.W/cell, panel.H/cell).Snap()
	room := quad.R(0, 0, float32(view.Grid.W), float32(view.Grid.H)).Inset(2)
	if island.Y+island.H > room.Y+room.H { // there is no way under the menu
		island.H, room.H = room.H+2, room.H+2
	}
	island = island.Intersect(room)
	if m := b.Match; m == nil || island != b.island || m.Game().Rules().Grid != view.Grid ||
		m.Game().Status() != sim.Playing || m.Game().Snake(0).Len() > longestSnake {
		b.island = island
		b.start(view.Grid)
	}
	return view
}

func (b *Backdrop) start(grid sim.Size) {
	rules := sim.Classic.Rules(sim.Medium)
	rules.Grid, rules.Edges, rules.Speed, rules.Length, rules.Food = grid, sim.Walls, 6, 7, 3
	start := sim.Cell{X: int16(grid.W / 2), Y: int16(grid.H - 1)}
	if b.island.Y+b.island.H >= float32(grid.H) {
		start.Y = 0
	}
	board := &sim.Level{Size: grid, Starts: []sim.Start{{Cell: start}}}
	for index := range grid.Area() {
		if c := grid.Cell(index); b.island.Contains(quad.V(float32(c.X), float32(c.Y))) {
			board.Walls = append(board.Walls, c)
		}
	}
	b.games++
	b.Start(sim.Setup{Rules: rules, Level: board, Seed: b.games}, func(*match.Match) {})
}

func (b *Backdrop) paint(u *Canvas) {
	view := b.fit(u)
	moment := scene.Live(b.Match, &b.Effects)
	u.Painter.Meadow(view, &moment)
}

// Demo is a game that the autopilot plays for show.
type Demo struct {
	*match.Match
	Effects scene.Effects

	unshown time.Duration // since it last moved
}

// Start begins a game, which must be valid, and lets warmUp play its first moves unseen.
func (d *Demo) Start(setup sim.Setup, warmUp func(*match.Match)) {
	recorder, err := replay.Record(setup)
	if err != nil {
		panic("a demo is not a valid game: " + err.Error())
	}
	*d = Demo{Match: match.New(recorder, match.Seats{})}
	warmUp(d.Match)
	d.OnMove = func() { d.Effects.Note(d.Game()) }
}

// Advance lets the game go on, if there is one. It is only for show, so it moves about 30 times a second, at half the cost.
func (d *Demo) Advance(elapsed time.Duration) {
	const leastStep = 30 * time.Millisecond
	d.unshown += elapsed
	if d.Match != nil && d.unshown >= leastStep {
		elapsed, d.unshown = min(d.unshown, LongestCatchUp), 0
		d.Match.Advance(elapsed)
		d.Effects.Advance(elapsed)
	}
}
