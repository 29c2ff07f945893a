package attempt

import (
	"time"

	"snake/cmd/snake/internal/storage/store"
	"snake/sim"
	"snake/sim/replay"
)

// SharedRound keeps a round that is played over the network. It is the last game and
// the one of --record, but earns nothing, since another machine may have run it.
type SharedRound struct {
	games    *Games
	recorder *replay.Recorder
	purpose  store.Purpose
	saved    time.Duration // by the game's clock
}

// Shared begins to keep a round, given the wins before it.
func (g *Games) Shared(recorder *replay.Recorder, firstTo int, before [sim.MaxSnakes]int) *SharedRound {
	return &SharedRound{games: g, recorder: recorder, purpose: store.Purpose{FirstTo: firstTo, Wins: before}}
}

// Played saves the round every few seconds.
func (r *SharedRound) Played() {
	if r.recorder.Game().Elapsed()-r.saved >= saveEvery {
		r.Save()
	}
}

// Save writes any moves that are not yet on the disk.
func (r *SharedRound) Save() {
	now := r.recorder.Game().Elapsed()
	if now == r.saved {
		return
	}
	r.saved = now
	run := r.recorder.Replay()
	r.games.record(run, false)
	r.games.Store.SetLastGame(run)
}

// End keeps the round as far as it has come.
func (r *SharedRound) End() *Attempt {
	a := &Attempt{
		Plan:   Plan{Setup: r.recorder.Game().Setup(), Purpose: r.purpose},
		Result: Result{Wins: r.purpose.Wins}, games: r.games, recorder: r.recorder, ended: true,
	}
	if a.Game().Move() > 0 {
		a.keepReplay()
	}
	return a
}
