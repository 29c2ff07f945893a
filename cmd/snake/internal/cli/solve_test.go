package cli

import (
	"strings"
	"testing"
)

func writePuzzles(t *testing.T) {
	sandbox(t)
	const keys, below = "version=2\npuzzle=yes\nedges=walls\npar=4\nlength=1\n", "\n####*#\n####E#\n######\n"
	writeFile(t, "door.txt", keys+"..>aA."+below)
	writeFile(t, "stuck.txt", keys+"a.>.A."+below)
}

func TestSolvePrintsWhatSimReads(t *testing.T) {
	writePuzzles(t)
	if o := succeed(t, "solve door.txt", ""); o.out != "right\nright\ndown\ndown\n" || o.err != "" || o.launch != nil {
		t.Errorf("printed %q and %q", o.out, o.err)
	}
	writeFile(t, "open.txt", "goal=2\n.>..\n....\n....\n....\n")
	for solve, flags := range map[string]string{"door.txt": "--level door.txt", "--puzzle 1": "--puzzle 1", "open.txt": "--level open.txt --seed 1"} {
		o := succeed(t, "solve "+solve, "")
		end := succeed(t, "sim --last "+flags, o.out).out
		if !strings.Contains(end, `"status":"won"`) || strings.Contains(o.err, "--seed 1") != (solve == "open.txt") {
			t.Errorf("%s: %q and %q end as %s", solve, o.out, o.err, end)
		}
		if solve != "open.txt" && succeed(t, "sim --last --autopilot "+flags, "").out != end {
			t.Errorf("%s: the autopilot goes another way", solve)
		}
	}
}

func TestSolveAndPuzzleSayWhatIsWrong(t *testing.T) {
	writePuzzles(t)
	writeFile(t, "rivals.txt", "version=2\nrivals=1\n"+maze)
	succeed(t, "sim --record game.snakereplay", "up\n")
	for exit, lines := range map[int]map[string]string{
		1: {
			"solve stuck.txt":                   "there is no solution",
			"sim --level stuck.txt --autopilot": "there is no solution",
			"solve door.txt --max-positions 2":  "gave up after 2 positions",
			"solve rivals.txt":                  "only a game of one snake",
			"solve missing.txt":                 "missing.txt",
		},
		2: {
			"solve":                            "needs a file, or --puzzle",
			"solve door.txt stuck.txt":         "takes one file",
			"solve door.txt --puzzle 1":        "not both",
			"sim --level door.txt --puzzle 1":  "not both",
			"solve --puzzle 0":                 "not the name of a puzzle",
			"solve door.txt --max-positions 0": "--max-positions",
			"sim --max-positions 5":            "--max-positions",
			"sim --puzzle 1 --mode rush":       "--mode must be",
			"game.snakereplay --puzzle 1":      "cannot change a replay",
		},
	} {
		for line, want := range lines {
			o := run(line, "")
			if expectFailure(t, o, exit, want); strings.HasPrefix(line, "solve") && o.out != "" {
				t.Errorf("snake %s printed %q", line, o.out)
			}
		}
	}
}

func TestAPuzzleRefusesMovesAndItsRecordVerifies(t *testing.T) {
	writePuzzles(t)
	o := succeed(t, "sim --level door.txt --record door.snakereplay", "right\nup\nleft\ndown\n-\ndown\ndown\n")
	lines := o.lines()
	if len(lines) != 8 || lines[2] != lines[1] || lines[3] != lines[1] || lines[4] != lines[1] {
		t.Fatalf("printed\n%s", o.out)
	}
	if !strings.HasSuffix(lines[0], `"quest":"exit","wanting":1,"par":4}`) || !strings.HasPrefix(o.lastLine(), `{"move":4,"status":"won"`) {
		t.Errorf("printed\n%s", o.out)
	}
	want := succeed(t, "sim --level door.txt", "right\nright\ndown\ndown\n").out
	if got := succeed(t, "replay --trace door.snakereplay", "").out; got != want {
		t.Errorf("the replay is\n%s", got)
	}
	if got := succeed(t, "replay --verify door.snakereplay", "").out; !strings.Contains(got, `"won"`) || !strings.Contains(got, `"par":4`) {
		t.Errorf("verified as %s", got)
	}
}

func TestABuiltInPuzzleHasAParAndOpensInTheWindow(t *testing.T) {
	sandbox(t)
	if out := succeed(t, "sim --puzzle 1", "").out; !strings.Contains(out, `"par":`) {
		t.Errorf("printed %s", out)
	}
	if l := succeed(t, "--puzzle 1", "").launch; l == nil || l.Level == nil || !l.Level.Puzzle {
		t.Errorf("launched %+v", l)
	}
}

func TestCheckWarnsOfWhatSpoilsAPuzzleAndStillSucceeds(t *testing.T) {
	writePuzzles(t)
	door := readFile(t, "door.txt")
	writeFile(t, "low.txt", strings.Replace(door, "par=4", "par=3", 1))
	writeFile(t, "high.txt", strings.Replace(door, "par=4", "par=9", 1))
	writeFile(t, "keyed.txt", strings.Replace(door, "aA", "a.", 1))
	for file, want := range map[string]string{
		"door.txt":  "",
		"low.txt":   "low.txt:6:3: warning: par is 3, but the shortest solution has 4 moves\n",
		"high.txt":  "high.txt:6:3: warning: par is 9, but the shortest solution has 4 moves\n",
		"stuck.txt": "stuck.txt:6:3: warning: this puzzle has no solution\n",
		"keyed.txt": "keyed.txt:6:4: warning: this key has no door to open\n",
	} {
		if got := succeed(t, "check "+file, "").out; got != want+file+": ok, 6x4\n" {
			t.Errorf("got %q, want %q before the ok", got, want)
		}
	}
}

func TestCheckWarnsOfALevelThatItsPiecesOrTwistsMakeImpossible(t *testing.T) {
	sandbox(t)
	for text, want := range map[string]string{
		"goal=1\ntwists=mirror\n..>....\n.......\n...E...\n.......\n.......\n": "5:3: warning: This level cannot be won.",
		"goal=2\n...#....\n.>.A..a.\n...#..E.\n...#....\n":                     "5:7: warning: no snake can get to this piece",
		".....#..\n..>..E.*\n.....#..\n.....#..\n":                             "4:8: warning: no snake can get to this food",
	} {
		writeFile(t, "level.txt", "version=2\nedges=walls\n"+text)
		if got := succeed(t, "check level.txt", "").out; !strings.Contains(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
