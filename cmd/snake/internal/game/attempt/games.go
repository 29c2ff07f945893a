// Package attempt owns a game's life: it is planned, started or continued,
// saved as it goes, and at its end given its record, stars, daily best or next
// round. It knows no screen.
package attempt

import (
	"cmp"
	"slices"
	"time"

	"snake/cmd/snake/internal/game/match"
	"snake/cmd/snake/internal/game/rival"
	"snake/cmd/snake/internal/storage/store"
	"snake/cmd/snake/internal/words"
	"snake/sim"
	"snake/sim/replay"
)

// startUp lets a program start, in a game that has no ready screen or count to do that in.
const startUp = time.Second

// Games starts and continues the games of one run of the program.
type Games struct {
	Store   *store.Store
	Now     func() time.Time
	NewSeed func() sim.Seed
	Notify  func(words.Message)

	Seed    sim.Seed // for every free game, if HasSeed
	HasSeed bool
	Record  string // the file of --record

	timings map[store.RecordID]*timing
	targets dailyTargets
}

// Start begins a game.
func (g *Games) Start(p Plan) (*Attempt, error) {
	recorder, err := replay.Record(p.Setup)
	if err != nil {
		return nil, err
	}
	return g.open(g.dated(p), recorder, cmp.Or(p.match, g.Store.NewGameID())), nil
}

// Continue opens a saved game, once its check is over. One that cannot go on is set aside.
func (g *Games) Continue(c *Check) (*Attempt, error) {
	a, err := g.reopen(c)
	if err == nil && a.recorder.Full() {
		a.toldFull = true
		g.Notify(words.NewMessage("This game outgrew the longest replay, so it goes on from where that ends."))
	}
	return a, err
}

func (g *Games) reopen(c *Check) (*Attempt, error) {
	if <-c.done; c.err != nil {
		g.Store.SetGameAside(c.saved.ID)
		return nil, c.err
	}
	p := pastPlan(c.saved.Replay.Setup, c.saved.Purpose)
	p.Devices = savedDevices(c.saved.Devices, p.People())
	a := g.open(p, c.recorder, c.saved.ID)
	a.hinted = slices.Clone(c.saved.Hinted)
	return a, nil
}

func (g *Games) open(p Plan, recorder *replay.Recorder, id store.GameID) *Attempt {
	a := &Attempt{Plan: p, Result: Result{Wins: p.Purpose.Wins}, games: g, id: id, table: store.TableOf(p.Setup, p.Purpose)}
	a.play(recorder)
	return a
}

// play seats the players, and the ghost, at a game.
func (a *Attempt) play(recorder *replay.Recorder) {
	seats := match.Slots(a.People()).With(recorder.Game(), a.rivals.Live(a.games.Notify))
	a.recorder, a.Match = recorder, match.New(recorder, seats)
	if a.People() == 0 && !a.FollowsRound() && slices.ContainsFunc(a.rivals, rival.Rival.IsProgram) {
		a.Match.Delay(startUp)
	}
	if a.Ghost == nil {
		return
	}
	err := a.Match.Race(a.Ghost)
	if err != nil {
		a.games.Notify(words.NewMessage("The ghost cannot be raced: {reason}", words.Cause(err)))
	}
}

// GiveUp ends a saved game, once its check is over. All that it has earned still counts.
func (g *Games) GiveUp(c *Check) {
	if a, err := g.reopen(c); err == nil {
		a.award(c.saved.Date)
		g.Store.DropGame(a.id)
	}
}

// record serves --record. Each game that has begun replaces the last.
func (g *Games) record(run *replay.Replay, final bool) {
	if g.Record != "" {
		g.Store.Record(g.Record, run, final)
	}
}
