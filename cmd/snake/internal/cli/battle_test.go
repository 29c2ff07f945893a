package cli

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
)

func TestABattleIsPlayedRecordedLoggedAndTakenUpAgain(t *testing.T) {
	sandbox(t)
	o := succeed(t, "sim --mode battle --ruleset royale --players 0 --bots 3 --difficulty hard --seed 2 --record game --log log", "")
	if !strings.Contains(o.lastLine(), `"status":"over"`) || !strings.Contains(o.lines()[0], `"health":100`) || !strings.Contains(o.lines()[25], `"hazards":[[`) {
		t.Fatalf("the game ends as %s", o.lastLine())
	}
	if traced := succeed(t, "replay game --trace", "").out; traced != o.out {
		t.Error("the replay gives another game")
	}
	if logged := succeed(t, "replay log --trace", "").lines(); logged[30] != o.lines()[30] {
		t.Errorf("the log gives\n%s\nwant\n%s", logged[30], o.lines()[30])
	}
	writeFile(t, "request", succeed(t, "replay game --trace --as 1", "").lines()[30])
	want := states(t, "replay game --trace", "")[30]
	for _, from := range []string{"log --turn 30", "game --turn 30", "request"} {
		got := lastState(t, "sim --mode battle --from "+from, "")
		if got.Move != 30 || fmt.Sprint(got.Snakes[0].Body) != fmt.Sprint(want.Snakes[0].Body) {
			t.Errorf("from %s: %+v", from, got)
		}
	}
}

func TestALogReplacesOnlyALog(t *testing.T) {
	sandbox(t)
	writeFile(t, "web.py", "import json")
	succeed(t, "sim --mode battle --log log", "")
	succeed(t, "sim --mode battle --log log", "")
	if o := run("sim --mode battle --log web.py", ""); !strings.Contains(o.err, "is no log") || readFile(t, "web.py") != "import json" {
		t.Error(o.err)
	}
}

func TestASoloTournamentHasOneEntrant(t *testing.T) {
	if o := succeed(t, "tournament --mode battle --ruleset solo --rival easy --grid 7x7 --seeds 2 --json", ""); len(o.lines()) != 2 {
		t.Error(o.out)
	}
}

func TestInABattleAReversalIsFatal(t *testing.T) {
	if last := succeed(t, "sim --mode battle --ruleset solo --seed 1", "up\ndown\n").lastLine(); !strings.Contains(last, `"cause":"bite"`) {
		t.Error(last)
	}
}

func TestATournamentGivesALineAndAReplayForEachGame(t *testing.T) {
	sandbox(t)
	for _, mode := range []string{"battle", "classic"} {
		line := "tournament --rival easy --rival medium --grid 11x11 --seeds 3 --json --keep games --mode " + mode
		o := succeed(t, line, "")
		if together := succeed(t, line+" --jobs 4", ""); together.out != o.out || len(o.lines()) != 6 {
			t.Fatalf("one at a time:\n%stogether:\n%s", o.out, together.out)
		}
		var game struct {
			Seed, Moves int
			Seats       []string
			Causes      []*string
			Replay      string
		}
		err := json.Unmarshal([]byte(o.lines()[3]), &game)
		if err != nil || game.Seed != 2 || game.Seats[0] != "medium" || len(game.Causes) != 2 || states(t, "replay --verify "+game.Replay, "")[0].Move != game.Moves {
			t.Errorf("%s: %v", o.lines()[3], err)
		}
	}
}

func TestFlagsThatDoNotSuitABattleAreRefused(t *testing.T) {
	for line, want := range map[string]string{
		"sim --rival http://127.0.0.1:1": "needs --mode battle", "sim --ruleset royale": "--ruleset", "sim --mode battle --twist fog": "--twist",
		"sim --mode battle --turn 3": "--turn needs --from", "sim --mode battle --bots 8": "up to 8 snakes", "sim --mode battle --grid 40x40": "from 3 to 25",
		"host --mode battle": "at one machine", "sim --mode battle --ruleset solo --bots 1": "must be 1,",
	} {
		if o := run(line, ""); o.out != "" || !strings.Contains(o.err, want) {
			t.Errorf("snake %s: %s", line, o.err)
		}
	}
}

// BenchmarkHTTPTournament has two bots that go round in a square until they starve.
func BenchmarkHTTPTournament(b *testing.B) {
	bot := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		var q struct{ Turn int }
		_ = json.NewDecoder(r.Body).Decode(&q) // A GET has no body.
		fmt.Fprintf(w, `{"move":%q}`, [...]string{"up", "left", "down", "right"}[q.Turn%4])
	}))
	defer bot.Close()
	turns := 0
	for b.Loop() {
		for _, line := range run("tournament --mode battle --json --rival "+bot.URL+" --rival "+bot.URL, "").lines() {
			var game struct{ Moves int }
			_ = json.Unmarshal([]byte(line), &game) // A line that is no game adds nothing.
			turns += game.Moves
		}
	}
	b.ReportMetric(float64(turns)/b.Elapsed().Seconds(), "turns/s")
}
