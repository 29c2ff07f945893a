// Package attempt owns a game's life: it is planned, started or continued,
// saved as it goes, and at its end given its record, stars, daily best or next
// round. It knows no screen.
package attempt

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"snake/cmd/snake/internal/background"
	"snake/cmd/snake/internal/content/recording"
	"snake/cmd/snake/internal/storage/store"
	"snake/cmd/snake/internal/words"
	"snake/sim"
)

// Games starts and continues the games of one run of the program.
type Games struct {
	Store   *store.Store
	Now     func() time.Time
	NewSeed func() sim.Seed
	Notify  func(words.Message)

	Seed        sim.Seed // for every free game, if HasSeed
	HasSeed     bool
	Record, Log string // the files of --record and --log

	timings   map[store.RecordID]*timing
	targets   dailyTargets
	dismissed sync.WaitGroup
}

// Start begins a game.
func (g *Games) Start(p Plan) (*Attempt, error) {
	recorder, err := p.start()
	if err != nil {
		return nil, err
	}
	p.Purpose.Assisted = false // whatever the game before it was
	return g.open(g.dated(p), recorder, cmp.Or(p.match, g.Store.NewGameID())), nil
}

// Continue opens a saved game, once its check is over. One that cannot go on is set aside.
func (g *Games) Continue(c *Check) (*Attempt, error) {
	a, err := g.reopen(c)
	if err == nil && a.Full() {
		a.toldFull = true
		g.Notify(words.NewMessage("This game outgrew the longest replay, so it goes on from where that ends."))
	}
	return a, err
}

func (g *Games) reopen(c *Check) (*Attempt, error) {
	recorder, err := c.Answer()
	if err != nil {
		g.Store.SetGameAside(c.saved.ID)
		return nil, err
	}
	p := pastPlan(c.saved.Replay.Setup(), c.saved.Purpose)
	p.Devices = savedDevices(c.saved.Devices, p.People())
	a := g.open(p, recorder, c.saved.ID)
	a.hinted = slices.Clone(c.saved.Hinted)
	return a, nil
}

func (g *Games) open(p Plan, recorder recording.Recorder, id store.GameID) *Attempt {
	return &Attempt{
		Plan: p, Recorder: recorder, Terms: p.Setup.Terms(), Result: Result{Wins: p.Purpose.Wins},
		games: g, id: id, table: store.TableOf(p.Setup, p.Purpose),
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
func (g *Games) record(run recording.Recording, final bool) {
	if g.Record != "" {
		g.Store.Record(g.Record, run, final)
	}
	g.log(run, final)
}

// quickWork is a replay so short that playing it holds no frame up: over an hour of classic.
const quickWork = 1 << 15

// Check plays a saved game through, which must be done before it can go on or
// count. A long one takes seconds, and is played in the background.
type Check struct {
	*background.Job[recording.Recorder]
	saved store.SavedGame
	move  atomic.Int64
}

// NewCheck begins a check. To cancel it leaves the game saved.
func NewCheck(saved store.SavedGame) *Check {
	c := &Check{saved: saved}
	c.Job = background.BeginOrDo(saved.Replay.Work() <= quickWork, func(ctx context.Context) (recording.Recorder, error) {
		game, err := saved.Replay.Resume(ctx, func(move int) { c.move.Store(int64(move)) })
		if err == nil && game.Outcome().Ended() {
			err = errors.New("it has ended already")
		}
		return game, err
	})
	return c
}

// Progress is the share of the game that has been played.
func (c *Check) Progress() float32 {
	return float32(c.move.Load()) / float32(max(1, c.saved.Replay.Moves()))
}
