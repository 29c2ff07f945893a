package attempt

import (
	"context"
	"time"

	"snake/cmd/snake/internal/background"
	"snake/cmd/snake/internal/content/recording"
	"snake/cmd/snake/internal/storage/store"
)

// Splits are the game times at which a run ate 25, 50 and 100 foods, and won; 0 for not yet.
type Splits [4]time.Duration

// FoodsOf is the foods of a split, or 0 for the win.
func FoodsOf(split int) int { return [len(Splits{})]int{25, 50, 100}[split] }

func (s *Splits) note(o recording.Outcome) {
	for i := range s {
		if foods := FoodsOf(i); s[i] == 0 && (foods > 0 && o.Eaten >= foods || foods == 0 && o.Won) {
			s[i] = o.Time
		}
	}
}

// improve takes those of a replay's splits that are faster, once they are known.
func (s *Splits) improve(job *timing) {
	if job.Running() {
		return
	}
	other, _ := job.Answer() // A replay that will not play has none.
	for i := range s {
		if other[i] > 0 && (s[i] == 0 || other[i] < s[i]) {
			s[i] = other[i]
		}
	}
}

type timing = background.Job[Splits]

func timeReplay(run recording.Recording) *timing {
	return background.BeginOrDo(run.Work() <= quickWork, func(context.Context) (splits Splits, _ error) {
		player, err := run.Watch()
		for err == nil && player.Step() {
			splits.note(player.Outcome())
		}
		return splits, err
	})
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

// CanBeTimed reports whether one person plays for a record, against the clock.
func (a *Attempt) CanBeTimed() bool {
	return a.counts() && !a.Terms.Versus && !a.Terms.Puzzle && !a.Terms.Continuous
}

// Speedrun begins to time an attempt that can be timed.
func (a *Attempt) Speedrun() *Speedrun {
	return &Speedrun{
		attempt: a, before: timeReplay(a.Recording()), rivals: map[store.RecordID]*timing{},
		counted: a.Outcome().Moves > 0, table: a.table.ID(),
	}
}

// Moved is to be called after every move.
func (r *Speedrun) Moved() {
	r.splits.note(r.attempt.Outcome())
	if !r.counted {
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
		best.improve(rival)
	}
	r.splits.improve(r.before)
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
