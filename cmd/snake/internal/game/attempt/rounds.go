package attempt

import (
	"snake/sim"
	"snake/sim/replay"
)

// Champion is who has won the match.
func (a *Attempt) Champion() (sim.Seat, bool) {
	for seat, wins := range a.Result.Wins {
		if wins >= max(1, a.Purpose.FirstTo) {
			return sim.Seat(seat), true
		}
	}
	return 0, false
}

// MatchGoesOn reports whether another round follows this one.
func (a *Attempt) MatchGoesOn() bool {
	_, decided := a.Champion()
	return a.Versus() && !decided
}

func (a *Attempt) nextRound() Plan {
	p := a.Plan
	p.Purpose.Wins, p.match = a.Result.Wins, a.id
	p.Setup.Round++
	p.Setup.Seed++
	return p
}

// saveNextRound lets a match be continued between its rounds. With no round to
// come there is nothing to continue.
func (a *Attempt) saveNextRound() {
	if next := a.nextRound(); a.MatchGoesOn() && a.counts() {
		if recorder, err := replay.Record(next.Setup); err == nil {
			a.saveAs(next.Purpose, recorder)
			return
		}
	}
	a.games.Store.DropGame(a.id)
}
