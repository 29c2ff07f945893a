package bot

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"snake/sim"
)

// mustFill allows the moves that a fixed circuit would take at worst.
func mustFill(t failer, tb *table) {
	area := tb.Rules().Grid.Area()
	if tb.play(area * area); tb.Status() != sim.Won {
		t.Fatal("at length", tb.Snake(0).Len(), "after", tb.Move(), "moves the game is", tb.Status(), tb.Setup())
	}
}

// evenBoard draws a game that the autopilot promises to win.
func evenBoard(t *rapid.T) sim.Setup {
	w, h := 2*rapid.IntRange(2, 8).Draw(t, "half a side"), rapid.IntRange(4, 15).Draw(t, "side")
	if rapid.Bool().Draw(t, "turned") {
		w, h = h, w
	}
	rules := classic(w, h, rapid.SampledFrom([]sim.Edges{sim.Walls, sim.Wrap}).Draw(t, "edges"))
	longest := w/2 + 1
	if rules.Edges == sim.Wrap && h%2 == 0 {
		longest = w*h - 1
	}
	rules.Length = rapid.IntRange(1, longest).Draw(t, "length")
	rules.Food = rapid.OneOf(rapid.Just(1), rapid.IntRange(2, sim.MaxFood)).Draw(t, "food")
	rules.StrictTail = rapid.Bool().Draw(t, "strict tail")
	return sim.Setup{Rules: rules, Seed: sim.Seed(rapid.Uint64().Draw(t, "seed"))}
}

func TestAutopilotFillsAnyOpenBoardWithAnEvenSide(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) { mustFill(t, seat(t, evenBoard(t))) })
}

func TestAutopilotFillsABoardThatItJoinsInMidGame(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		tb := seat(t, evenBoard(t))
		for range 20 {
			tb.play(rapid.IntRange(1, tb.Rules().Grid.Area()).Draw(t, "moves"))
			tb.crew = NewCrew(tb.Game, true)
		}
		mustFill(t, tb)
	})
}

func TestAutopilotFillsEverySmallBoard(t *testing.T) {
	for i := range 6 * 6 {
		for _, edges := range []sim.Edges{sim.Walls, sim.Wrap} {
			rules := classic(4+i%6, 4+i/6, edges)
			rules.StrictTail = true
			for rules.Length = 1; rules.Length <= 3 && rules.Grid.Area()%2 == 0; rules.Length++ {
				mustFill(t, seat(t, sim.Setup{Rules: rules, Seed: sim.Seed(i)}))
			}
		}
	}
}

func TestAutopilotUnwindsAStartOfSeveralRows(t *testing.T) {
	for _, size := range []sim.Size{{W: 12, H: 12}, {W: 12, H: 14}, {W: 11, H: 12}, {W: 11, H: 14}, {W: 12, H: 13}, {W: 12, H: 11}} {
		rules := classic(size.W, size.H, sim.Walls)
		rules.StrictTail = true
		for rules.Length = size.W / 2; rules.Length <= size.Area()/2-size.W; rules.Length += 5 {
			tb := seat(t, sim.Setup{Rules: rules, Seed: sim.Seed(rules.Length)}).play(rules.Length / 2)
			tb.crew = NewCrew(tb.Game, true)
			mustFill(t, tb)
		}
	}
}

func TestAutopilotFillsABoardTooLargeToSearch(t *testing.T) {
	rules := classic(66, 63, sim.Walls)
	rules.StrictTail = true
	mustFill(t, seat(t, sim.Setup{Rules: rules}))
}

// BenchmarkRecord gives the full figures.
func TestAutopilotBeatsTheRecord(t *testing.T) {
	t.Parallel()
	const games, target = 4, 45_000
	moves := 0
	for seed := range sim.Seed(games) {
		tb := seat(t, sim.Setup{Rules: recordRules(), Seed: seed})
		mustFill(t, tb)
		moves += tb.Move()
	}
	if moves/games > target {
		t.Errorf("a mean of %d moves, want at most %d", moves/games, target)
	}
}

func TestThePlanStartsWithTheNextMoveAndLeadsToFood(t *testing.T) {
	for _, rules := range []sim.Rules{recordRules(), classic(15, 15, sim.Walls), twisted(sim.WallsTwist)} {
		tb := seat(t, sim.Setup{Rules: rules})
		for range 100 {
			tb.steer()
			plan := slices.Clone(tb.crew.Plan())
			if len(plan) == 0 || tb.Board().At(plan[len(plan)-1]) != sim.ItemTile {
				t.Fatalf("%v: the plan %v does not end at food", rules.Grid, plan)
			}
			if tb.Step(); tb.Snake(0).Head() != plan[0] {
				t.Fatalf("%v: the head went to %v, and the plan was %v", rules.Grid, tb.Snake(0).Head(), plan)
			}
		}
	}
}
