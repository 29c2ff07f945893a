package attempt

import (
	"cmp"
	"context"
	"slices"

	"snake/cmd/snake/internal/content/level"
	"snake/cmd/snake/internal/content/recording"
	"snake/cmd/snake/internal/storage/store"
)

// TakeHint counts a hint for the puzzle as it stands. To see the same one again
// is free, and neither Undo nor StartOver gives one back.
func (a *Attempt) TakeHint() {
	if a.hintedHere() {
		return
	}
	a.hinted = append(a.hinted, a.position())
	a.Save()
}

// Hints counts those that were taken.
func (a *Attempt) Hints() int { return len(a.hinted) }

// StarsSoFar is what the game would earn if it were won now. It needs the level's File.
func (a *Attempt) StarsSoFar() int {
	outcome := a.Outcome()
	return min(a.File.Stars(outcome.Moves, outcome.Eaten), a.StarsAfterHints())
}

// StarsAfterHints is the most stars that the hints have left.
func (a *Attempt) StarsAfterHints() int { return a.starsWith(a.Hints()) }

// HintCostsStar reports whether a hint for the puzzle as it stands would lower StarsSoFar.
func (a *Attempt) HintCostsStar() bool {
	rated := a.File != nil && a.File.Par > 0
	return rated && !a.hintedHere() && a.starsWith(a.Hints()+1) < a.StarsSoFar()
}

func (a *Attempt) hintedHere() bool {
	return slices.Contains(a.hinted, a.position())
}

func (a *Attempt) position() store.Position {
	return store.Position(a.Recorder.(recording.Puzzle).Hash())
}

// starsWith measures hints against par, or where there is none against the moves made.
func (a *Attempt) starsWith(hints int) int {
	if hints == 0 || !a.Terms.Puzzle {
		return level.MaxStars
	}
	return level.StarsWithHints(hints, cmp.Or(a.Terms.Level.Par, a.Outcome().Moves))
}

// StartOver puts a puzzle back to its start, as a step that Undo takes back.
// It reports whether there was a move to take back. The Recorder is then another.
func (a *Attempt) StartOver() bool {
	fresh, err := a.Setup.Start()
	if err != nil || a.Outcome().Moves == 0 {
		return false
	}
	a.restarted, a.Recorder, a.undone = append(a.restarted, a.Recorder), fresh, nil
	return true
}

// Undo takes back a puzzle's last move, or at its start the restart that led
// there. It reports whether there was either. The Recorder may then be another.
func (a *Attempt) Undo() bool {
	if a.JustRestarted() {
		last := len(a.restarted) - 1
		a.restarted, a.Recorder, a.undone = a.restarted[:last], a.restarted[last], append(a.undone, nil)
		return true
	}
	before := a.Recording()
	undid := a.Recorder.(recording.Puzzle).Undo()
	if undid {
		a.undone = append(a.undone, before)
	}
	return undid
}

// Redo does again what Undo took back, and reports whether there was anything. The Recorder is then another.
func (a *Attempt) Redo() bool {
	if len(a.undone) == 0 {
		return false
	}
	last := len(a.undone) - 1
	earlier, run := a.undone[:last], a.undone[last]
	defer func() { a.undone = earlier }()
	if run == nil {
		return a.StartOver()
	}
	recorder, err := run.Resume(context.Background(), func(int) {})
	if err == nil {
		a.Recorder = recorder
	}
	return err == nil
}

// Moved says that the player has made a move of a puzzle, after which nothing can be redone.
func (a *Attempt) Moved() { a.undone = nil }

// JustRestarted reports whether the next Undo would take a restart back.
func (a *Attempt) JustRestarted() bool { return len(a.restarted) > 0 && a.Outcome().Moves == 0 }

// saveAtStart saves a puzzle that has no move. Just after a restart that is the
// try before it, since the restart may have been a slip.
func (a *Attempt) saveAtStart() {
	if a.JustRestarted() {
		a.saveAs(a.Purpose, a.restarted[len(a.restarted)-1])
	} else {
		a.games.Store.DropGame(a.id)
	}
}
