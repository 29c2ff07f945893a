package attempt

import (
	"time"

	"snake/cmd/snake/internal/content/recording"
	"snake/cmd/snake/internal/game/match"
	"snake/cmd/snake/internal/storage/store"
	"snake/sim"
)

// series is the match as it stands after this round.
func (a *Attempt) series() match.Series {
	o := a.Outcome()
	return match.Series{FirstTo: a.Purpose.FirstTo, Wins: a.Purpose.Wins, Round: o.Round, Seed: o.Seed}.After(o.Winner, o.Decided)
}

// Champion is who has won the match.
func (a *Attempt) Champion() (sim.Seat, bool) { return a.series().Champion() }

// MatchGoesOn reports whether another round follows this one.
func (a *Attempt) MatchGoesOn() bool {
	_, decided := a.Champion()
	return a.Terms.Versus && !decided
}

func (a *Attempt) nextRound() Plan {
	p, series := a.Plan, a.series()
	p.Setup, p.Purpose.Wins, p.match = p.Setup.With(series.Seed, series.Round), series.Wins, a.id
	return p
}

// saveNextRound lets a match be continued between its rounds. With no round to
// come there is nothing to continue.
func (a *Attempt) saveNextRound() {
	if a.MatchGoesOn() {
		next := a.nextRound()
		recorder, err := next.start()
		if err == nil {
			a.saveAs(next.Purpose, recorder)
			return
		}
	}
	a.games.Store.DropGame(a.id)
}

// SharedRound keeps a round that is played over the network. It is the last game and
// the one of --record, but earns nothing, since another machine may have run it.
type SharedRound struct {
	games    *Games
	recorder recording.Recorder
	purpose  store.Purpose
	saved    time.Duration // by the game's clock
}

// Shared begins to keep a round, given the wins before it.
func (g *Games) Shared(recorder recording.Recorder, firstTo int, before [sim.MaxSnakes]int) *SharedRound {
	return &SharedRound{games: g, recorder: recorder, purpose: store.Purpose{FirstTo: firstTo, Wins: before}}
}

// Played saves the round every few seconds.
func (r *SharedRound) Played() {
	if r.recorder.Outcome().Time-r.saved >= saveEvery {
		r.Save()
	}
}

// Save writes any moves that are not yet on the disk.
func (r *SharedRound) Save() {
	now := r.recorder.Outcome().Time
	if now == r.saved {
		return
	}
	r.saved = now
	run := r.recorder.Recording()
	r.games.record(run, false)
	r.games.Store.SetLastGame(run)
}

// End keeps the round as far as it has come.
func (r *SharedRound) End() *Attempt {
	a := r.games.open(Plan{Setup: r.recorder.Recording().Setup(), Purpose: r.purpose}, r.recorder, 0)
	a.ended = true
	if a.Outcome().Moves > 0 {
		a.keepReplay()
	}
	return a
}
