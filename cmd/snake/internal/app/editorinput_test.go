package app_test

import (
	"os"
	"slices"
	"strings"
	"testing"

	"snake/cmd/snake/internal/dev/apptest"
	"snake/cmd/snake/internal/game/launch"
	"snake/cmd/snake/internal/input"
	"snake/gfx/quad"
	"snake/sim"
)

func TestAStrokePastTheEdgeReachesIt(t *testing.T) {
	for _, tool := range []input.Key{'B', 'N'} {
		v, path := editNew(t)
		v.Press(tool).Drag(quad.V(400, 150), quad.V(2000, 150)).Click("Save").Settle()
		walls := load(t, path).Level.Walls
		if len(walls) != 12 || walls[11].X != 23 {
			t.Errorf("%v painted %v", tool, walls)
		}
	}
}

func TestAStrokePaintsNothingBetweenLeavingTheBoardAndComingBack(t *testing.T) {
	v, path := editNew(t)
	v.Drag(quad.V(400, 150), quad.V(900, 150), quad.V(900, 400), quad.V(400, 400)).Click("Save").Settle()
	walls := load(t, path).Level.Walls
	if len(walls) != 24 || walls[0].Y != walls[11].Y || walls[12].Y != walls[23].Y {
		t.Errorf("painted %v", walls)
	}
}

func TestWidthAndHeightCanBeTyped(t *testing.T) {
	for typed, want := range map[string]int{"12": 12, "100": 100, "2": sim.MinSide, "2000": sim.MaxSide} {
		v, path := editNew(t)
		v.Press(input.Tab).Click("Width").Type("30").Press(input.Enter, input.Down).Type(typed).Click("Save").Settle()
		text, _ := os.ReadFile(path)
		if rows := strings.Fields(string(text))[3:]; len(rows[0]) != 30 || len(rows)-1 != want {
			t.Errorf("30 by %s gave %d by %d", typed, len(rows[0]), len(rows)-1)
		}
	}
}

func TestTheNumberPadTypesANumberThoughItsKeysSteer(t *testing.T) {
	v, path := editNew(t)
	v.Press(input.Tab).Click("World")
	for _, digit := range "824" { // the 8 leads up to Height
		key := input.Event{Kind: input.KeyPressed, Key: input.Num0 + input.Key(digit-'0'), NumLock: true}
		v.Send(key, input.Event{Kind: input.CharTyped, Char: digit})
	}
	v.Click("Save").Settle()
	if size := load(t, path).Level.Size; size != (sim.Size{W: 24, H: 24}) {
		t.Errorf("the size is %v", size)
	}
}

func TestTheEditorsAdviceNamesNoCharacterOrKeyOfTheFile(t *testing.T) {
	const room = "\n.@..\n....\n....\n"
	for text, want := range map[string]string{
		"....\n....\n....\n....":                      "there is no start: paint one",
		"win=exit" + room + "....":                    "there is no exit: paint one",
		"win=clear" + room + "....":                   "there is no food to clear: paint some",
		"win=last" + room + "....":                    "this way to win needs a goal",
		"win=outlive" + room + "....":                 "this way to win needs rivals",
		"win=eat" + room + "...E":                     "this exit never opens with this way to win",
		"puzzle=yes\ngoal=2" + room + "...*":          "a puzzle has no rivals or goal",
		room + "...B":                                 "this door has no key of its set",
		room + "...7":                                 "this portal has no partner",
		room + "...?":                                 "the file has something unknown here",
		room + "...R":                                 "this warp is incomplete",
		strings.Replace(room, "@", "@r", 1) + ".....": "this warp is incomplete",
	} {
		v := apptest.New(t)
		v.Run(launch.Launch{Edit: v.WriteLevel("mine.snakelevel", "version=2\n"+text)}).Sees("problem: " + want)
	}
}

func TestMyLevelsAreInNaturalOrder(t *testing.T) {
	v, want := apptest.New(t), []string{"cave", "cave-2", "Cave-10"}
	for _, name := range want {
		v.WriteLevel(name+".snakelevel", ".@..\n....\n....\n....\n")
	}
	shown := strings.Split(v.Run(launch.Launch{}).Click("My levels").Rest().Screen(), " | ")
	shown = slices.DeleteFunc(shown, func(text string) bool { return !slices.Contains(want, text) })
	if !slices.Equal(shown, want) {
		t.Errorf("they are listed as %v", shown)
	}
}

func TestSokobanIsRefusedByNameHoweverItComes(t *testing.T) {
	const board = "version=2\n######\n#@ $.#\n#    #\n######\n"
	v := apptest.New(t)
	path := v.WriteLevel("boxes.txt", board)
	drop := input.Event{Kind: input.FileDropped, Path: path}
	v.Desktop.Clipboard = board
	v.Run(launch.Launch{}).Send(drop).Sees("Sokoban").Lacks("Mend")
	v.Run(launch.Launch{Edit: path}).Sees("Sokoban")
	v.Run(launch.Launch{}).Click("My levels").Rest().Sees("Sokoban").Send(drop).Settle().Sees("boxes.txt: this is a Sokoban")
	v.Run(launch.Launch{}).Click("My levels").Click("Paste").Sees("That is a Sokoban")
	v.Run(launch.Launch{}).Click("My levels").Click("New level").Send(control('V')).Sees("That is a Sokoban")
}
