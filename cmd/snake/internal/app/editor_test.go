package app_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"snake/cmd/snake/internal/content/level"
	"snake/cmd/snake/internal/dev/apptest"
	"snake/cmd/snake/internal/display"
	"snake/cmd/snake/internal/game/launch"
	"snake/cmd/snake/internal/input"
	"snake/gfx/quad"
	"snake/sim"
)

func control(k input.Key) input.Event {
	return input.Event{Kind: input.KeyPressed, Key: k, Control: true}
}

func shifted(k input.Key) input.Event {
	return input.Event{Kind: input.KeyPressed, Key: k, Shift: true}
}

func editNew(t *testing.T) (v *apptest.Driver, path string) {
	path = filepath.Join(t.TempDir(), "mine.snakelevel")
	return apptest.New(t).Run(launch.Launch{Edit: path}), path
}

func load(t *testing.T, path string) *level.File {
	t.Helper()
	file, err := level.Load(path)
	if err != nil {
		t.Fatal(err)
	}
	return file
}

func TestTheEditorPaintsUndoesAndSaves(t *testing.T) {
	v, path := editNew(t)
	v.Send(shifted(input.Right), shifted(input.Right)).Press(input.Down, input.Down, input.Space)
	v.Send(control('Z'), control('Z'), control('Y')).Press('4', input.Space).Send(control('S')).Settle().Sees("Saved as")
	l := load(t, path).Level
	if !slices.Equal(l.Walls, []sim.Cell{{X: 12, Y: 4}, {X: 13, Y: 4}, {X: 14, Y: 4}}) || !slices.Equal(l.Food, []sim.Cell{{X: 14, Y: 6}}) {
		t.Errorf("saved %+v", l)
	}
	v.Press(input.Escape).Sees("Campaign")
}

func TestAFastDragLeavesNoGap(t *testing.T) {
	v, path := editNew(t)
	v.Drag(quad.V(100, 150), quad.V(700, 150)).Click("Save").Settle()
	if walls := load(t, path).Level.Walls; len(walls) < 19 || int(walls[len(walls)-1].X-walls[0].X) != len(walls)-1 {
		t.Errorf("painted %v", walls)
	}
}

func TestProblemsShowAtOnceAndBarTheTrial(t *testing.T) {
	v, _ := editNew(t)
	v.Press('5', input.Space).Sees("has no partner").Press(input.Enter).Sees("Not yet")
	v.Press(input.Right, input.Right, input.Space).Lacks("1 problem").Press('T', input.Enter).Wait(moveTime)
	v.Press(input.Escape, input.Escape).Sees("Snake - Editor").Quit()
	if len(v.Store.SavedGames()) > 0 {
		t.Error("a trial was saved as a game")
	}
}

func TestTheLevelMenuSetsEveryKey(t *testing.T) {
	v, path := editNew(t)
	v.Press(input.Tab).Click("Name").Press(input.End).Type(" too").Click("Author").Type("Us").Click("Hint").Type("Mind out")
	v.Press(input.Down, input.Right, input.Down, input.Left, input.Down, input.Right)
	v.Click("Twists").Click("Fog").Click("Rules").Click("Eat").Press(input.Right, input.Right, input.Right, input.Right).Click("Wrap round")
	for label, digits := range map[string]string{"Goal": "22", "Speed": "7", "Food": "3", "Rivals": "2", "Length": "5", "Seed": "2005", "Par": "440"} {
		v.Click(label).Type(digits)
	}
	v.Click("Medium").Click("Save").Settle()
	want := level.Keys{
		Author: "Us", Hint: "Mind out", Goal: 22, Speed: 7, Edges: sim.Walls, Twists: sim.FogTwist, Food: 3, Par: 440, Seed: 2005,
		World: display.GardenWorld, Win: sim.Outscore, Length: 5, Rivals: 2, Strength: sim.Hard,
	}
	if file := load(t, path); file.Level.Name != "mine too" || file.Level.Size != (sim.Size{W: 25, H: 15}) || file.Keys != want {
		t.Errorf("saved %+v, %+v", file.Keys, file.Level)
	}
}

func TestShapesAndSelectionsWorkByKeys(t *testing.T) {
	v, path := editNew(t)
	v.Press('O', input.Space, input.Right, input.Right, input.Down, input.Down, input.Space) // 8 walls
	v.Press('E', input.Space, input.Left, input.Left, input.Up, input.Up, input.Space).Send(control('C'))
	v.Press(input.Space, input.Up, input.Up, input.Up, input.Space) // carried up
	v.Press(input.Escape, input.Down, input.Down, input.Down, input.Down).Send(control('V'), control('S')).Settle()
	if walls := load(t, path).Level.Walls; len(walls) != 16 || walls[0] != (sim.Cell{X: 12, Y: 1}) || walls[15] != (sim.Cell{X: 14, Y: 7}) || v.Frame.Quit {
		t.Errorf("drew %v", walls)
	}
}

