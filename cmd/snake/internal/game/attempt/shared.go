package attempt

import (
	"snake/cmd/snake/internal/storage/store"
	"snake/sim"
	"snake/sim/replay"
)

// Shared keeps a round that was played over the network, as far as it has come. It is the last
// game and the one of --record, but earns nothing, since another machine may have run it.
func (g *Games) Shared(recorder *replay.Recorder, firstTo int, before [sim.MaxSnakes]int) *Attempt {
	a := &Attempt{
		Plan:   Plan{Setup: recorder.Game().Setup(), Purpose: store.Purpose{FirstTo: firstTo, Wins: before}},
		Result: Result{Wins: before}, games: g, recorder: recorder, ended: true,
	}
	if a.Game().Move() > 0 {
		a.keepReplay()
	}
	return a
}
