package battle_test

import (
	"reflect"
	"slices"
	"testing"

	"snake/sim"
	"snake/sim/battle"
)

// The turns that Battlesnake's own rules decided are checked in content/battlegame, which reads their JSON.

func TestTheUsualStartHasFixedSeatsAndAFoodForEach(t *testing.T) {
	for seed := range sim.Seed(50) {
		g, err := battle.New(battle.Usual(battle.Standard), 4, seed)
		if err != nil || g.Validate() != nil || len(g.Food) != 5 || !slices.Contains(g.Food, sim.Cell{X: 5, Y: 5}) {
			t.Fatalf("seed %d: %+v, %v", seed, g, err)
		}
		corners := 0
		for _, s := range g.Snakes {
			head := s.Body[0]
			fed := slices.ContainsFunc(g.Food, func(c sim.Cell) bool { return (c.X-head.X)*(c.X-head.X) == 1 && (c.Y-head.Y)*(c.Y-head.Y) == 1 })
			if !fed || head.X%4 != 1 || head.Y%4 != 1 || !slices.Equal(s.Body, []sim.Cell{head, head, head}) {
				t.Errorf("seed %d: %v among %v", seed, s.Body, g.Food)
			}
			if head.X != 5 && head.Y != 5 {
				corners++
			}
		}
		if corners%4 != 0 {
			t.Errorf("seed %d mixes the two groups of seats", seed)
		}
	}
}

// circling keeps a lone snake alive on four cells.
func circling(rules battle.Rules, seed sim.Seed, turns int) *battle.Game {
	g, _ := battle.New(rules, 1, seed)
	for range turns {
		g.Snakes[0] = battle.Snake{Body: []sim.Cell{{X: 5, Y: 5}}, Health: battle.FullHealth}
		g.Step(battle.Moves{sim.Up})
	}
	return g
}

func TestFoodAppearsOnAboutFifteenTurnsInAHundred(t *testing.T) {
	foods := 0
	for seed := range sim.Seed(40) {
		foods += len(circling(battle.Usual(battle.Solo), seed, 100).Food) - 2
	}
	if foods < 520 || foods > 680 {
		t.Errorf("%d foods in 4,000 turns", foods)
	}
}

func TestRoyaleGivesOneLineToHazardsEveryTwentyFiveTurns(t *testing.T) {
	for turns, want := range map[int][]int{24: {0}, 25: {11}, 49: {11}, 50: {21, 22}} {
		if got := len(circling(battle.Usual(battle.Royale), 1, turns).Hazards); !slices.Contains(want, got) {
			t.Errorf("%d hazards after %d turns", got, turns)
		}
	}
}

func TestASeedDecidesTheGame(t *testing.T) {
	rules := battle.Usual(battle.Royale)
	if !reflect.DeepEqual(circling(rules, 1, 80), circling(rules, 1, 80)) || reflect.DeepEqual(circling(rules, 1, 80).Food, circling(rules, 2, 80).Food) {
		t.Error("the seed does not decide the food")
	}
}
