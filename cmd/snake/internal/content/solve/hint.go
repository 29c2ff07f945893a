package solve

import (
	"context"
	"errors"

	"snake/cmd/snake/internal/background"
	"snake/cmd/snake/internal/content/gravitygame"
	"snake/cmd/snake/internal/content/recording"
	"snake/sim"
	"snake/sim/gravity"
	"snake/sim/replay"
)

// Hint is the next step of a shortest solution, or in a lost position the way back to one.
type Hint struct {
	Seat  sim.Seat
	Turn  sim.Turn
	ToGo  int // moves, with this one
	Undos int // back to the last position that can be won; 0 if this one can
}

// advise searches from the last of so many moves, and if that is lost, from each before it. Since all
// that is lost stays lost, those searches together see no position twice.
func advise[Move any](ctx context.Context, made int, at func(move int) Puzzle[Move], hintOf func(Move) Hint) (Hint, error) {
	s := &search[Move]{seen: map[uint64]struct{}{}}
	for move := made; move >= 0; move-- {
		moves, err := s.run(ctx, at(move), MaxPositions, nil)
		switch {
		case err == nil && move < made:
			return Hint{Undos: made - move}, nil
		case err == nil && len(moves) > 0:
			hint := hintOf(moves[0])
			hint.ToGo = len(moves)
			return hint, nil
		case errors.Is(err, ErrGaveUp) && move < made:
			return Hint{}, ErrLost
		case !errors.Is(err, ErrNoSolution):
			return Hint{}, err
		}
	}
	return Hint{}, ErrNoSolution
}

// ErrLost says that a position cannot be won, and that it is not known how far back one can.
var ErrLost = errors.New("there is no way on from here")

// FlatHint begins to look for a hint at the end of a puzzle on the grid.
func FlatHint(run *replay.Replay) *background.Job[Hint] {
	return background.Begin(func(ctx context.Context) (Hint, error) {
		past, err := replay.Play(run)
		if err != nil {
			return Hint{}, err
		}
		at := func(move int) Puzzle[sim.Turn] {
			past.Seek(move)
			return flat{past.Game().Clone()}
		}
		return advise(ctx, run.Moves(), at, func(turn sim.Turn) Hint { return Hint{Turn: turn} })
	})
}

// GravityHint is FlatHint for a gravity puzzle.
func GravityHint(run recording.Recording) *background.Job[Hint] {
	return background.Begin(func(ctx context.Context) (Hint, error) {
		past, err := run.Watch()
		if err != nil {
			return Hint{}, err
		}
		at := func(move int) Puzzle[gravity.Move] {
			past.SeekSome(move, 0)
			return falling{gravitygame.Of(past).Game().Clone()}
		}
		return advise(ctx, run.Moves(), at, func(m gravity.Move) Hint { return Hint{Seat: m.Seat, Turn: m.Turn} })
	})
}
