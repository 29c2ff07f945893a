package cli

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
)

func TestAnOutputNeverReplacesAFileOfAnotherKind(t *testing.T) {
	sandbox(t)
	succeed(t, "sim --record a.snakereplay", "up\n")
	succeed(t, "sim --record b.snakereplay", "down\n")
	for name, content := range map[string]string{
		"cave.snakelevel": maze, "flawed.txt": "....\n.?@.\n....\n....\n", "prose.snakelevel": "To do", "old.gif": "GIF89a...",
		"snake/settings.toml": "volume = 3\n", "1.record": "snake record 1\n{}\n", "cut.snakereplay": "snake rep", "renamed": readFile(t, "a.snakereplay"),
	} {
		writeFile(t, name, content)
	}
	for line, want := range map[string]string{
		"sim --record cave.snakelevel":               "cave.snakelevel holds a level",
		"--record cave.snakelevel":                   "cave.snakelevel holds a level",
		"sim --record maze.txt":                      "maze.txt holds a level",
		"sim --record flawed.txt":                    "flawed.txt holds a level",
		"sim --record prose.snakelevel":              "prose.snakelevel holds a level",
		"sim --record old.gif":                       "old.gif holds a GIF",
		"sim --record snake/settings.toml":           "settings.toml holds the game's settings",
		"sim --record 1.record":                      "1.record holds a record",
		"replay b.snakereplay --gif a.snakereplay":   "a.snakereplay holds a replay",
		"replay b.snakereplay --gif cut.snakereplay": "cut.snakereplay holds a replay",
		"replay b.snakereplay --gif renamed":         "renamed holds a replay",
		"replay b.snakereplay --gif cave.snakelevel": "cave.snakelevel holds a level",
	} {
		target := line[strings.LastIndex(line, " ")+1:]
		before := readFile(t, target)
		if expectFailure(t, run(line, "up\n"), ExitUsage, want); readFile(t, target) != before {
			t.Errorf("snake %s changed the file", line)
		}
	}
}

func TestAnOutputReplacesItsOwnKindAndFillsAnEmptyFile(t *testing.T) {
	sandbox(t)
	succeed(t, "sim --record game", "up\n")
	for line, old := range map[string]string{
		"sim --record old.snakereplay": readFile(t, "game"), "sim --record empty.snakelevel": "", "sim --record scratch.txt": "some words",
		"replay game --gif old.gif": "GIF89a...", "replay game --gif empty.snakereplay": "",
	} {
		target := line[strings.LastIndex(line, " ")+1:]
		writeFile(t, target, old)
		if succeed(t, line, "left\ndown\n"); readFile(t, target) == old {
			t.Errorf("snake %s wrote nothing", line)
		}
	}
}

func TestTheMovesThatAreReadAreNotOverwritten(t *testing.T) {
	sandbox(t)
	writeFile(t, "moves", "up\nleft\n")
	moves, err := os.Open("moves")
	if err != nil {
		t.Fatal(err)
	}
	defer moves.Close()
	expectFailure(t, runWith("sim --record moves", moves), ExitUsage, "moves would be overwritten")
}

func TestCheckReportsStartsThatCrashAtOnceButTheLevelStillOpens(t *testing.T) {
	sandbox(t)
	for board, want := range map[string][]string{
		"....\n>.<.\n....\n....\n":     {"l.txt:3:1: ", "l.txt:3:3: "},
		"....\n<..>\n....\n....\n":     {"l.txt:3:1: ", "l.txt:3:4: "},
		"....\n.>^.\n....\n....\n":     {"l.txt:3:2: "},
		">1...\n.....\n..1.<\n.....\n": {"l.txt:2:1: ", "l.txt:4:5: "},
	} {
		writeFile(t, "l.txt", "name=Close\n"+board)
		o := run("check l.txt", "")
		if o.exit != exitFailure || !slices.EqualFunc(o.lines(), want, strings.HasPrefix) || !strings.Contains(o.out, "first move") {
			t.Errorf("%q: exit %d:\n%s", board, o.exit, o.out)
		}
		succeed(t, "sim --level l.txt --players 2", "\n")
		succeed(t, "l.txt", "")
	}
}

func TestCheckReportsAStartThatFacesAnEdgeWhichIsOrMayBeDeadly(t *testing.T) {
	sandbox(t)
	for keys, want := range map[string]string{
		"edges=walls": "1 l.txt:2:4: a snake that starts here crashes",
		"name=Open":   "0 l.txt:2:4: warning: with --edges walls, a snake that starts here crashes",
		"edges=wrap":  "0 l.txt: ok",
	} {
		writeFile(t, "l.txt", keys+"\n...>\n....\n....\n....\n")
		if o := run("check l.txt", ""); !strings.HasPrefix(fmt.Sprint(o.exit, " ", o.out), want) {
			t.Errorf("%s: exit %d: %s", keys, o.exit, o.out)
		}
	}
}
