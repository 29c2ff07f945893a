package solve

import (
	"context"
	"errors"

	"snake/cmd/snake/internal/background"
	"snake/sim"
	"snake/sim/bot"
	"snake/sim/replay"
)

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