func TestAMirroredLineIsDrawnByMouse(t *testing.T) {
	v, path := editNew(t)
	v.Press('X', 'N').Drag(quad.V(200, 150), quad.V(300, 400), quad.V(200, 250)).Click("Save").Settle()
	walls := load(t, path).Level.Walls
	if len(walls) < 6 || walls[0].X+walls[1].X != 23 || walls[len(walls)-2].X != walls[0].X {
		t.Errorf("drew %v", walls)
	}
}

func TestALevelGoesThroughAChatAndBack(t *testing.T) {
	v, path := editNew(t)
	v.Press(input.Space, input.Right, '6', input.Space).Send(control('C'), control('S')).Settle()
	other, copyPath := editNew(t)
	other.Desktop.Clipboard = "no level"
	other.Send(control('V')).Sees("There is no level")
	other.Desktop.Clipboard = "Try this:\r\n```text\r\n" + strings.ReplaceAll(v.Desktop.Clipboard, "\n", "\r\n") + "```\r\nHave fun"
	if other.Send(control('V'), control('S')).Settle(); readText(t, copyPath) != readText(t, path) {
		t.Errorf("pasted\n%s", readText(t, copyPath))
	}
}

func TestSetParSaysWhetherALevelCanBeWon(t *testing.T) {
	const puzzle = "puzzle=yes\nversion=2\nedges=walls\n"
	for text, want := range map[string]struct {
		verdict string
		par     int
	}{
		puzzle + "..>.*\n.....\n.....\n....E\n":        {"It can be won, in 5 moves", 5},
		puzzle + "..>..\n.....\n####.\n*....\n":        {"It can be won, in 9 moves", 9},
		puzzle + "..>.E\n....#\n####.\n*...#\n":        {"Not yet", 0},
		puzzle + "..>.E\n.....\n####.\n*....\n":        {"cannot be won", 0},
		"goal=1\nseed=1\n..>.*\n.....\n.....\n.....\n": {"It can be won, in 2 moves", 10},
	} {
		v, path := apptest.New(t), filepath.Join(t.TempDir(), "mine.snakelevel")
		writeText(t, path, text)
		v.Run(launch.Launch{Edit: path}).Press(input.Tab).Click("Rules").Click("Set par")
		if strings.HasPrefix(text, puzzle) && want.par > 0 {
			v.Await("Move 0 of").Press(input.Escape)
		}
		v.Await(want.verdict).Click("Save").Settle()
		if file, _ := level.Parse(path, []byte(readText(t, path))); file.Par != want.par {
			t.Errorf("par %d for\n%s", file.Par, text)
		}
	}
}

func TestALevelOfNibblesIsEditedAsACopy(t *testing.T) {
	const text = "┏━━━┓\n┃▶..┃\n┃...┃\n┗━━━┛\n"
	v, path := apptest.New(t), filepath.Join(t.TempDir(), "yard.gnl")
	writeText(t, path, text)
	v.Run(launch.Launch{Edit: path}).Press(input.Down, '4', input.Space).Send(control('S')).Settle()
	if copied := load(t, filepath.Join(v.Dirs.Levels, "yard.snakelevel")); readText(t, path) != text || len(copied.Level.Walls) != 14 {
		t.Errorf("the file is %q, and the copy %+v", readText(t, path), copied.Level)
	}
}

func TestLeavingAsksAboutUnsavedWork(t *testing.T) {
	for answer, wantFile := range map[string]bool{"Save": true, "Discard": false} {
		v, path := editNew(t)
		v.Press(input.Space, input.Escape).Sees("Save your changes?").Press(input.Escape).Lacks("Save your changes?")
		v.Click("Close").Click(answer).Settle().Sees("Campaign").Quit()
		rescued, _ := level.Paths(v.Dirs.Levels)
		if _, err := os.Stat(path); (err == nil) != wantFile || len(rescued) > 0 {
			t.Errorf("%s: the file gives %v, and %d were rescued", answer, err, len(rescued))
		}
	}
}

func TestAFailedSaveKeepsTheEditorOpen(t *testing.T) {
	v, path := editNew(t)
	if err := os.Mkdir(path, 0o755); err != nil {
		t.Fatal(err)
	}
	v.Press(input.Space, input.Escape, input.Enter).Settle().Sees("was not saved", "Snake - Editor")
}

func TestClosingTheWindowRescuesUnsavedWork(t *testing.T) {
	v, _ := editNew(t)
	v.Press(input.Space).Run(launch.Launch{}).Click("My levels").Settle().Settle().Sees("mine (unsaved)")
	if walls := load(t, filepath.Join(v.Dirs.Levels, "mine-unsaved.snakelevel")).Level.Walls; len(walls) != 1 {
		t.Errorf("rescued %v", walls)
	}
}

