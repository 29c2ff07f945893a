package app_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"snake/cmd/snake/internal/content/campaign"
	"snake/cmd/snake/internal/content/gravitygame"
	"snake/cmd/snake/internal/content/level"
	"snake/cmd/snake/internal/content/solve"
	"snake/cmd/snake/internal/dev/apptest"
	"snake/cmd/snake/internal/game/launch"
	"snake/cmd/snake/internal/input"
	"snake/gfx/quad"
	"snake/sim"
)

func falling(v *apptest.Driver) *gravitygame.Recorder {
	return gravitygame.Of(v.App.Attempt().Recorder)
}

func TestAGravityPuzzleIsOpenFromTheStartEarnsStarsAndLeadsOn(t *testing.T) {
	first := campaign.Gravity.Stages()[0]
	v := apptest.New(t).Run(launch.Launch{}).Sees("0 of 84").Click("Puzzles").Click("Gravity").Click(first.File.Level.Name)
	v.Solve(first.File, first.File.Par).Results().Sees("All three stars!").Click("Save").Click("Watch").Sees("Replay: ").Press(input.End, input.Left, input.Escape)
	v.Click("Next puzzle").Sees(campaign.Gravity.Stages()[1].File.Level.Name)
	v.Run(launch.Launch{}).Sees("1 of 84").Click("Replays").Rest().Click(first.File.Level.Name).Click("Make a GIF").Await("is ready")
}

func TestAFallIsShownAndDelaysNoKey(t *testing.T) {
	l := apptest.Puzzle(launch.Launch{}, "42")
	v := apptest.New(t).Run(l).Solve(l.Level, l.Level.Par-1)
	if falling(v).Game().Moves() != l.Level.Par-1 || v.Frame.Wake != 0 {
		t.Errorf("%d keys in one poll made %d moves, and nothing moves for %v", l.Level.Par-1, falling(v).Game().Moves(), v.Frame.Wake)
	}
}

func TestAMoveThatWouldKillIsShownAndTakenBack(t *testing.T) {
	v := apptest.New(t)
	v.Run(launch.Launch{}).Send(input.Event{Kind: input.FileDropped, Path: v.WriteLevel("a.snakelevel", "version=3\ngravity=yes\nbody=l\nstart\n....E\n.@...\n#....\n..M..\nend\n")})
	atRest := slices.Clone(v.Frame.Batch.Quads)
	if v.Press(input.Right).Wait(400 * time.Millisecond); slices.Equal(atRest, v.Frame.Batch.Quads) {
		t.Error("nothing is seen")
	}
	if v.Wait(time.Second).Sees("0 moves"); !slices.Equal(atRest, v.Frame.Batch.Quads) || v.Frame.Wake == 0 {
		t.Error("it is not taken back")
	}
}

func TestTabABumperOrAClickChoosesTheSnake(t *testing.T) {
	v := apptest.New(t)
	v.Run(launch.Launch{}).Send(input.Event{Kind: input.FileDropped, Path: v.WriteLevel("a.snakelevel", "version=3\ngravity=yes\nbody=l,l,l\nstart\n........E\n.........\n.@..@..@.\n#########\nend\n")})
	board := v.Sees("Tab or a click").Frame.Batch.Pane.Area
	for i, choose := range []func(){
		func() { v.Press(input.Tab) }, func() { v.Pad(0, input.PadNext) }, func() { v.Drag(board.Min().Add(quad.V(1.5, 2.5).Mul(board.W / 9))) },
	} {
		if choose(); falling(v).Chosen != sim.Seat(i+1)%3 || falling(v).Game().Moves() != 0 {
			t.Errorf("way %d chooses snake %d", i, falling(v).Chosen)
		}
	}
	if v.Press(input.Tab, input.Up, input.Tab, 'Z'); falling(v).Chosen != 1 {
		t.Error("undo does not go to the snake that moved")
	}
}

func TestAGravityPuzzleIsSavedAndFinishedByItsHints(t *testing.T) {
	l := apptest.Puzzle(launch.Launch{}, "69")
	v := apptest.New(t).Run(l).Solve(l.Level, 2)
	v.Run(launch.Launch{}).Click("Continue").Sees("2 moves")
	for !falling(v).Game().Won() {
		hint, _ := solve.GravityHint(falling(v).Recording()).Answer()
		v.Press('H').Await("to go").Press(input.DefaultBindings()[input.Steering(0, hint.Turn)])
	}
	v.Results().Sees("hints")
}

