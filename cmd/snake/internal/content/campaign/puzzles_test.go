package campaign

import (
	"math"
	"slices"
	"testing"

	"snake/cmd/snake/internal/content/level"
	"snake/cmd/snake/internal/content/solve"
	"snake/sim"
)

// quickSearch is about a third of a second; see BenchmarkSolvePuzzles.
const quickSearch = 100_000

func TestParIsTheShortestSolution(t *testing.T) {
	for _, stage := range Puzzles.Stages() {
		f, g := stage.File, newGame(t, stage.Setup())
		turns, err := solve.Shortest(t.Context(), g, quickSearch, nil)
		for _, turn := range turns {
			g.Try(turn)
		}
		if err != nil || len(turns) != f.Par || f.Stars(g.Move(), g.Snake(0).Eaten()) != level.MaxStars {
			t.Errorf("%s has par %d, and takes %d moves: %v", stage.ID, f.Par, len(turns), err)
		}
		if size := f.Level.Size; !bool(f.Puzzle) || f.Hint == "" || f.World == "" || f.Edges == "" || f.Quest() != sim.Exit || size.W > 14 || size.H > 10 {
			t.Errorf("%s lacks a key or an exit, or is not small", stage.ID)
		}
	}
}

func TestTheLastNinePuzzlesAreEachTwiceAsLongAsAnyOfTheFirstNine(t *testing.T) {
	stages, byPar := Puzzles.Stages(), func(a, b Stage) int { return a.File.Par - b.File.Par }
	first, last := slices.MaxFunc(stages[:9], byPar), slices.MinFunc(stages[len(stages)-9:], byPar)
	if last.File.Par < 2*first.File.Par {
		t.Errorf("%s takes %d moves, and %s %d", first.ID, first.File.Par, last.ID, last.File.Par)
	}
}

func TestHeadingForTheNearestFoodSolvesOnlyThePuzzlesThatTeach(t *testing.T) {
	const teaching = 3
	for _, stage := range Puzzles.Stages() {
		solved := false
		for _, roundBodies := range [...]bool{false, true} {
			solved = solved || greedWins(newGame(t, stage.Setup()), roundBodies, map[uint64]bool{})
		}
		if solved && stage.Number > teaching || !solved && stage.Number == 1 {
			t.Errorf("%s: solved by greed is %v", stage.ID, solved)
		}
	}
}

// greedWins tries every way of always taking a step that leaves least way to something tempting.
func greedWins(g *sim.Game, roundBodies bool, seen map[uint64]bool) bool {
	if g.Status() == sim.Won || seen[g.Position()] {
		return g.Status() == sim.Won
	}
	seen[g.Position()] = true
	var best []*sim.Game
	least := math.MaxInt
	for _, h := range straight {
		to, _ := g.Board().Next(g.Snake(0).Head(), h)
		if next := g.Clone(); next.Try(sim.TurnTo(h)) {
			if steps := stepsToTreat(g, to, roundBodies); steps < least {
				best, least = []*sim.Game{next}, steps
			} else if steps == least && steps < math.MaxInt {
				best = append(best, next)
			}
		}
	}
	return slices.ContainsFunc(best, func(next *sim.Game) bool { return greedWins(next, roundBodies, seen) })
}

func stepsToTreat(g *sim.Game, from sim.Cell, roundBodies bool) int {
	steps, cells := map[sim.Cell]int{from: 0}, []sim.Cell{from}
	for i := 0; i < len(cells); i++ {
		if at := slices.IndexFunc(g.Items(), func(item sim.Item) bool { return item.Cell == cells[i] }); at >= 0 && g.Items()[at].Tempting() {
			return steps[cells[i]]
		} else if at >= 0 && g.Items()[at].Solid() {
			continue
		}
		for _, h := range straight {
			to, open := g.Board().Next(cells[i], h)
			if _, known := steps[to]; open && !known && (!roundBodies || g.Board().At(to) != sim.BodyTile) {
				steps[to], cells = steps[cells[i]]+1, append(cells, to)
			}
		}
	}
	return math.MaxInt
}

func BenchmarkSolvePuzzles(b *testing.B) {
	for _, stage := range Puzzles.Stages() {
		b.Run(string(stage.ID), func(b *testing.B) {
			g, _ := sim.New(stage.Setup())
			for b.Loop() {
				if _, err := solve.Shortest(b.Context(), g, quickSearch, nil); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
