package cli

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"golang.org/x/text/encoding/unicode"

	"snake/cmd/snake/internal/game/match"
	"snake/sim"
)

type point [2]int

// state is a line of output, as a bot would read it.
type state struct {
	Hazards                    [][2]int
	Move, Width, Height, Girth int
	Status                     string
	Walls, Food, Bonus, Poison []point
	Portals                    [][2]point
	FoodPairs                  [][2]point `json:"food_pairs"`
	TimeLeft                   int        `json:"time_left_ms"`
	Winner                     *int
	Snakes                     []struct {
		Health         int
		Body           []point
		Heading, Cause string
		Score          int
		Alive          bool
	}
}

func states(t *testing.T, line, input string) (all []state) {
	t.Helper()
	for _, text := range succeed(t, line, input).lines() {
		var s state
		decoder := json.NewDecoder(strings.NewReader(text))
		decoder.DisallowUnknownFields()
		if err := decoder.Decode(&s); err != nil {
			t.Fatalf("%v in %s", err, text)
		}
		all = append(all, s)
	}
	return all
}

func lastState(t *testing.T, line, input string) state {
	t.Helper()
	all := states(t, line+" --last", input)
	if len(all) != 1 {
		t.Fatalf("--last printed %d states", len(all))
	}
	return all[0]
}

func TestSimPrintsExactLines(t *testing.T) {
	want := `{"move":0,"status":"playing","width":4,"height":4,"walls":[],"food":[[3,2]],"snakes":[{"body":[[2,2],[1,2],[0,2]],"heading":"right","score":0,"alive":true}]}
{"move":1,"status":"playing","width":4,"height":4,"food":[[3,2]],"snakes":[{"body":[[2,3],[2,2],[1,2]],"heading":"down","score":0,"alive":true}]}
{"move":2,"status":"over","width":4,"height":4,"food":[[3,2]],"snakes":[{"body":[[2,3],[2,2],[1,2]],"heading":"down","score":0,"alive":false,"cause":"edge"}]}
`
	sandbox(t)
	writeFile(t, "small.txt", "....\n....\n..>*\n....\n")
	if o := succeed(t, "sim --level small.txt --edges walls", "down\n-\nnever read\n"); o.out != want || o.err != "" {
		t.Errorf("got\n%s%s", o.out, o.err)
	}
}

func TestSeedsDecideTheGame(t *testing.T) {
	sandbox(t)
	opening := func(flags string) string { return succeed(t, "sim --food 9 "+flags, "").out }
	if one := opening("--seed 1"); one != opening("-seed=1") || one == opening("--seed 2") {
		t.Error("--seed does not decide the food")
	}
	if first := opening(""); first == opening("") {
		t.Error("two games without a seed are the same")
	}
	if own := opening("--level maze.txt"); own != opening("--level maze.txt --seed 9") || own == opening("--level maze.txt --seed 0") {
		t.Error("a level's seed is not the default that --seed replaces")
	}
}

func TestInputAsPeopleSaveItReadsLikeClean(t *testing.T) {
	const clean = "up\nleft\n-\ndown\n"
	wide, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String("up\r\nleft\r\n-\r\ndown\r\n")
	if err != nil {
		t.Fatal(err)
	}
	want := succeed(t, "sim --seed 1", clean).out
	for _, input := range []string{"\uFEFFup\r\nleft\r\n\r\ndown\r\n", " UP\t\nLeft \n  \ndown", wide} {
		if got := runWith("sim --seed 1", iotest.OneByteReader(strings.NewReader(input))); got.out != want {
			t.Errorf("%q gives\n%s%s", input, got.out, got.err)
		}
	}
}

func TestABadLineIsNamedAndTheGameSoFarIsRecorded(t *testing.T) {
	sandbox(t)
	for bad, want := range map[string]string{
		"north":                      `input line 3: "north" is not up, down, left, right or -`,
		"up left":                    "input line 3: want one word for each player, which is 1, but found 2",
		strings.Repeat(" ", 100_000): "input line 3: longer than 4095 bytes",
	} {
		expectFailure(t, run("sim --record game", "up\n\n"+bad+"\n"), exitFailure, want)
		if moves := states(t, "replay game --verify", "")[0].Move; moves != 2 {
			t.Errorf("%d moves were recorded", moves)
		}
	}
}

func TestEachWordSteersItsPlayer(t *testing.T) {
	s := lastState(t, "sim --players 3 --bots 1 --seed 1", "up - down\n\n")
	if got := fmt.Sprint(s.Snakes[0].Heading, s.Snakes[1].Heading, s.Snakes[2].Heading, len(s.Snakes)); got != "upleftdown4" {
		t.Errorf("headings and snakes: %s", got)
	}
	expectFailure(t, run("sim --players 2", "up\n"), exitFailure, "which is 2, but found 1")
}

func TestDriftRotates(t *testing.T) {
	var got []string
	for _, s := range states(t, "sim --mode drift --seed 1", "left\nleft\nup\nright\n") {
		got = append(got, s.Snakes[0].Heading)
	}
	if want := []string{"down-right", "right", "up-right", "up-right", "right"}; !slices.Equal(got, want) {
		t.Errorf("headings %v, want %v", got, want)
	}
}

