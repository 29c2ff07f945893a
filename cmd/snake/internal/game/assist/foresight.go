// Package assist turns a pointer or a single switch into the turns of a snake on a grid, and sees a crash coming.
// It only chooses turns, so its games are recorded and replayed like any other.
package assist

import "snake/sim"

const (
	// A search tries at most so many moves, and all its copies of the board hold at most so many cells.
	mostTries, mostCells = 600, 1 << 22
	deepest              = 96
)

// Foresight tries moves on copies of a game. Other snakes go straight on in them.
type Foresight struct {
	copies []sim.Game
	tries  int
}

// Survives reports whether a snake that makes a turn can then stay alive for so many cells.
func (f *Foresight) Survives(game *sim.Game, seat sim.Seat, turn sim.Turn, cells int) bool {
	cells = max(1, min(cells, deepest, mostCells/game.Board().Size().Area()))
	if more := cells - len(f.copies); more > 0 {
		f.copies = append(f.copies, make([]sim.Game, more)...)
	}
	f.tries = mostTries
	return f.search(game, seat, turn, cells)
}

func (f *Foresight) search(from *sim.Game, seat sim.Seat, turn sim.Turn, cells int) bool {
	f.tries--
	game := &f.copies[cells-1]
	game.CopyFrom(from)
	game.Steer(seat, sim.Steer{First: turn})
	for range game.Rules().Girth {
		game.Step()
	}
	switch {
	case !game.Snake(seat).Alive():
		return game.Snake(seat).Crash().Cause == sim.OutOfTime // which no turn can help
	case cells == 1 || game.Status() != sim.Playing:
		return true
	}
	for _, next := range [...]sim.Turn{sim.NoTurn, sim.TurnClockwise, sim.TurnAnticlockwise} {
		if f.tries > 0 && f.search(game, seat, next, cells-1) {
			return true
		}
	}
	return false
}

// safest is the first of some turns that can be survived for so many cells, or for one, or else just the first.
func (f *Foresight) safest(game *sim.Game, seat sim.Seat, cells int, turns ...sim.Turn) sim.Turn {
	for ; cells > 0; cells /= 4 {
		for _, turn := range turns {
			if f.Survives(game, seat, turn, cells) {
				return turn
			}
		}
		if cells > 1 {
			cells = max(cells, 4)
		}
	}
	return turns[0]
}
