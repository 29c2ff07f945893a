package navigate

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"snake/sim"
)

// drawn begins a walled game from a picture: # is a wall, * food, and > a start.
func drawn(t *testing.T, length int, rows ...string) *sim.Game {
	l := &sim.Level{Size: sim.Size{W: len(rows[0]), H: len(rows)}}
	for i, mark := range strings.Join(rows, "") {
		switch c := l.Size.Cell(i); mark {
		case '#':
			l.Walls = append(l.Walls, c)
		case '*':
			l.Food = append(l.Food, c)
		case '>':
			l.Starts = append(l.Starts, sim.Start{Cell: c})
		}
	}
	rules := sim.Classic.Rules(sim.Medium).WithSnakes(1, len(l.Starts)-1)
	rules.Grid, rules.Edges, rules.Length = l.Size, sim.Walls, length
	game, err := sim.New(sim.Setup{Rules: rules, Level: l})
	if err != nil {
		t.Fatal(err)
	}
	return game
}

func plan(game *sim.Game, skill Skill) []sim.Cell {
	n := New(0, skill, 1)
	n.Heading(game)
	return n.AppendPlan(nil)
}

func TestItTakesTheShortestWayRoundAWall(t *testing.T) {
	game := drawn(t, 1, "......", "...#..", "..>#*.", "...#..", "...#..", "......")
	if got := plan(game, Skill{Foresight: FullForesight}); len(got) != 6 || got[5] != (sim.Cell{X: 4, Y: 2}) || got[0].Y != 1 {
		t.Errorf("it means to go by %v", got)
	}
}

func TestOnlyForesightKeepsItOutOfABlindAlley(t *testing.T) {
	game, bait := drawn(t, 3, "........", "...#####", "..>.*...", "...#####", "........"), sim.Cell{X: 4, Y: 2}
	if !slices.Contains(plan(game, Skill{Foresight: 2}), bait) || slices.Contains(plan(game, Skill{Foresight: FullForesight}), bait) {
		t.Error("it should go for the food with a short sight, and not with a long one")
	}
}

func TestItKeepsOffACellThatAnotherHeadCanEnter(t *testing.T) {
	game := drawn(t, 1, "........", "........", "..>*....", "...>....", "........")
	if got := New(0, Skill{Foresight: 10}, 1).Heading(game); got == sim.Right {
		t.Errorf("it heads %v", got)
	}
}

func TestATailsCellOpensWhenTheTailHasLeft(t *testing.T) {
	game := drawn(t, 4, "*.....", "......", "...>..", "......")
	ground := newTerrain(game, 10)
	ground.survey(game, 0, 10)
	for i, clears := range []int{4, 3, 2, 1} {
		if c := game.Snake(0).Segment(i).Cell; !ground.underBody(c, clears-1) || ground.underBody(c, clears) {
			t.Errorf("segment %d does not clear on step %d", i, clears)
		}
	}
}

func TestACellMapAgreesWithAMapAndClears(t *testing.T) {
	dice, ours := rand.New(rand.NewPCG(1, 1)), newCellMap[int](200)
	for range 20 {
		ours.clear()
		want := map[key]int{}
		for i := range 200 {
			k := key(dice.IntN(400))
			ours.set(k, i)
			want[k] = i
		}
		for k := range key(400) {
			value, found := ours.get(k)
			if wanted, ok := want[k]; value != wanted || found != ok {
				t.Fatalf("key %d has %d, %v; want %d, %v", k, value, found, wanted, ok)
			}
		}
	}
}
