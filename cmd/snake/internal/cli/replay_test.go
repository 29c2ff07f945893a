package cli

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"snake/sim"
	"snake/sim/replay"
)

func TestAReplayPrintsWhatSimPrinted(t *testing.T) {
	sandbox(t)
	for _, flags := range []string{
		"", "--mode retro", "--mode drift --bots 2", "--mode rush", "--level maze.txt",
		"--twist bonus,walls,portal,twin,poison,winged,fog,peaceful",
	} {
		line := "sim --seed 5 --autopilot --max-moves 150 --record game " + flags
		if played := succeed(t, line, "").out; played != succeed(t, "replay game --trace", "").out {
			t.Errorf("%s: --trace differs", flags)
		}
		if last := succeed(t, line+" --last", "").out; last != succeed(t, "replay --verify game", "").out {
			t.Errorf("%s: --verify differs", flags)
		}
	}
}

func TestADivergenceIsNamed(t *testing.T) {
	sandbox(t)
	recorder, err := replay.Record(sim.Setup{Rules: sim.Classic.Rules(sim.Medium)})
	if err != nil {
		t.Fatal(err)
	}
	for move := range 200 {
		if move == 100 {
			recorder.Game().Steer(0, sim.Steer{First: sim.TurnUp}) // behind the recorder's back
		}
		recorder.Step()
	}
	writeFile(t, "game", string(recorder.Replay().Encode()))
	for _, flag := range []string{"--verify", "--trace", "--gif out.gif"} {
		o := run("replay game "+flag, "")
		var move int
		if _, err := fmt.Sscanf(o.err, "snake: game: the replay diverges at move %d", &move); err != nil || move <= 100 || move > 200 || o.exit != exitFailure {
			t.Errorf("%s: exit %d: %s", flag, o.exit, o.err)
		}
	}
	if _, err := os.Stat("out.gif"); err == nil {
		t.Error("a GIF was made of it")
	}
}

func TestAGIFIsWrittenWholeOrNotAtAll(t *testing.T) {
	sandbox(t)
	succeed(t, "sim --record game", "\n\n\n\n")
	o := succeed(t, "replay game --gif out.gif", "")
	if got := readFile(t, "out.gif"); got != "4 moves in garden " || !strings.HasSuffix(o.err, "75%\rMaking out.gif: 100%\n") || o.out != "" {
		t.Errorf("wrote %q, and printed %q and %q", got, o.out, o.err)
	}
	succeed(t, "replay game --gif out.gif --theme night --world reef", "")
	expectFailure(t, run("replay game --gif out.gif --theme lcd", ""), exitFailure, "out of ink")
	if got := readFile(t, "out.gif"); got != "4 moves in night reef" {
		t.Errorf("after a failure the file holds %q", got)
	}
}

func TestCheckReportsOnEveryFile(t *testing.T) {
	sandbox(t)
	writeFile(t, "faulty.txt", ">...\n.?..\n...!\n....\n")
	if o := succeed(t, "check maze.txt", ""); o.out != "maze.txt: ok, 6x4\n" {
		t.Errorf("a good level: %q", o.out)
	}
	o := run("check faulty.txt gone.txt maze.txt", "")
	expectFailure(t, o, exitFailure, "2 of 3 levels have problems")
	for i, start := range []string{"faulty.txt:2:2: ", "faulty.txt:3:4: ", "gone.txt: ", "maze.txt: ok"} {
		if lines := o.lines(); len(lines) != 4 || !strings.HasPrefix(lines[i], start) {
			t.Fatalf("the report lacks %q:\n%s", start, o.out)
		}
	}
}
