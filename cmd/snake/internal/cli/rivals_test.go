//go:build unix

package cli

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
)

// writeRival makes a program that keeps its states in NAME.log, and always gives one answer.
func writeRival(t *testing.T, name, answer string) {
	script := fmt.Sprintf("#!/bin/sh\nwhile read -r state; do echo \"$state\" >>%s.log; echo %s; done\n", name, answer)
	if err := os.WriteFile(name, []byte(script), 0o700); err != nil {
		t.Fatal(err)
	}
}

func TestProgramsSitAfterPeopleAndBotsAndTheirReplayNeedsNone(t *testing.T) {
	sandbox(t)
	writeRival(t, "climber", "up")
	writeRival(t, "mumbler", "hm")
	o := succeed(t, "sim --seed 1 --edges walls --rival ./climber --rival hard --rival ./mumbler --bots 1 --rival-ms 60000 --record game", "\n\n")
	for name, seat := range map[string]int{"climber": 2, "mumbler": 4} {
		got, traced := readFile(t, name+".log"), succeed(t, fmt.Sprint("replay game --trace --rival-ms 60000 --as ", seat), "").lines()
		if !strings.HasPrefix(got, traced[0]+"\n"+traced[1]+"\n") {
			t.Errorf("%s read\n%sand its trace is\n%s", name, got, traced)
		}
		for i, line := range o.lines()[:2] {
			want := fmt.Sprintf(`%s,"you":%d,"edges":"walls","rules":{`, strings.TrimSuffix(line, "}"), seat)
			if !strings.HasPrefix(strings.ReplaceAll(traced[i], `,"growing":0`, ""), want) || !strings.Contains(traced[i], `"deadline_ms":60000`) {
				t.Errorf("%s was sent\n%s\nwant\n%s", name, traced[i], want)
			}
		}
		if err := os.Remove(name); err != nil {
			t.Fatal(err)
		}
	}
	if strings.Count(o.err, "\n") != 1 || !strings.Contains(o.err, "./mumbler") {
		t.Errorf("the notices are %q", o.err)
	}
	played := states(t, "replay game --trace", "")
	if first, last := played[0].Snakes, played[2].Snakes; last[2].Heading != "up" || last[4].Heading != first[4].Heading {
		t.Errorf("the climber heads %s, and the mumbler %s", last[2].Heading, last[4].Heading)
	}
	if traced := succeed(t, "replay game --trace", "").out; traced != o.out {
		t.Errorf("the replay gives\n%swant\n%s", traced, o.out)
	}
}

func TestABuiltInRivalPlaysAsABotOfItsStrength(t *testing.T) {
	const game = "sim --players 0 --seed 3 --max-moves 60 --last "
	easy, hard := succeed(t, game+"--rival easy --rival EASY", "").out, succeed(t, game+"--rival hard --rival hard", "").out
	if easy == hard || easy != succeed(t, game+"--bots 2 --difficulty easy", "").out || hard != succeed(t, game+"--bots 2 --difficulty hard", "").out {
		t.Errorf("easy gives %s and hard %s", easy, hard)
	}
}

func TestRivalsReachTheWindowAndTheHostUnstarted(t *testing.T) {
	sandbox(t)
	writeRival(t, "climber", "up")
	for command, direct := range map[string]bool{"": true, "host": false} {
		if l := succeed(t, command+" --rival expert --rival ./climber", "").launch; fmt.Sprint(l.Rivals) != "[expert ./climber]" || l.Direct != direct {
			t.Errorf("snake %s launches %+v", command, l)
		}
	}
	if _, err := os.Stat("climber.log"); err == nil {
		t.Error("the program ran before any game")
	}
}

func TestATournamentRotatesSeatsAndCountsFaults(t *testing.T) {
	sandbox(t)
	writeRival(t, "mumbler", "hm")
	o := succeed(t, "tournament --rival ./mumbler --rival hard --rival true --edges walls --seeds 2 --rival-ms 60000", "")
	var seats, openings []string
	moves := strings.Split(strings.TrimSpace(readFile(t, "mumbler.log")), "\n")
	for _, line := range moves {
		if opening, you, _ := strings.Cut(line, `"you":`); strings.HasPrefix(line, `{"move":0,`) {
			seats, openings = append(seats, you[:1]), append(openings, opening)
		}
	}
	if got := strings.Join(seats, ""); got != "021021" || len(slices.Compact(openings)) != 2 {
		t.Errorf("it had the seats %s, in the games %q", got, openings)
	}
	rows := strings.Join(strings.Fields(o.out), " ")
	for _, want := range []string{"interval) 2 hard 6 0 0 ", " 100% (61-100) ", "1 ./mumbler 0 0 6 ", fmt.Sprintf(" 0 %d 0", len(moves)), "3 true 0 0 6 "} {
		if !strings.Contains(rows, want) || strings.Count(o.err, "\n") != 2 {
			t.Errorf("want %q and two notices in\n%s%s", want, o.out, o.err)
		}
	}
}

func TestRivalsThatCannotPlayAreRefused(t *testing.T) {
	sandbox(t)
	for line, want := range map[string]string{
		"sim --rival hrad":                                 `"hrad" is not easy`,
		"sim --rival ./maze.txt":                           "permission denied",
		"sim --bots 7 --rival easy":                        "from 0 to 7; there are 8",
		"--puzzle 1 --players 0 --rival easy":              "cannot play a puzzle",
		"sim --rival-ms 0":                                 "--rival-ms",
		"join --rival easy":                                "--rival",
		"tournament --rival easy":                          "2 to 8 entrants, and has 1",
		"tournament easy hard":                             "each entrant goes after --rival",
		"tournament --rival easy --rival hard --mode rush": "rush is played alone",
	} {
		expectFailure(t, run(line, ""), 2, want)
	}
}
