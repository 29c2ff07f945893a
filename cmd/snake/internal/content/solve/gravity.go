package solve

import (
	"context"

	"snake/sim"
	"snake/sim/gravity"
)

// Gravity is Search for a gravity puzzle, from where it stands.
func Gravity(ctx context.Context, from *gravity.Game, limit int, progress func(Progress)) ([]gravity.Move, error) {
	return Search[gravity.Move](ctx, falling{from.Clone()}, limit, progress)
}

// falling is a gravity puzzle as a Puzzle.
type falling struct{ *gravity.Game }

func (f falling) Try(m gravity.Move) bool { return f.Game.Try(m) == gravity.Taken }

func (f falling) AppendMoves(moves []gravity.Move) []gravity.Move {
	for seat := range sim.Seat(len(f.Level().Snakes)) {
		for turn := sim.TurnUp; turn <= sim.TurnRight; turn++ {
			if m := (gravity.Move{Seat: seat, Turn: turn}); f.Open(m) {
				moves = append(moves, m)
			}
		}
	}
	return moves
}

func (f falling) CopyInto(spare Puzzle[gravity.Move]) Puzzle[gravity.Move] {
	if spare == nil {
		return falling{f.Clone()}
	}
	spare.(falling).CopyFrom(f.Game)
	return spare
}

// Effort grows with the blocks, which may be large.
func (f falling) Effort() (ofMove, ofCopy Effort) {
	const cellsPerMove = 64
	cells := 0
	for _, block := range f.Level().Blocks {
		cells += len(block)
	}
	return Effort(1 + cells/cellsPerMove), 0
}
