package solve

import (
	"context"
	"errors"

	"snake/cmd/snake/internal/background"
	"snake/sim"
	"snake/sim/bot"
	"snake/sim/replay"
)

// ErrNotAlone is the error for a game on a grid that is no puzzle to search.
var ErrNotAlone = errors.New("only a game of one snake, in classic or retro, can be solved")

// Shortest is Search for a game on a grid, from where it stands. Each turn names its heading.
func Shortest(ctx context.Context, from *sim.Game, limit int, progress func(Progress)) ([]sim.Turn, error) {
	if r := from.Rules(); r.Snakes() > 1 || r.Diagonals || r.Girth > 1 {
		return nil, ErrNotAlone
	}
	return Search[sim.Turn](ctx, flat{from.Clone()}, limit, progress)
}

// flat is a game on a grid as a Puzzle.
type flat struct{ *sim.Game }

func (f flat) Key() uint64 { return f.Position() }
func (f flat) Won() bool   { return f.Status() == sim.Won }

// AppendMoves spares the search a copy for a reversal or a wall.
func (f flat) AppendMoves(turns []sim.Turn) []sim.Turn {
	snake := f.Snake(0)
	for turn := sim.TurnUp; turn <= sim.TurnRight; turn++ {
		h := f.Rules().After(snake.Heading(), turn)
		if _, open := f.Board().Next(snake.Head(), h); open && sim.TurnTo(h) == turn {
			turns = append(turns, turn)
		}
	}
	return turns
}

func (f flat) CopyInto(spare Puzzle[sim.Turn]) Puzzle[sim.Turn] {
	if spare == nil {
		return flat{f.Clone()}
	}
	spare.(flat).CopyFrom(f.Game)
	return spare
}

// Effort grows with all that a move or a copy goes through. Some twists keep more boards.
func (f flat) Effort() (ofMove, ofCopy Effort) {
	const segmentsPerMove, itemsPerMove, cellsPerMove = 64, 24, 4096
	segments, boards := f.Snake(0).Len()*int(f.Seats()), 1
	if traits := f.Traits(); traits.Crossing || traits.Anchored {
		boards = 6
	}
	items := len(f.Items()) + len(f.Marks())
	return Effort(1 + segments/segmentsPerMove + items/itemsPerMove), Effort(boards * f.Board().Size().Area() / cellsPerMove)
}

// ErrNotWon says that a level may or may not be possible.
var ErrNotWon = errors.New("the autopilot did not win")

// Win looks for a game that wins a level: a puzzle by the solver, and any other by
// the autopilot or, where that fails and no new food comes, the solver again.
func Win(ctx context.Context, setup sim.Setup) (*sim.Game, error) {
	const longest = 100_000
	if !setup.Rules.Puzzle {
		played, err := Autopilot(ctx, setup, longest)
		switch {
		case err != nil:
			return nil, err
		case played.Game().Status() == sim.Won:
			return played.Game(), nil
		case setup.Rules.Restocks() || setup.Rules.Snakes() > 1:
			return nil, ErrNotWon
		}
	}
	game, err := sim.New(setup)
	if err != nil {
		return nil, err
	}
	turns, err := Shortest(ctx, game, MaxPositions, nil)
	for _, turn := range turns {
		game.Try(turn)
	}
	return game, err
}

// InBackground begins Shortest, from where a game now stands.
func InBackground(game *sim.Game) *background.Job[[]sim.Turn] {
	from := game.Clone()
	return background.Begin(func(ctx context.Context) ([]sim.Turn, error) { return Shortest(ctx, from, MaxPositions, nil) })
}

// Autopilot lets the autopilot play a game to its end, or for a number of moves.
// An error is the setup's, or the context's.
func Autopilot(ctx context.Context, setup sim.Setup, moves int) (*replay.Recorder, error) {
	recorder, err := replay.Record(setup)
	if err != nil {
		return nil, err
	}
	game := recorder.Game()
	for crew := bot.NewCrew(game, true); game.Status() == sim.Playing && game.Move() < moves && ctx.Err() == nil; {
		crew.Steer(game, recorder.Steer)
		recorder.Step()
	}
	return recorder, ctx.Err()
}