func TestTheEditorAsksBeforeItSavesOverWhatItDidNotOpen(t *testing.T) {
	const theirs, prose = "name=Theirs\n....\n.@..\n....\n....\n", "Dear Ann,\n\nthe keys are under the mat.\nBack at 5.\n"
	for _, c := range []struct{ opened, meanwhile, question string }{
		{"....\n.@..\n....\n....\n", theirs, "The file has changed"},
		{"", theirs, "The file has changed"},
		{prose, prose, "That file is not a level"},
		{"[keys]\npause = \"X\"\n", "[keys]\npause = \"X\"\n", "That file is not a level"},
	} {
		for answer, want := range map[string]struct{ replaced, copied bool }{
			"Keep editing": {}, "Replace it": {replaced: true}, "Save a copy": {copied: true},
		} {
			v, path := apptest.New(t), filepath.Join(t.TempDir(), "mine.txt")
			if c.opened != "" {
				writeText(t, path, c.opened)
			}
			v.Run(launch.Launch{Edit: path}).Press(input.Right, input.Space)
			writeText(t, path, c.meanwhile)
			v.Press(input.Escape, input.Enter).Sees(c.question).Click(answer).Settle()
			copies, _ := level.Paths(v.Dirs.Levels)
			if (readText(t, path) != c.meanwhile) != want.replaced || (len(copies) == 1) != want.copied || v.Shows("Campaign") == (answer == "Keep editing") {
				t.Errorf("%q, %s: %d copies, the file is %q, and the screen %s", c.opened, answer, len(copies), readText(t, path), v.Screen())
			}
		}
	}
}

func TestTheEditorDoesNotAskAboutItsOwnSavesOrAFlawedLevel(t *testing.T) {
	v, path := apptest.New(t), filepath.Join(t.TempDir(), "mine.txt")
	writeText(t, path, "sped=3\n######\n#oops#\n#.@..#\n######\n")
	v.Run(launch.Launch{Edit: path}).Press(input.Space).Send(control('S'), shifted(input.Down), control('S')).Settle().Sees("Saved as").Lacks("Replace")
}

func TestWorkThatWasCutOffIsOfferedAtTheNextStart(t *testing.T) {
	v, path := editNew(t)
	v.Press(input.Space).Send(control('S')).Settle().Press(input.Right, input.Space).Crash()
	v.Run(classic()).Sees("Unsaved work", "mine").Click("Not now").Sees("Start")
	v.Run(launch.Launch{}).Click("Recover it").Sees("Snake - Editor").Crash()
	v.Run(launch.Launch{}).Press(input.Enter).Send(control('S')).Settle().Sees("Saved as").Crash()
	if v.Run(launch.Launch{}).Lacks("Unsaved work"); len(load(t, path).Level.Walls) != 2 {
		t.Errorf("recovered %v", load(t, path).Level.Walls)
	}
}

func TestWorkThatIsSafeOrUnwantedIsNotOffered(t *testing.T) {
	for name, end := range map[string]func(*apptest.Driver){
		"undone":    func(v *apptest.Driver) { v.Send(control('Z')).Crash() },
		"discarded": func(v *apptest.Driver) { v.Click("Close").Click("Discard").Crash() },
		"rescued":   (*apptest.Driver).Quit,
		"refused":   func(v *apptest.Driver) { v.Crash(); v.Run(launch.Launch{}).Click("Discard") },
	} {
		v, _ := editNew(t)
		if end(v.Press(input.Space)); v.Run(launch.Launch{}).Shows("Unsaved work") {
			t.Errorf("%s work is offered", name)
		}
	}
}

func TestWorkThatCannotBeRescuedStaysOnOffer(t *testing.T) {
	v, _ := editNew(t)
	writeText(t, v.Dirs.Levels, "in the folder's way")
	v.Press(input.Space).Run(launch.Launch{}).Sees("Unsaved work")
}

func TestATrackpadScrollsByFractions(t *testing.T) {
	v, path := editNew(t)
	for range 10 {
		v.Send(input.Event{Kind: input.Scrolled, At: quad.V(-0.0625, 0)})
	}
	if v.Press(input.Space).Send(control('S')).Settle(); load(t, path).Level.Walls[0] != (sim.Cell{X: 14, Y: 4}) {
		t.Errorf("the cursor is at %v", load(t, path).Level.Walls)
	}
}

func TestTheEditorWarnsOfAStaleParAndOfAPuzzleThatAStrokeSpoils(t *testing.T) {
	path := filepath.Join(t.TempDir(), "mine.snakelevel")
	err := os.WriteFile(path, []byte("version=2\npuzzle=yes\nedges=walls\npar=9\n######\n.>...*\n#.####\n######\n"), 0o644)
	if err != nil {
		t.Fatal(err)
	}
	v := apptest.New(t).Run(launch.Launch{Edit: path}).Await("Warning: par is 9, but the shortest solution has 4 moves")
	v.Press('4', input.Left, input.Left, input.Down, input.Space).Await("Warning: this puzzle has no solution")
}
