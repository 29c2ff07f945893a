package app_test

import (
	"strings"
	"testing"
	"time"

	"snake/cmd/snake/internal/content/campaign"
	"snake/cmd/snake/internal/content/level"
	"snake/cmd/snake/internal/content/solve"
	"snake/cmd/snake/internal/dev/apptest"
	"snake/cmd/snake/internal/display"
	"snake/cmd/snake/internal/game/launch"
	"snake/cmd/snake/internal/input"
	"snake/cmd/snake/internal/storage/store"
	"snake/sim"
)

func arrowOf(turn sim.Turn) input.Key {
	return [...]input.Key{sim.TurnUp: input.Up, sim.TurnDown: input.Down, sim.TurnLeft: input.Left, sim.TurnRight: input.Right}[turn]
}

// corridorFlags play a puzzle that is won by right, right, right, down, down, down. Down at once leads into a blind alley.
func corridorFlags(t testing.TB) launch.Launch {
	file, problems := level.Parse("corridor", []byte("puzzle=yes\nversion=2\nedges=walls\npar=6\n..>.*.\n##.##.\n##.##.\n#####E\n"))
	if len(problems) > 0 {
		t.Fatal(problems)
	}
	return launch.Launch{Level: file, Direct: true}
}

func corridor(t *testing.T) *apptest.Driver { return apptest.New(t).Run(corridorFlags(t)) }

func TestAPuzzleWaitsRefusesACrashAndUndoes(t *testing.T) {
	v := corridor(t).Wait(5 * time.Second).Sees("0 moves, par 6")
	if v.Frame.Wake == 0 {
		t.Error("a puzzle at rest keeps drawing")
	}
	v.Press(input.Up, input.Left).Sees("0 moves").Press(input.Right, input.Right, input.Down).Sees("2 moves", "1/1")
	v.Press('Z').Sees("1 move,", "0/1").Press('Z', 'Z', 'Z').Sees("0 moves").Press(input.Right, 'R').Sees("0 moves")
	v.Press(input.Right, input.Right, input.Right, input.Down, input.Down, input.Down).Wait(5 * time.Second).Sees("Solved in 6 moves")
	if _, err := v.Store.LastGame().End(t.Context()); err != nil || len(v.Store.SavedGames()) > 0 {
		t.Errorf("%v, and %d games are saved", err, len(v.Store.SavedGames()))
	}
}

func TestAHintShowsTheNextMoveOrSaysToUndo(t *testing.T) {
	v := corridor(t).Press('H').Await("6 moves to go").Press(input.Down).Lacks("to go")
	v.Press('H').Await("no way on").Pad(0, input.PadCancel, input.PadRight, input.PadNext).Await("5 moves to go")
}

func TestAPuzzleIsContinuedWithItsUndo(t *testing.T) {
	v := corridor(t).Press(input.Right, input.Right)
	v.Crash()
	v.Run(launch.Launch{}).Press(input.Enter).Sees("2 moves, par 6").Press('Z', 'Z').Sees("0 moves")
	if v.Quit(); len(v.Store.SavedGames()) > 0 {
		t.Error("a puzzle with no move is saved")
	}
}

func TestAPuzzleAtParEarnsThreeStarsAndLeadsOn(t *testing.T) {
	stages := campaign.Puzzles.Stages()
	game, _ := sim.New(stages[0].Setup())
	turns, _ := solve.Shortest(t.Context(), game, solve.MaxPositions, nil)
	for _, flags := range []launch.Launch{{}, {Level: stages[0].File, Direct: true}} {
		v := apptest.New(t).Run(flags)
		if !flags.Direct {
			v.Click("Puzzles").Press(input.Enter)
		}
		for _, turn := range turns {
			v.Press(arrowOf(turn))
		}
		v.Wait(5*time.Second).Press(input.Enter).Sees(stages[1].File.Level.Name, "0 moves")
		if stars := v.Store.Stars(store.LevelID(stages[0].ID)); stars != level.MaxStars {
			t.Errorf("%d stars", stars)
		}
	}
}

func TestTheAutopilotSolvesAPuzzleInTheWindow(t *testing.T) {
	v := apptest.New(t).Run(launch.Launch{Level: campaign.Puzzles.Stages()[0].File, Direct: true, Autopilot: true})
	for range 100 {
		if !v.Wait(time.Second).Shows("Solved") {
			time.Sleep(20 * time.Millisecond) // for the solver
		}
	}
	v.Sees("Solved")
}

func TestEveryBuiltInLevelFitsItsTileAndItsFirstScreen(t *testing.T) {
	for menu, series := range map[string]campaign.Series{"Campaign": campaign.Levels, "Puzzles": campaign.Puzzles} {
		v := apptest.New(t).Run(launch.Launch{}).Click(menu).Press(input.Up)
		for range series.IDs() {
			if fault := textFaults(v.Press(input.Right)); fault != nil {
				t.Error(fault)
			}
		}
		for _, stage := range series.Stages() {
			v.Run(launch.Launch{Level: stage.File, Direct: true, Window: display.Size{W: 320, H: 240}})
			if series == campaign.Puzzles {
				v.Press('H')
			}
			if fault := textFaults(v); fault != nil || !strings.Contains(strings.ReplaceAll(v.Screen(), " |", ""), stage.File.Hint) {
				t.Errorf("%s: %s in %s", stage.ID, fault, v.Screen())
			}
		}
	}
}
