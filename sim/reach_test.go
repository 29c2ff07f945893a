package sim

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

// nextBite tries every way of playing, and knows nothing of surveys. It returns the game after the
// first bite that can be had. With none, it reports whether the snake could live on all the same.
func nextBite(from *Game) (fed *Game, stranded bool) {
	const mostPositions = 4000
	seen, games := map[uint64]bool{from.Position(): true}, []*Game{from}
	for i := 0; i < len(games) && len(games) < mostPositions; i++ {
		for _, turn := range [...]Turn{NoTurn, TurnClockwise, TurnAnticlockwise} {
			g := games[i].Clone()
			g.Steer(0, Steer{First: turn})
			g.Step()
			if g.snakes[0].eaten > from.snakes[0].eaten {
				return g, false
			}
			if g.status == Playing && !seen[g.Position()] {
				seen[g.Position()], games = true, append(games, g)
			}
		}
	}
	return nil, len(games) < mostPositions && survives(from, len(games)+1, map[[2]uint64]bool{})
}

func survives(from *Game, moves int, tried map[[2]uint64]bool) bool {
	key := [2]uint64{from.Position(), uint64(moves)}
	if from.status != Playing || moves == 0 || tried[key] {
		return from.status == Playing && moves == 0
	}
	tried[key] = true
	return slices.ContainsFunc([]Turn{NoTurn, TurnClockwise, TurnAnticlockwise}, func(turn Turn) bool {
		g := from.Clone()
		g.Steer(0, Steer{First: turn})
		g.Step()
		return survives(g, moves-1, tried)
	})
}

// strandedWithin reports whether, within so many bites, a snake that could live on can get no food.
func strandedWithin(g *Game, bites int) (stranded bool) {
	for ; bites > 0 && g != nil && g.status == Playing; bites-- {
		g, stranded = nextBite(g)
	}
	return stranded
}

func mirrored(grid Size, edges Edges, seed Seed) Setup {
	r := twisted(MirrorTwist)
	r.Grid, r.Edges, r.MaxLength = grid, edges, 3
	return Setup{Rules: r, Seed: seed}
}

func behindAnExit(seed Seed) Setup {
	setup := quest(Exit, 3, ".....#..", "..>..E..", ".....#..", ".....#..")
	setup.Seed = seed
	return setup
}

func TestFoodComesOnlyWhereItCanBeReached(t *testing.T) {
	for name, setupFor := range map[string]func(Seed) Setup{
		"a walled mirror of odd sides": func(seed Seed) Setup { return mirrored(Size{25, 17}, Walls, seed) },
		"a mirror whose heads meet":    func(seed Seed) Setup { return mirrored(Size{9, 9}, Wrap, seed) },
		"a room behind a shut exit":    behindAnExit,
		"a door with no key": func(seed Seed) Setup {
			setup := quest(Eat, 9, ".....#..", "..>..A..", ".....#..", ".....#..")
			setup.Seed = seed
			return setup
		},
		"a room with no way back": func(seed Seed) Setup {
			setup := quest(Eat, 9, "....#...", "..>.)...", "....#...", "....#...")
			setup.Seed = seed
			return setup
		},
	} {
		strandedBefore := 0
		for seed := range Seed(20) {
			setup := setupFor(seed)
			if strandedWithin(begin(t, setup), 3) {
				t.Errorf("%s strands the food with seed %d", name, seed)
			}
			setup.Rules.Version = reachSince - 1
			if strandedWithin(begin(t, setup), 3) {
				strandedBefore++
			}
		}
		if strandedBefore == 0 {
			t.Errorf("%s does not show the fault under the older rules, which must stay as they were", name)
		}
	}
}

func anyHinderedSetup(t *rapid.T) Setup {
	size := Size{rapid.IntRange(5, 9).Draw(t, "w"), rapid.IntRange(5, 9).Draw(t, "h")}
	setup := Setup{Rules: classic()}
	setup.Rules.Grid, setup.Rules.Twists = size, MirrorTwist
	if rapid.Bool().Draw(t, "level") {
		marks := []byte(strings.Repeat(".", size.Area()))
		for _, at := range rapid.SliceOfN(rapid.IntRange(0, size.Area()-1), 1, size.Area()/3).Draw(t, "cells") {
			marks[at] = rapid.SampledFrom([]byte("####EEAABab$)(,H%")).Draw(t, "mark")
		}
		marks[size.Index(Cell{1, 1})], marks[size.Area()-1] = '>', 'E'
		var rows []string
		for row := range slices.Chunk(marks, size.W) {
			rows = append(rows, string(row))
		}
		setup = quest(Exit, 99, rows...)
		setup.Rules.Twists = MirrorTwist & Twists(rapid.Uint32().Draw(t, "mirror"))
	}
	// A trail, thorns and arrows are obstacles that the player makes, and can be shut in by.
	twists := slices.Collect((AllTwists() &^ (TrailTwist | ThornsTwist | ArrowsTwist)).Each())
	for _, twist := range rapid.SliceOfN(rapid.SampledFrom(twists), 0, 2).Draw(t, "twists") {
		setup.Rules.Twists |= twist
	}
	setup.Rules.Edges = rapid.SampledFrom([]Edges{Wrap, Walls}).Draw(t, "edges")
	setup.Rules.Length, setup.Rules.MaxLength, setup.Seed = 2, 2, Seed(rapid.Uint16().Draw(t, "seed"))
	return setup
}

