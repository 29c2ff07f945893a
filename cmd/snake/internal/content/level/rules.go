package level

import (
	"cmp"

	"snake/cmd/snake/internal/content/choice"
	"snake/cmd/snake/internal/words"
	"snake/sim"
)

// Quest is what wins the level. Without the key it follows from what the level has.
func (f *File) Quest() sim.Quest {
	switch {
	case f.Win != "":
		return f.Win
	case f.Level.Count(sim.ExitItem) > 0:
		return sim.Exit
	case bool(f.Puzzle):
		return sim.Clear
	}
	return sim.Eat
}

// Setup lays the level's keys over the rules of the chosen mode, and the
// player's changes over both. The grid is always the level's, and so is the
// seed if the one given is zero. Drift takes no twists, pieces or quest.
func (f *File) Setup(c choice.Choice, seed sim.Seed) sim.Setup {
	keys := choice.Choice{Grid: f.Level.Size, Speed: f.Speed, Edges: f.Edges, Food: f.Food, Length: f.Length}
	rules, board := c.Base(), f.Level
	rules.Goal = f.Goal
	if quest := f.Quest(); rules.Diagonals {
		if len(board.Pieces) > 0 {
			bare := *board
			board, bare.Pieces = &bare, nil
		}
		if quest == sim.Last {
			rules.Goal = 0
		}
	} else if quest != sim.Eat || f.Rivals > 0 || f.Puzzle {
		rules.Quest, rules.Puzzle, rules.Bots = quest, bool(f.Puzzle), f.Rivals
		rules.Difficulty = cmp.Or(c.Difficulty, f.Strength, rules.Difficulty)
	}
	if !rules.Diagonals {
		keys.Twists = f.Twists
	}
	c.Grid = f.Level.Size
	return sim.Setup{Rules: c.Over(keys.Over(rules)), Level: board, Seed: cmp.Or(seed, f.FixedSeed())}
}

// FixedSeed is the seed of every game on the level, or 0 if each has its own.
func (f *File) FixedSeed() sim.Seed {
	if f.Puzzle {
		return cmp.Or(f.Seed, 1)
	}
	return f.Seed
}

// questFault says why the keys make no game that can be won, if they do not.
func (f *File) questFault(at sim.Cell) Fault {
	l, quest := f.Level, f.Quest()
	switch hasExit, rivalled := l.Count(sim.ExitItem) > 0, quest == sim.Outlive || quest == sim.Outscore; {
	case bool(f.Puzzle) && (f.Rivals > 0 || quest != sim.Clear && quest != sim.Exit || f.Goal > 0):
		return newFault(at, "a puzzle has no rivals or goal, and is won by clearing the board or by an exit",
			"a puzzle has no rivals and no goal, and its win is clear or exit")
	case quest == sim.Exit && !hasExit:
		return newFault(at, "there is no exit: paint one", "there is no exit: mark one with E")
	case quest == sim.Clear && len(l.Food)+l.Count(sim.SpotItem) == 0:
		return newFault(at, "there is no food to clear: paint some", "there is no food to clear: mark some with *")
	case f.Goal == 0 && (quest == sim.Last || quest == sim.Outscore):
		return newFault(at, "this way to win needs a goal", "win=%s needs a goal", quest)
	case rivalled && f.Rivals == 0:
		return newFault(at, "this way to win needs rivals", "win=%s needs rivals", quest)
	case f.Length >= l.Size.Area():
		return Fault{Cell: at, Says: words.NewMessage("the length is more than the board holds")}
	}
	return Fault{}
}
