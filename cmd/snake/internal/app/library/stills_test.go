package library

import (
	"testing"

	"snake/cmd/snake/internal/app/gridplay"
	"snake/cmd/snake/internal/app/kit/kind"
	"snake/cmd/snake/internal/app/kit/player"
	"snake/cmd/snake/internal/content/grid"
	"snake/cmd/snake/internal/content/recording"
	"snake/sim"
	"snake/sim/replay"
)

func TestAShortReplayGetsItsPictureBeforeALongOneThatCameFirst(t *testing.T) {
	lasting := func(moves int) recording.Recording {
		recorder, err := replay.Record(sim.Setup{Rules: sim.Classic.Rules(sim.Medium)})
		for err == nil && recorder.Game().Move() < moves && recorder.Game().Status() == sim.Playing {
			recorder.Step()
		}
		return grid.Recording{Replay: recorder.Replay()}
	}
	s, long, short := newStills(Needs{Preferences: new(player.Preferences), Kinds: kind.Kinds{grid.Kind: gridplay.Kind{}}}), lasting(200_000), lasting(5)
	defer s.stop()
	if s.want(long); !s.want(long, nil, short) || s.playing != short {
		t.Fatal("the short one waits")
	}
	for s.want(long, nil, short) {
		_, _ = s.job.Answer()
	}
	if s.of(short).Moves != 5 || s.of(long).Moves != long.Moves() {
		t.Errorf("the pictures are %v and %v", s.of(short), s.of(long))
	}
}