func TestRedoDoesAgainWhatUndoTookBackUntilAnotherMove(t *testing.T) {
	for _, number := range []string{"1", "37"} {
		v := apptest.New(t).Run(apptest.Puzzle(launch.Launch{}, number)).Press(input.Right, input.Right)
		v.Press('Z', 'Z', 'Y').Sees("1 move,").Press('Y', 'Y').Sees("2 moves").Press('R', 'Z').Sees("2 moves").Press('Y').Sees("0 moves").Press('Z', 'Z').Sees("1 move,")
		v.Press(input.Right, 'Y').Sees("2 moves").Press('Z').Pad(0, input.PadNorth).Sees("2 moves")
	}
}

func TestALostPositionSaysSoAndTheHintLeadsBack(t *testing.T) {
	for _, text := range []string{
		"version=2\npuzzle=yes\nedges=walls\nstart\n...>...\n###.###\n###*###\n#######\nend\n",
		"version=3\ngravity=yes\nbody=l\nstart\n.......\n#E#####\n.@....#\n#######\nend\n",
	} {
		v := apptest.New(t)
		v.Run(launch.Launch{}).Send(input.Event{Kind: input.FileDropped, Path: v.WriteLevel("a.snakelevel", text)})
		v.Press(input.Right, input.Right).Lacks("No move").Press(input.Right, input.Right).Sees("No move is left")
		v.Press('H').Await("Hint again undoes").Press('H').Sees("0 moves").Press('H').Await("to go")
	}
}

func TestTheWrittenHintWaitsToBeAskedForAndIsFree(t *testing.T) {
	apptest.New(t).Run(apptest.Puzzle(launch.Launch{}, "4")).Lacks("small room").Press('H').Sees("small room").Lacks("1 hint").Press('H').Await("to go").Sees("1 hint")
}

func TestAGravityPuzzleIsDrawnInTheEditorAndSetParPlaysItsSolution(t *testing.T) {
	v := apptest.New(t)
	path := v.WriteLevel("a.snakelevel", "start\n.......\n.......\n..@....\n#######\nend\n")
	v.Run(launch.Launch{Edit: path}).Press(input.Tab).Click("Rules").Click("Gravity").Press(input.Escape)
	board := v.Frame.Batch.Pane.Area
	at := func(x, y float32) quad.Vec { return board.Min().Add(quad.V(x+0.5, y+0.5).Mul(board.W / 7)) }
	v.Press('3').Drag(at(2, 2), at(1, 2), at(1, 1)).Press('6').Drag(at(5, 2)).Press('7').Drag(at(6, 2)).Press('8').Drag(at(0, 2)).Press('8').Drag(at(0, 1))
	v.Press(input.Tab).Click("Rules").Click("Set par").Await("Move 0 of 3").Press(input.Escape).Sees("in 3 moves").Click("Save").Settle().Quit()
	if text, _ := os.ReadFile(path); !strings.Contains(string(text), "par=3\npuzzle=yes\ngravity=yes\nbody=lu\nversion=3\n\nstart\n.......\nK......\nJ.@..EM\n") {
		t.Errorf("the file is %s", text)
	}
}

func TestAPackIsPastedPlayedInOrderAndShowsWhatIsSolved(t *testing.T) {
	v := apptest.New(t).Run(launch.Launch{}).Click("My levels")
	v.Desktop.Clipboard = "```\n" + apptest.Pack + "```"
	v.Click("Paste").Await("A level in it needs mending").Await("0 of 2").Click("Ponds").Click("Line 14").Sees("Ponds:14:2:").Press(input.Escape)
	v.Click("Play").Press(input.Right, input.Right).Results().Click("Next level").Sees("Bo").Press(input.Escape).Click("Play").Sees("Bo")
	v.Press(input.Right).Results().Lacks("Next level").Press(input.Escape, input.Escape).Await("2 of 2")
}

func TestLevelsAreImportedByTheDialogAndExportedAsAPack(t *testing.T) {
	v := apptest.New(t).Run(launch.Launch{}).Click("My levels")
	for _, number := range []string{"37", "1"} {
		file := apptest.Puzzle(launch.Launch{}, number).Level
		v.Desktop.Chosen = filepath.Join(t.TempDir(), number+".snakelevel")
		if os.WriteFile(v.Desktop.Chosen, file.Encode(), 0o644) != nil {
			t.Fatal("cannot write")
		}
		v.Click("Import").Await(file.Level.Name).Settle()
	}
	first := campaign.Gravity.Stages()[0].File.Level.Name
	v.Click("Make a pack").Await(first).Settle().Click(first).Click("First Bite").Click("press to type").Type("Both").Click("Save").Await("0 of 2").Click("Both").Click("Copy as text")
	if pack, err := level.ParsePack("a", []byte(v.Desktop.Clipboard)); err != nil || pack.Title != "Both" || !pack.Levels[0].File.Gravity || pack.Levels[1].File.Level.Name != "First Bite" {
		t.Errorf("%v: %s", err, v.Desktop.Clipboard)
	}
}