func TestWallsArePrintedFirstAndWhenTheyChange(t *testing.T) {
	printed := -1
	for _, s := range states(t, "sim --twist walls --autopilot --seed 1 --max-moves 200", "") {
		if s.Walls == nil {
			continue
		}
		if printed++; len(s.Walls) != printed {
			t.Fatalf("move %d has %d walls, want %d", s.Move, len(s.Walls), printed)
		}
	}
	if printed < 3 {
		t.Errorf("only %d walls were printed", printed)
	}
}

func TestExtraFields(t *testing.T) {
	sandbox(t)
	if s := lastState(t, "sim --mode rush", "\n"); s.Girth != 4 || s.Width != 117 || s.TimeLeft != 14968 {
		t.Errorf("rush: %+v", s)
	}
	if s := lastState(t, "sim --level maze.txt", ""); !slices.Equal(s.Portals, [][2]point{{{4, 1}, {1, 3}}}) {
		t.Errorf("portals: %+v", s)
	}
	if s := lastState(t, "sim --twist portal,poison --seed 1", ""); len(s.Poison) != 2 || len(s.Food) != 2 || s.FoodPairs[0] != [2]point(s.Food) {
		t.Errorf("twists: %+v", s)
	}
	game := states(t, "sim --twist bonus --autopilot --seed 1 --max-moves 200", "")
	if !slices.ContainsFunc(game, func(s state) bool { return len(s.Bonus) == 1 && len(s.Food) == 1 }) {
		t.Error("no bonus was printed beside the food")
	}
	const duel = "sim --players 2 --edges walls --seed 1"
	if s := lastState(t, duel, "up -\n\n\n\n\n"); s.Winner == nil || *s.Winner != 1 {
		t.Errorf("a win: %+v", s)
	}
	if o := succeed(t, duel, "up down\n\n\n\n\n"); !strings.HasSuffix(o.lastLine(), `"winner":null}`) {
		t.Errorf("a draw: %s", o.lastLine())
	}
}

func TestBotsAloneReadNothingAndAlwaysEnd(t *testing.T) {
	for flags, want := range map[string]string{
		"--autopilot --grid 4x4":                     `"status":"won"`,
		"--players 0 --bots 3 --grid 8x8":            `"status":"over"`,
		"--players 0 --bots 2 --twist peaceful":      `"move":960,"status":"over"`,
		"--autopilot --max-moves 7":                  `"move":7,"status":"playing"`,
		"--autopilot --grid 5x5 --twist peaceful":    `"status":`,
		"--autopilot --grid 5x5 --edges walls":       `"status":`,
		"--players 0 --bots 1 --grid 6x6 --food 100": `"status":`,
	} {
		o := runWith("sim --last --seed 1 "+flags, iotest.ErrReader(errors.New("it read")))
		if o.exit != exitOK || !strings.Contains(o.out, want) {
			t.Errorf("%s: exit %d: %s%s", flags, o.exit, o.out, o.err)
		}
	}
}

func TestTheWatchdogStopsHungerAndEndlessMeals(t *testing.T) {
	rules := sim.Classic.Rules(sim.Medium)
	rules.Grid, rules.Length, rules.MaxLength = sim.Size{W: 4, H: 4}, 1, 2
	for food, want := range map[int]string{1: "no food was eaten in 160 moves", 15: "4 foods did not fill the board"} {
		rules.Food = food
		game, err := sim.New(sim.Setup{Rules: rules, Seed: 2})
		for watch := new(match.Watchdog); err == nil && game.Move() < 1000; game.Step() {
			err = watch.Check(game)
		}
		if !errors.Is(err, match.Endless(want)) {
			t.Errorf("with %d foods: %v", food, err)
		}
	}
}

func TestSimTouchesNoSavedData(t *testing.T) {
	sandbox(t)
	succeed(t, "sim --autopilot --grid 4x4", "")
	succeed(t, "sim --level 1 --data-dir d", "up\n")
	if files, err := os.ReadDir("."); len(files) != 1 || err != nil {
		t.Errorf("the home holds %v, %v", files, err)
	}
}

func TestAMoveAllocatesNothing(t *testing.T) {
	for _, flags := range []string{"--last", "--last --record game", "--last --autopilot", ""} {
		sandbox(t)
		allocations := func(moves int) float64 {
			args := strings.Fields(fmt.Sprintf("sim --seed 1 %s --max-moves %d", flags, moves))
			input := strings.Repeat("right\n", moves)
			return testing.AllocsPerRun(2, func() { Run(args, Streams{strings.NewReader(input), io.Discard, io.Discard}, Host{}) })
		}
		// Buffers and the handling of signals make the count vary by a few.
		if few, many := allocations(100), allocations(3100); many > few+30 {
			t.Errorf("%q: %v allocations for 100 moves, and %v for 3100", flags, few, many)
		}
	}
}
