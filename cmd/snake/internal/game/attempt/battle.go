package attempt

import (
	"snake/cmd/snake/internal/content/battlegame"
	"snake/cmd/snake/internal/content/recording"
	"snake/cmd/snake/internal/game/referee"
	"snake/cmd/snake/internal/game/rival"
	"snake/cmd/snake/internal/storage/store"
	"snake/cmd/snake/internal/words"
	"snake/sim"
)

// Battle plans a match of so many rounds. The rivals take the seats that are steered from outside.
func (g *Games) Battle(setup *battlegame.Setup, rivals rival.List, firstTo int) Plan {
	p := Plan{Setup: setup.With(g.seed(), 0), rivals: rivals, sameSeed: g.HasSeed}
	if setup.Terms().Versus {
		p.Purpose.FirstTo = firstTo
	}
	return p
}

// Referee gets the rivals' moves in a battle. The caller must dismiss it.
func (a *Attempt) Referee(report func(sim.Seat, rival.Fault)) *referee.Referee {
	setup := battlegame.Of(a.Recorder).Setup()
	if setup.HasOutsiders() && len(a.rivals) == 0 {
		a.games.Notify(words.NewMessage("Only --rival can name a bot, so the expert plays in its place."))
		for i, seat := range setup.Seats {
			if seat.Driver.Outside() {
				a.Terms.Names[i] = string(sim.Expert)
			}
		}
	}
	return referee.New(setup, a.rivals, a.Autopilot, report)
}

// Notify shows a notice about the game.
func (a *Attempt) Notify(m words.Message) { a.games.Notify(m) }

// Dismiss lets a referee tell its bots of the end, while no frame waits for that.
func (a *Attempt) Dismiss(r *referee.Referee) {
	last := battlegame.Of(a.Recorder).Snapshot()
	a.games.dismissed.Go(func() { r.Close(last) })
}

// Wait returns once every bot has been told of its last game's end.
func (g *Games) Wait() { g.dismissed.Wait() }

// logged is a battle that is written as a log.
type logged struct{ *battlegame.Recording }

func (l logged) Encode() []byte { return l.Log() }

// log serves --log, as record does --record.
func (g *Games) log(run recording.Recording, final bool) {
	if battle, ok := run.(*battlegame.Recording); ok && g.Log != "" {
		g.Store.Record(g.Log, logged{battle}, final)
	}
}

// Onward plans a game from the middle of a replay. It earns nothing, and begins there again each time.
func Onward(setup recording.Setup, resume func() (recording.Recorder, error), rivals rival.List) Plan {
	return Plan{Setup: setup, resume: resume, rivals: rivals, sameSeed: true, Purpose: store.Purpose{FirstTo: 1}}
}
