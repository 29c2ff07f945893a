package solve

import (
	"context"
	"errors"
	"math/rand/v2"
	"runtime"
	"slices"
	"strings"
	"testing"

	"snake/cmd/snake/internal/content/choice"
	"snake/cmd/snake/internal/content/level"
	"snake/sim"
)

const (
	puzzle = "version=2\npuzzle=yes\nedges=walls\n"
	field  = puzzle + ">.....\n......\n......\n.....*\n"
	stuck  = puzzle + ">....$\n......\n..+...\n......\n"
)

// setupOf lets a level have problems, as the editor's may.
func setupOf(text string) sim.Setup {
	f, _ := level.Parse("test", []byte(text))
	return f.Setup(choice.Choice{}, 1)
}

func begin(t *testing.T, text string) *sim.Game {
	t.Helper()
	g, err := sim.New(setupOf(text))
	if err != nil {
		t.Fatal(err)
	}
	return g
}

// scattered is a square map with the marks at random.
func scattered(dice *rand.Rand, side int, marks string) string {
	cells := []byte(marks + strings.Repeat(".", side*side-len(marks)))
	dice.Shuffle(len(cells), func(i, j int) { cells[i], cells[j] = cells[j], cells[i] })
	var rows []byte
	for row := range slices.Chunk(cells, side) {
		rows = append(append(rows, row...), '\n')
	}
	return string(rows)
}

// winsWithin tries every way, and remembers none.
func winsWithin(g *sim.Game, moves int) bool {
	for turn := sim.TurnUp; turn <= sim.TurnRight && moves > 0; turn++ {
		if next := g.Clone(); next.Try(turn) && winsWithin(next, moves-1) {
			return true
		}
	}
	return g.Status() == sim.Won
}

func expectWin(t *testing.T, g *sim.Game, turns []sim.Turn) {
	t.Helper()
	if slices.ContainsFunc(turns, func(turn sim.Turn) bool { return !g.Try(turn) }) || g.Status() != sim.Won {
		t.Errorf("%v ends %v on move %d", turns, g.Status(), g.Move())
	}
}

func TestNoWayIsShorterThanTheShortest(t *testing.T) {
	const most = 9
	dice, solved := rand.New(rand.NewPCG(1, 2)), 0
	twists := slices.Collect(sim.AllTwists().Each())
	for i := range 4 * len(twists) {
		text := puzzle + scattered(dice, 4, "@*"+[]string{"*#E", "$+", "aA),", "*!11", "*%H"}[i%5])
		if i%2 == 1 {
			text += "twists=" + twists[i/4].String()
		}
		g := begin(t, text)
		turns, err := Shortest(t.Context(), g, 20_000, nil)
		if err == nil && winsWithin(g, min(most, len(turns)-1)) || err != nil && winsWithin(g, most) {
			t.Errorf("got %v, %v, but there is a shorter way in\n%s", turns, err, text)
		}
		if err == nil {
			solved++
			expectWin(t, g, turns)
		}
	}
	if solved < 2*len(twists) {
		t.Errorf("only %d were solved", solved)
	}
}

func TestASearchSaysWhyItFailed(t *testing.T) {
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	for _, c := range []struct {
		ctx   context.Context
		text  string
		limit int
		want  error
	}{
		{t.Context(), stuck, MaxPositions, ErrNoSolution},
		{t.Context(), stuck, 20, ErrGaveUp},
		{t.Context(), field, 20, ErrGaveUp},
		{cancelled, field, MaxPositions, context.Canceled},
		{t.Context(), strings.Replace(field, "puzzle=yes", "rivals=1", 1), MaxPositions, ErrNotAlone},
	} {
		if turns, err := Shortest(c.ctx, begin(t, c.text), c.limit, nil); turns != nil || !errors.Is(err, c.want) {
			t.Errorf("got %v, %v, want %v", turns, err, c.want)
		}
	}
}

func TestASearchGoesOnFromWhereAGameStands(t *testing.T) {
	g, depths := begin(t, field), 0
	for left := 8; left >= 0; left-- {
		turns, err := Shortest(t.Context(), g, MaxPositions, func(p Progress) { depths = max(depths, p.Moves) })
		if err != nil || len(turns) != left || depths != 7 {
			t.Fatalf("got %v, %v at depth %d, want %d moves", turns, err, depths, left)
		} else if left > 0 {
			g.Try(turns[0])
		}
	}
}

func TestADeepSearchHoldsFewGames(t *testing.T) {
	const side = 500
	ring := "v" + strings.Repeat(".", side-1) + "\n" + strings.Repeat("."+strings.Repeat("#", side-2)+".\n", 100) + strings.Repeat(".", side-1) + "*"
	g := begin(t, puzzle+ring)
	held := func() int {
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return int(stats.HeapAlloc >> 20)
	}
	before := held()
	turns, err := Shortest(t.Context(), g, MaxPositions, func(p Progress) {
		if p.Moves == side && held() > before+8 {
			t.Errorf("it holds %d MB", held()-before)
		}
	})
	if expectWin(t, g, turns); err != nil || len(turns) != side+100 {
		t.Errorf("%d moves, %v", len(turns), err)
	}
}

func TestTheAutopilotWinsSimpleQuests(t *testing.T) {
	const room = "\n..........\n.>...a..*.\n..........\n..*.......\n..........\n..........\n"
	for _, keys := range []string{"win=clear" + room, "win=last\ngoal=60" + room, "goal=4" + room + "...#A#\n...#E#\n...###", "win=clear" + room + "...$.+\n.\n."} {
		r, err := Autopilot(t.Context(), setupOf("version=2\nedges=walls\n"+keys), 500)
		if err != nil {
			t.Fatal(err)
		} else if r.Game().Status() != sim.Won {
			t.Errorf("%q ends %v on move %d", keys, r.Game().Status(), r.Game().Move())
		}
	}
}

func TestBotsPlayAnyFurnishedLevelAsItIsReplayed(t *testing.T) {
	dice := rand.New(rand.NewPCG(3, 4))
	for i := range 120 {
		text := "version=2\n" + scattered(dice, 10, "@**##11$$+aAbB)(,'!%HEr") + "RR.PP.QQ.PP\nRR.PP.QQ.PP\n"
		setup := setupOf(text)
		r := &setup.Rules
		r.Quest, r.Goal, r.Bots = sim.Quests()[i%6], 50*(i%2), max(i%6/4, dice.IntN(3))
		r.Edges, r.Twists = []sim.Edges{sim.Wrap, sim.Walls}[dice.IntN(2)], sim.AllTwists()&sim.Twists(dice.Uint64()&dice.Uint64()&dice.Uint64())
		recorder, err := Autopilot(t.Context(), setup, 100)
		if err == nil {
			_, err = recorder.Replay().Verify()
		}
		if err != nil {
			t.Errorf("%v with %+v on\n%s", err, r, text)
		}
	}
}

func TestASearchOfAHugeBoardIsBoundedByItsWorkAndTellsOfIt(t *testing.T) {
	const limit = 20_000
	row := strings.Repeat(".", sim.MaxSide-1)
	g := begin(t, puzzle+">"+row+"\n"+strings.Repeat("."+row+"\n", sim.MaxSide-2)+row+"*\n")
	var last Progress
	_, err := Shortest(t.Context(), g, limit, func(p Progress) { last = p })
	if !errors.Is(err, ErrGaveUp) || last.Positions > limit/20 || last.Effort < limit*effortPerPosition/4 {
		t.Errorf("got %v after %+v", err, last)
	}
}
