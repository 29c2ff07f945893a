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
	a.ended = true
	outcome := a.Outcome()
	if outcome.Moves == 0 {
		return
	}
	a.keepReplay()
	if a.File != nil && outcome.Status == sim.Won {
		a.Result.Stars = a.StarsSoFar()
	}
	a.award(a.games.Now())
}

// keepReplay also counts a round's win.
func (a *Attempt) keepReplay() {
	run := a.Recording()
	a.games.record(run, true)
	a.games.Store.SetLastGame(run)
	if a.Full() {
		a.games.Notify(words.NewMessage("This game outgrew the longest replay, so only its start was kept."))
	}
	a.Result.Wins = a.series().Wins
}

func (a *Attempt) award(now time.Time) {
	outcome := a.Outcome()
	solved := outcome.Won && a.StarsAfterHints() > 0
	if !a.counts() || outcome.Moves == 0 || outcome.Puzzle && !solved {
		return
	}
	kept, feat := a.games.Store, a.feat()
	if !a.Terms.Versus {
		a.keepRecord(now)
	}
	// Asking for records takes in what the background has counted, which this game did not earn.
	open := rewards.Open(kept)
	if !a.Terms.Versus {
		a.keepProgress()
	}
	rewards.Note(kept, feat)
	a.Result.Unlocked = slices.DeleteFunc(open, func(goal rewards.Achievement) bool { return !goal.Earned(kept) })
}

func (a *Attempt) keepRecord(now time.Time) {
	kept, r := a.games.Store, &a.Result
	r.Before, r.HadBest = a.Best()
	r.record, r.Rank = kept.AddRecord(a.Purpose, kept.Settings().Name, now, a.Recording(), a.Outcome())
	r.BeatBest = r.HadBest && r.Rank == 1
}

func (a *Attempt) keepProgress() {
	kept, r := a.games.Store, &a.Result
	r.StarsBefore = kept.Stars(a.Purpose.Campaign)
	if id := a.Purpose.Campaign; id != "" && r.Stars > 0 {
		kept.SetStars(id, r.Stars)
		if stage, ok := campaign.ByID(campaign.ID(id)); ok {
			progress := stage.Series.Progress(func(id campaign.ID) int { return kept.Stars(store.LevelID(id)) })
			if next, ok := progress.After(stage.Number); ok {
				r.NextStage = &next
			}
		}
	}
	if a.Purpose.Campaign == "" && a.Purpose.Daily == "" && a.Terms.Level != nil && a.Outcome().Status == sim.Won {
		kept.SetStars(ownID(a.Setup), max(1, r.Stars))
	}
	a.noteDaily()
}

// NameRecord changes whose record the game is.
func (a *Attempt) NameRecord(name string) { a.games.Store.RenameRecord(a.Result.record, name) }

// SaveReplay puts the game among the player's replays.
func (a *Attempt) SaveReplay() *store.Writing {
	return a.games.Store.SaveReplay(a.Recording(), a.games.Now())
}

// Best is the record to beat.
func (a *Attempt) Best() (store.Record, bool) {
	if !a.counts() || a.Terms.Versus {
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
	return best, ok && best.Replay != a.Ghost && a.Terms.Raceable
}

// FinishedChapter reports whether the game won the last stage that its chapter lacked.
func (a *Attempt) FinishedChapter() bool {
	stage, ok := campaign.ByID(campaign.ID(a.Purpose.Campaign))
	if !ok || a.Result.Stars == 0 || a.Result.StarsBefore > 0 {
		return false
	}
	size := stage.Series.PerChapter()
	return !slices.ContainsFunc(stage.Series.IDs()[stage.Chapter()*size:][:size], func(id campaign.ID) bool {
		return a.games.Store.Stars(store.LevelID(id)) == 0
	})
}

// feat is the game as achievements see it. Ask before its record is entered, which
// may push the ghost's out of the top ten.
func (a *Attempt) feat() rewards.Feat {
	_, decided := a.Champion()
	return rewards.Feat{Outcome: a.Outcome(), EndsMatch: a.Terms.Versus && decided, Raced: a.Ghost != nil, BeatGhost: a.beatGhost()}
}

// beatGhost reports whether the game outscored the run that it raced, or won sooner with as much.
func (a *Attempt) beatGhost() bool {
	if a.Ghost == nil {
		return false
	}
	own, records := a.Outcome(), a.games.Store.Records(a.table)
	return slices.ContainsFunc(records, func(ghost store.Record) bool {
		lead, sooner := own.Score-ghost.Score, own.Won && (!ghost.Won || own.Time < ghost.Time)
		return ghost.Replay == a.Ghost && (lead > 0 || lead == 0 && sooner)
	})
}
