package library

import (
	"testing"

	"snake/cmd/snake/internal/app/screen"
	"snake/sim"
	"snake/sim/replay"
)

func TestAShortReplayGetsItsPictureBeforeALongOneThatCameFirst(t *testing.T) {
	lasting := func(moves int) *replay.Replay {
		recorder, err := replay.Record(sim.Setup{Rules: sim.Classic.Rules(sim.Medium)})
		for err == nil && recorder.Game().Move() < moves && recorder.Game().Status() == sim.Playing {
			recorder.Step()
		}
		return recorder.Replay()
	}
	s, long, short := newStills(new(screen.Preferences)), lasting(200_000), lasting(5)
	defer s.stop()
	if s.want(long); !s.want(long, nil, short) || s.playing != short {
		t.Fatal("the short one waits")
	}
	for s.want(long, nil, short) {
		_, _ = s.job.Answer()
	}
	if s.of(short).game.Move() != 5 || s.of(long).game.Move() != long.Moves() {
		t.Errorf("the pictures are %v and %v", s.of(short), s.of(long))
	}
}
