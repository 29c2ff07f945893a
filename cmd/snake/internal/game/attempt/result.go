package attempt

import (
	"slices"
	"time"

	"snake/cmd/snake/internal/content/campaign"
	"snake/cmd/snake/internal/game/rewards"
	"snake/cmd/snake/internal/storage/store"
	"snake/cmd/snake/internal/words"
	"snake/sim"
)

// Result is what came of a game.
type Result struct {
	Rank      int  // 0 outside the top ten
	BeatBest  bool // there was a best before, and this is the new one
	Stars     int
	NextStage *campaign.Stage    // that the stars lead on to, if any
	Wins      [sim.MaxSnakes]int // in versus; once it has ended, with this round's

	Before      store.Record // the best before this game, if HadBest
	HadBest     bool
	StarsBefore int // that the stage had
	Unlocked    []rewards.Achievement

	record store.RecordID
}

// end keeps all that a game has earned, whether it ended or was given up.
func (a *Attempt) end() {
	a.Match.Close()
	if a.ended = true; a.Game().Move() == 0 {
		return
	}
	a.keepReplay()
	if a.File != nil && !a.Versus() {
		a.Result.Stars = min(a.File.Stars(a.Game()), a.StarsAfterHints())
	}
	a.award(a.games.Now())
}

// keepReplay also counts a round's win.
func (a *Attempt) keepReplay() {
	run := a.Replay()
	a.games.record(run, true)
	a.games.Store.SetLastGame(run)
	if a.recorder.Full() {
		a.games.Notify(words.NewMessage("This game outgrew the longest replay, so only its start was kept."))
	}
	if winner, ok := a.Game().Winner(); ok {
		a.Result.Wins[winner]++
	}
}

func (a *Attempt) award(now time.Time) {
	solved := a.Game().Status() == sim.Won && a.StarsAfterHints() > 0
	if !a.counts() || a.Game().Move() == 0 || a.Setup.Rules.Puzzle && !solved {
		return
	}
	kept, feat := a.games.Store, a.feat()
	if !a.Versus() {
		a.keepRecord(now)
	}
	// Asking for records takes in what the background has counted, which this game did not earn.
	open := rewards.Open(kept)
	if !a.Versus() {
		a.keepProgress()
	}
	rewards.Note(kept, feat)
	a.Result.Unlocked = slices.DeleteFunc(open, func(goal rewards.Achievement) bool { return !goal.Earned(kept) })
}

func (a *Attempt) keepRecord(now time.Time) {
	kept, r := a.games.Store, &a.Result
	r.Before, r.HadBest = a.Best()
	r.record, r.Rank = kept.AddRecord(a.Purpose, kept.Settings().Name, now, a.Replay(), a.Game())
	r.BeatBest = r.HadBest && r.Rank == 1
}

func (a *Attempt) keepProgress() {
	kept, r := a.games.Store, &a.Result
	r.StarsBefore = kept.Stars(a.Purpose.Campaign)
	if id := a.Purpose.Campaign; id != "" && r.Stars > 0 {
		kept.SetStars(id, r.Stars)
		if stage, ok := campaign.ByID(campaign.ID(id)); ok {
			if next, ok := stage.Next(); ok {
				r.NextStage = &next
			}
		}
	}
	a.noteDaily()
}

// NameRecord changes whose record the game is.
func (a *Attempt) NameRecord(name string) { a.games.Store.RenameRecord(a.Result.record, name) }

// Best is the record to beat.
func (a *Attempt) Best() (store.Record, bool) {
	if !a.counts() || a.Versus() {
		return store.Record{}, false
	}
	records := a.games.Store.Records(a.table)
	if len(records) == 0 {
		return store.Record{}, false
	}
	return records[0], true
}

// Raceable is the best run, unless it is the ghost already.
func (a *Attempt) Raceable() (store.Record, bool) {
	best, ok := a.Best()
	return best, ok && best.Replay != a.Ghost && !a.Setup.Rules.Puzzle
}