func TestNewFoodCanBeReachedWhateverTheTwistsPiecesAndGrid(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g, err := New(anyHinderedSetup(t))
		if err != nil && !strings.Contains(err.Error(), "no way to win") {
			t.Fatal(err)
		}
		if strandedWithin(g, 6) {
			t.Fatalf("the food is out of reach under version %d, with %v", g.Rules().Version, g.Rules().Twists)
		}
	})
}

func TestOnlySetupsThatCouldStrandFoodGetTheNewVersion(t *testing.T) {
	withTwin := mirrored(Size{24, 16}, Wrap, 1)
	withTwin.Rules.Twists |= TwinTwist
	for name, c := range map[string]struct {
		setup Setup
		want  Version
	}{
		"no twist on an odd grid":   {Setup{Rules: func(r Rules) Rules { r.Grid = Size{9, 9}; return r }(classic())}, 1},
		"the usual mirror":          {mirrored(Size{24, 16}, Wrap, 1), 2},
		"a walled even mirror":      {mirrored(Size{24, 16}, Walls, 1), 2},
		"an exit in the wall":       {quest(Exit, 3, ".......E", "..>....."), 3},
		"a door and its key":        {quest(Eat, 3, "a...#...", "..>.A...", "....#...", "....#..."), 3},
		"an arrow with a way round": {quest(Eat, 3, "........", "........", "..>.)...", "........", "........"), 3},
		"no new food":               {quest(Exit, 0, "*....#..", "..>..E..", ".....#..", ".....#.."), 3},
		"an odd mirror":             {mirrored(Size{9, 9}, Wrap, 1), 4},
		"a mirror that bites turn":  {withTwin, 4},
		"a room behind the exit":    {behindAnExit(1), 4},
	} {
		expect(t, name, begin(t, c.setup).Rules().Version, c.want)
		expect(t, name+", stamped twice", c.setup.Stamped().Stamped().Rules.Version, c.want)
	}
}

func TestOnAWalledBoardADoubleStartsHalfATurnRoundTheCentre(t *testing.T) {
	for _, grid := range []Size{{25, 17}, {24, 17}, {25, 16}, {24, 16}} {
		g := begin(t, mirrored(grid, Walls, 1))
		expect(t, grid.String(), g.Snake(1).Head(), grid.mirror(g.Snake(0).Head()))
	}
}

func TestNewFoodKeepsOutOfDeadEnds(t *testing.T) {
	for seed := range Seed(40) {
		setup := quest(Exit, 3, "........E.", "..>.######", "....#.....", "....#.....")
		setup.Seed = seed
		if food := itemsOf(begin(t, setup), FoodItem)[0].Cell; food.X > 3 {
			t.Errorf("with seed %d the food is at %v", seed, food)
		}
	}
}

func TestALevelsOwnFoodStaysUnlessItIsOutOfReach(t *testing.T) {
	g := begin(t, quest(Exit, 3, "....#.#*", "..>.$.E.", "....#*#.", "....###."))
	expect(t, "the foods, where a box leaves doubt", itemsOf(g, FoodItem)[1].Cell, Cell{5, 2})
	g = begin(t, quest(Exit, 3, ".....#.*", "..>..E..", ".....#..", ".....#.."))
	expect(t, "the food is on this side of the exit", itemsOf(g, FoodItem)[0].Cell.X < 5, true)
}

func TestABoardIsFullWithoutTheCellThatNoHeadCanEnter(t *testing.T) {
	g := begin(t, mirrored(Size{9, 9}, Walls, 1))
	serve(g, Cell{4, 4})
	for g.board.free.count > 0 {
		g.board.fill(g.anyFreeCell(), bodyFlag)
	}
	g.finishMove()
	expect(t, "status", g.Status(), Won)
}

func TestAQuestThatADoubleMakesImpossibleIsRefused(t *testing.T) {
	for middle, refused := range map[string]bool{"....E....": true, "...E.....": false, "E...*....": true, ".).#E#.(.": true} {
		setup := quest(Exit, 0, "..>.....*", ".........", middle, ".........", ".........")
		setup.Rules.Twists = MirrorTwist
		_, err := New(setup)
		expect(t, middle, err != nil && strings.Contains(err.Error(), "no way to win"), refused)
		setup.Rules.Version = reachSince - 1
		begin(t, setup) // as a released replay must
	}
}
