package gravityplay

import (
	"snake/cmd/snake/internal/app/kit/kind"
	"snake/cmd/snake/internal/app/screen"
	"snake/cmd/snake/internal/sound"
	"snake/cmd/snake/internal/view/camera"
	"snake/cmd/snake/internal/view/sidescene"
	"snake/cmd/snake/internal/view/ui"
	"snake/gfx/quad"
	"snake/sim"
	"snake/sim/gravity"
)

func (g *live) board(u *screen.Canvas) camera.View { return g.view(u, u.BoardRoom(g.Footer)) }

func (g *live) Area(u *screen.Canvas) quad.Rect { return withWater(g.board(u)) }

func (g *live) Paint(u *screen.Canvas) *sound.Song {
	m := g.moment(g.since)
	m.Chosen, m.Hint = g.puzzle.Chosen, g.hint
	return g.paint(u, u.BoardRoom(g.Footer), m)
}

// TopBar has a button for each snake that is still there, where there are several.
func (g *live) TopBar(u *screen.Canvas, bar quad.Rect) (rest quad.Rect) {
	snakes := sim.Seat(len(g.game.Level().Snakes))
	for seat := sim.Seat(0); seat < snakes && snakes > 1 && !g.Attempt.Autopilot; seat++ {
		r := ui.CutLeft(&bar, ui.Row)
		if !g.game.Has(seat) {
			u.Icon(r.Centre(), ui.TickIcon, u.Theme.OnSurround)
			continue
		}
		_, clicked := u.Tool(r.Inset(1), seat == g.puzzle.Chosen)
		u.Painter.Swatch(u.Pixels(quad.Around(r.Centre(), ui.Wide+2, ui.Wide+1)), seat)
		if clicked {
			g.puzzle.Chosen = seat
		}
	}
	return g.picture.TopBar(u, bar)
}

func (g *live) head() sim.Cell {
	var cells [gravity.MaxBody + gravity.MaxFood]sim.Cell
	g.game.AppendBody(cells[:0], g.puzzle.Chosen)
	return cells[0]
}

// Widgets lets a click choose another snake, but for a click beside the head, which pushes it.
func (g *live) Widgets(u *screen.Canvas, _ quad.Rect) screen.Next {
	var cells [gravity.MaxBody + gravity.MaxFood]sim.Cell
	view := g.board(u)
	for seat := range sim.Seat(gravity.MaxSnakes) {
		for _, c := range g.game.AppendBody(cells[:0], seat) {
			if seat != g.puzzle.Chosen && c.Distance(g.head()) > 1 && u.Clicked(view.Square(c)) {
				g.puzzle.Chosen = seat
				g.Sounds.Play(sound.Choose)
			}
		}
	}
	return screen.Stay()
}

func (g *live) Bearings(u *screen.Canvas) kind.Bearings {
	view := g.board(u)
	b := kind.Bearings{Board: view.Area, Head: view.Square(g.head()).Centre(), Cell: view.Cell}
	for i, turn := range [...]sim.Turn{sim.TurnRight, sim.TurnLeft, sim.TurnUp, sim.TurnDown} {
		if verdict := g.verdicts[g.puzzle.Chosen][turn]; verdict != gravity.Blocked {
			b.Ways[i] = kind.Way{Turn: turn, Along: sidescene.Direction(turn), Fatal: verdict != gravity.Taken}
		}
	}
	return b
}
