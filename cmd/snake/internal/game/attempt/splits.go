package attempt

import (
	"sync/atomic"
	"time"

	"snake/cmd/snake/internal/storage/store"
	"snake/sim"
	"snake/sim/replay"
)

// Splits are the game times at which a run ate 25, 50 and 100 foods, and won; 0 for not yet.
type Splits [4]time.Duration

// FoodsOf is the foods of a split, or 0 for the win.
func FoodsOf(split int) int { return [len(Splits{})]int{25, 50, 100}[split] }

func (s *Splits) note(game *sim.Game) {
	for i := range s {
		if foods := FoodsOf(i); s[i] == 0 && (foods > 0 && game.Snake(0).Eaten() >= foods || foods == 0 && game.Status() == sim.Won) {
			s[i] = game.Elapsed()
		}
	}
}

// improve takes those of other splits that are faster.
func (s *Splits) improve(other *Splits) {
	for i := 0; other != nil && i < len(s); i++ {
		if other[i] > 0 && (s[i] == 0 || other[i] < s[i]) {
			s[i] = other[i]
		}
	}
}

// timing is the splits of a replay: nil until it has been played through.
type timing = atomic.Pointer[Splits]

// timeReplay plays a long replay in the background.
func timeReplay(run *replay.Replay) *timing {
	found := new(timing)
	play := func() {
		var splits Splits
		for player, err := replay.Play(run); err == nil && player.Step(); {
			splits.note(player.Game())
		}
		found.Store(&splits)
	}
	if run.Work() <= quickWork {
		play()
	} else {
		go play()
	}
	return found
}

// Speedrun times an attempt against the replays of its top ten.
type Speedrun struct {
	attempt *Attempt
	splits  Splits
	before  *timing // of a game that was continued
	rivals  map[store.RecordID]*timing
	counted bool
	table   store.TableID
}

// Speedrun begins to time the attempt. It is nil unless one person plays for a record.
func (a *Attempt) Speedrun() *Speedrun {
	if !a.counts() || a.Versus() || a.Setup.Rules.Puzzle {
		return nil
	}
	return &Speedrun{
		attempt: a, before: timeReplay(a.Replay()), rivals: map[store.RecordID]*timing{},
		counted: a.Game().Move() > 0, table: a.table.ID(),
	}
}

// Moved is to be called after every move.
func (r *Speedrun) Moved() {
	if r.splits.note(r.attempt.Game()); !r.counted {
		r.counted = true
		r.attempt.games.Store.CountAttempt(r.table)
	}
}

// Number says which attempt this is, of those with the same options.
func (r *Speedrun) Number() int {
	count := r.attempt.games.Store.Attempts(r.table)
	if !r.counted {
		count++
	}
	return max(1, count)
}

// Splits returns this run's, and the fastest of each before it.
func (r *Speedrun) Splits() (own, best Splits) {
	a := r.attempt
	for _, record := range a.games.Store.Records(a.table) {
		if r.rivals[record.ID] == nil && !a.ended {
			r.rivals[record.ID] = a.games.timingOf(record)
		}
	}
	for _, rival := range r.rivals {
		best.improve(rival.Load())
	}
	r.splits.improve(r.before.Load())
	return r.splits, best
}

// timingOf plays each record only once, however often a game is restarted.
func (g *Games) timingOf(record store.Record) *timing {
	if g.timings == nil {
		g.timings = map[store.RecordID]*timing{}
	}
	if g.timings[record.ID] == nil {
		g.timings[record.ID] = timeReplay(record.Replay)
	}
	return g.timings[record.ID]
}
