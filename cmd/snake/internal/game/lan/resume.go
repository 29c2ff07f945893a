package lan

import (
	"context"
	"strings"

	"snake/cmd/snake/internal/content/level"
	"snake/cmd/snake/internal/display"
	"snake/cmd/snake/internal/usertext"
	"snake/sim"
	"snake/sim/replay"
)

// cleanLevel limits a level's name, world and par to what a level file could hold. Its hint is never sent.
func cleanLevel(l *sim.Level) {
	l.Name = level.OneLine(strings.Map(func(r rune) rune {
		if usertext.Visible(string(r)) != string(r) {
			return ' '
		}
		return r
	}, l.Name), level.MaxName)
	world, err := display.ParseWorld(l.World)
	l.World = string(world)
	if err != nil {
		l.World = ""
	}
	l.Par = min(max(l.Par, 0), level.MaxPar)
}

// resume plays a round of versus that came over the network up to where it stands.
func resume(ctx context.Context, data []byte) (*replay.Recorder, error) {
	run, err := replay.Decode(data)
	if err != nil || !shareable(&run.Setup.Rules) || run.Moves() > mostMoves {
		return nil, Garbled
	}
	if run.Setup.Level != nil {
		cleanLevel(run.Setup.Level)
	}
	recorder, err := replay.ResumeContext(ctx, run, func(int) {})
	if err != nil {
		return nil, OutOfStep
	}
	return recorder, nil
}

// catchUp plays a round's replay, and then the moves that the replay had no room for.
func catchUp(ctx context.Context, o *opening) (*replay.Recorder, error) {
	recorder, err := resume(ctx, o.Replay)
	if err != nil {
		return nil, err
	}
	for i := range o.Later {
		if ctx.Err() != nil || !recorder.Full() || recorder.Game().Status() != sim.Playing {
			return nil, OutOfStep
		}
		o.Later[i].play(recorder)
	}
	if len(o.Later) > 0 && recorder.Game().Hash() != o.Hash {
		return nil, OutOfStep
	}
	return recorder, nil
}

func (s *steers) play(recorder *replay.Recorder) {
	for seat := range sim.Seat(recorder.Game().Rules().Snakes()) {
		recorder.Steer(seat, sim.Steer{First: s[seat][0], Then: s[seat][1]})
	}
	recorder.Step()
}
