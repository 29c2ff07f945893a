package cli

import (
	"encoding/json"
	"strings"
	"testing"
)

type arenaLine struct {
	Move, Radius, Alive int
	Status              string
	Deaths              struct{ Edge, Snake int }
	Pellets             [][3]int
	Snakes              []struct {
		Name, Cause       string
		Body              [][2]int
		Angle             float64
		Width, Mass, Rank int
		Alive             bool
	}
}

func lastArenaLine(t *testing.T, o outcome) (state arenaLine) {
	t.Helper()
	if err := json.Unmarshal([]byte(o.lastLine()), &state); err != nil {
		t.Fatal(err)
	}
	return state
}

func TestTheArenaTakesALineForEachStep(t *testing.T) {
	o := succeed(t, "sim --mode Arena --seed 1 --length 100", "\ufeff90\r\n"+strings.Repeat("- BOOST\r\n", 59))
	state := lastArenaLine(t, o)
	if own := state.Snakes[0]; len(o.lines()) != 61 || state.Move != 60 || own.Angle != 90 || own.Name != "You" || len(own.Body) < 10 || state.Alive < 290 || len(state.Pellets) == 0 {
		t.Errorf("after %d lines: %+v", len(o.lines()), own)
	}
	expectFailure(t, run("sim --mode arena --bots 0", "10\nleft\n"), exitFailure, `line 2: "left" is not an angle`)
}

func TestAnArenaIsRecordedAndVerified(t *testing.T) {
	sandbox(t)
	played := succeed(t, "sim --mode arena --bots 0 --last --record a.snakereplay", strings.Repeat("-\n", 2000))
	if state := lastArenaLine(t, played); state.Status != "over" || state.Snakes[0].Cause != "edge" || state.Deaths.Edge != 1 {
		t.Errorf("it ends as %+v", state.Snakes[0])
	}
	if verified := succeed(t, "replay a.snakereplay --verify", ""); verified.out != played.out {
		t.Error("the replay ends otherwise")
	}
	if opened := succeed(t, "a.snakereplay", ""); opened.launch.Replay == nil {
		t.Error("it does not open in the window")
	}
}

func TestAnArenaWithNobodyInItFollowsTheLeaderAndStops(t *testing.T) {
	o := succeed(t, "sim --mode arena --players 0 --bots 3 --last", "")
	if state := lastArenaLine(t, o); state.Move != unattendedSteps || state.Snakes[0].Rank != 1 || !strings.Contains(o.err, "--max-moves") {
		t.Errorf("it stops at %d, saying %q", state.Move, o.err)
	}
}

func TestTheArenaRefusesWhatItCannotPlay(t *testing.T) {
	for line, want := range map[string]string{
		"sim --mode arena --bots 501":           "--bots must be from 0 to 500",
		"sim --mode arena --players 0 --bots 0": "--bots must be from 1 to 500",
		"--mode arena --round last --bots 0":    "--bots must be from 1 to 500",
		"--mode arena --players 2":              "--players must be 0 or 1",
		"--mode arena --length 0":               "--length must be a mass from 1",
		"--mode arena --round forever":          "endless, timed, last",
		"--mode arena --twist fog":              "--twist cannot go with --mode arena",
		"sim --round timed":                     "--round needs --mode arena",
		"host --mode arena":                     "the arena is played alone",
		"tournament --mode arena --rival easy":  "the arena is played alone",
	} {
		expectFailure(t, run(line, ""), ExitUsage, want)
	}
}
