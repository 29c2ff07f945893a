package campaign

import (
	"testing"

	"snake/sim"
)

var straight = [...]sim.Heading{sim.Right, sim.Down, sim.Left, sim.Up}

func newGame(t *testing.T, setup sim.Setup) *sim.Game {
	t.Helper()
	g, err := sim.New(setup)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

// reach returns the cells that can be got to from one, without crossing another.
func reach(b *sim.Board, from, shut sim.Cell) []sim.Cell {
	seen := make([]bool, b.Size().Area())
	seen[b.Size().Index(from)] = true
	cells := []sim.Cell{from}
	for i := 0; i < len(cells); i++ {
		for _, h := range straight {
			if to, ok := b.Next(cells[i], h); ok && to != shut && !seen[b.Size().Index(to)] {
				seen[b.Size().Index(to)] = true
				cells = append(cells, to)
			}
		}
	}
	return cells
}

func TestAllStartsLeaveASecondToReact(t *testing.T) {
	for _, stage := range Levels.Stages() {
		setup := stage.Setup()
		setup.Rules = setup.Rules.WithSnakes(max(2, setup.Rules.Snakes()), 0)
		g := newGame(t, setup)
		for range stage.File.Speed {
			g.Step()
		}
		if len(setup.Level.Starts) != setup.Rules.Players || !g.Snake(0).Alive() || g.Status() != sim.Playing {
			t.Errorf("%s: %d starts, and %v after a second", stage.ID, len(setup.Level.Starts), g.Status())
		}
	}
}

// Food beyond a cell that is the only way in could not be eaten and survived.
func TestNoCellIsTheOnlyWayToAnother(t *testing.T) {
	for _, stage := range Levels.Stages() {
		l := stage.File.Level
		if rules := stage.Setup().Rules; !rules.Restocks() {
			continue
		}
		board, start := newGame(t, stage.Setup()).Board(), l.Starts[0].Cell
		floor := reach(board, start, start)
		if want := l.Size.Area() - len(l.Walls) - 2*len(l.Portals); len(floor) != want {
			t.Errorf("%s: %d of %d cells of floor can be reached", stage.ID, len(floor), want)
		}
		for _, shut := range floor[1:] {
			if len(reach(board, start, shut)) < len(floor)-1 {
				t.Errorf("%s: there is a dead end beyond %v", stage.ID, shut)
			}
		}
	}
}

func TestNoPortalOrEdgeHidesAWall(t *testing.T) {
	const landing = 3 // cells that must be open from where the head comes out
	for _, stage := range Levels.Stages() {
		board, start := newGame(t, stage.Setup()).Board(), stage.File.Level.Starts[0].Cell
		for _, c := range reach(board, start, start) {
			for _, h := range straight {
				wraps := stage.File.Edges == sim.Wrap && !board.Size().Contains(c.Step(h))
				if !wraps && board.At(c.Step(h)) != sim.PortalTile {
					continue
				}
				at, open := c, true
				for n := 0; n < landing && open; n++ {
					at, open = board.Next(at, h)
				}
				if !open {
					t.Errorf("%s: going %v from %v soon hits %v", stage.ID, h, c, at)
				}
			}
		}
	}
}
