package app_test

import (
	"testing"
	"time"

	"snake/cmd/snake/internal/content/campaign"
	"snake/cmd/snake/internal/content/solve"
	"snake/cmd/snake/internal/dev/apptest"
	"snake/cmd/snake/internal/game/launch"
	"snake/cmd/snake/internal/input"
	"snake/cmd/snake/internal/storage/store"
	"snake/sim"
)

func TestUndoTakesBackEveryKindOfRestart(t *testing.T) {
	for name, restart := range map[string]func(*apptest.Driver){
		"key":     func(v *apptest.Driver) { v.Press('R') },
		"twice":   func(v *apptest.Driver) { v.Press('R', 'R') },
		"button":  func(v *apptest.Driver) { v.Click("Restart (R)") },
		"gamepad": func(v *apptest.Driver) { v.Pad(0, input.PadPrevious) },
	} {
		t.Run(name, func(t *testing.T) {
			v := corridor(t).Press(input.Right, input.Right)
			restart(v)
			v.Sees("0 moves", "0/1", "Undo takes the restart back").Press('Z').Sees("2 moves", "1/1")
			v.Press(input.Right, input.Down, input.Down, input.Down).Until("Solved in 6 moves")
			if _, err := v.Store.LastGame().End(t.Context()); err != nil {
				t.Error(err)
			}
		})
	}
}

func TestUndoGoesBackThroughSeveralRestartsButAHeldKeyStopsAtOne(t *testing.T) {
	held := input.Event{Kind: input.KeyPressed, Key: input.Backspace, Repeat: true}
	v := corridor(t).Press(input.Right, input.Right, input.Right, 'R', input.Right, input.Right, 'R', input.Down)
	v.Press(input.Backspace).Send(held, held).Sees("0 moves")
	v.Press('Z').Sees("2 moves").Press('Z', 'Z', 'Z').Sees("3 moves")
}

func TestAPuzzleThatIsLeftJustAfterARestartContinuesFromBeforeIt(t *testing.T) {
	for _, leave := range []func(*apptest.Driver){(*apptest.Driver).Quit, (*apptest.Driver).Crash} {
		v := corridor(t).Press(input.Right, input.Right, 'R', input.Down, 'Z')
		leave(v)
		v.Run(launch.Launch{}).Press(input.Enter).Sees("2 moves, par 6")
	}
}

// firstPuzzle opens one whose par is 6, asks for its written hint, and gives its solution.
func firstPuzzle(t *testing.T) (v *apptest.Driver, id store.LevelID, solution []sim.Turn) {
	stage := campaign.Puzzles.Stages()[0]
	game, _ := sim.New(stage.Setup())
	solution, _ = solve.InBackground(game).Answer()
	return apptest.New(t).Run(launch.Launch{}).Click("Puzzles").Press(input.Enter, 'H'), store.LevelID(stage.ID), solution
}

// follow makes the moves, and asks for a hint before so many of them.
func follow(v *apptest.Driver, turns []sim.Turn, hints int) *apptest.Driver {
	for i, turn := range turns {
		if i < hints {
			v.Press('H').Await("to go")
		}
		v.Press(arrowOf(turn))
	}
	return v.Results()
}

func TestHintsCostStarsAndAPuzzleSolvedByThemEarnsNothing(t *testing.T) {
	for hints, want := range map[int]int{0: 3, 1: 2, 3: 1, 4: 0, 6: 0} {
		v, id, solution := firstPuzzle(t)
		follow(v, solution, hints)
		if stars := v.Store.Stars(id); stars != want || v.Shows("Aha!") != (want > 0) || v.Shows("hint") != (hints > 0) {
			t.Errorf("%d hints earn %d stars, want %d: %s", hints, stars, want, v.Screen())
		}
	}
}

func TestHintsTakeNoStarThatWasWonBefore(t *testing.T) {
	v, id, solution := firstPuzzle(t)
	v.Store.SetStars(id, 3)
	if follow(v, solution, 6).Sees("With 6 hints").Store.Stars(id) != 3 {
		t.Error("the stars are gone")
	}
}

func TestAHintIsPaidForOnceAndOutlastsUndoRestartAndContinue(t *testing.T) {
	v, id, solution := firstPuzzle(t)
	first := arrowOf(solution[0])
	v.Press('H').Await("to go").Sees("1 hint").Press(first, 'Z', first, 'R').Sees("1 hint")
	v.Press('H').Await("to go").Sees("1 hint").Press(first, 'H').Await("to go").Sees("2 hints").Crash()
	v.Run(launch.Launch{}).Press(input.Enter).Sees("1 move,", "2 hints").Press('R', 'H')
	if stars := follow(v, solution, 2).Sees("With 2 hints").Store.Stars(id); stars != 1 {
		t.Errorf("%d stars", stars)
	}
	v.Click("Play again").Wait(time.Second).Lacks("hints")
}
