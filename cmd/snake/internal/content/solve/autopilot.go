package solve

import (
	"context"

	"snake/sim"
	"snake/sim/bot"
	"snake/sim/replay"
)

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
