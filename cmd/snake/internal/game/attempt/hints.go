package attempt

import (
	"cmp"
	"slices"

	"snake/cmd/snake/internal/content/level"
	"snake/cmd/snake/internal/storage/store"
)

// TakeHint counts a hint for the puzzle as it stands. To see the same one again
// is free, and neither Undo nor StartOver gives one back.
func (a *Attempt) TakeHint() {
	if a.hintedHere() {
		return
	}
	a.hinted = append(a.hinted, store.Position(a.Game().Hash()))
	a.Save()
}

// Hints counts those that were taken.
func (a *Attempt) Hints() int { return len(a.hinted) }

// StarsSoFar is what the game would earn if it were won now. It needs the level's File.
func (a *Attempt) StarsSoFar() int {
	return min(a.File.StarsSoFar(a.Game()), a.StarsAfterHints())
}

// StarsAfterHints is the most stars that the hints have left.
func (a *Attempt) StarsAfterHints() int { return a.starsWith(a.Hints()) }

// HintCostsStar reports whether a hint for the puzzle as it stands would lower StarsSoFar.
func (a *Attempt) HintCostsStar() bool {
	rated := a.File != nil && a.File.Par > 0
	return rated && !a.hintedHere() && a.starsWith(a.Hints()+1) < a.StarsSoFar()
}

func (a *Attempt) hintedHere() bool {
	return slices.Contains(a.hinted, store.Position(a.Game().Hash()))
}

// starsWith measures hints against par, or where there is none against the moves made.
func (a *Attempt) starsWith(hints int) int {
	if hints == 0 || !a.Setup.Rules.Puzzle {
		return level.MaxStars
	}
	return level.StarsWithHints(hints, cmp.Or(a.Setup.Level.Par, a.Game().Move()))
}
