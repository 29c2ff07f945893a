package bot

import (
	"testing"

	"pgregory.net/rapid"

	"snake/sim"
)

func TestAutopilotNearlyFillsAnOddBoardAndTheGameEnds(t *testing.T) {
	for seed := range sim.Seed(10) {
		for _, edges := range []sim.Edges{sim.Walls, sim.Wrap} {
			tb := seat(t, sim.Setup{Rules: classic(9, 9, edges), Seed: seed}).play(50_000)
			if tb.Status() == sim.Playing || tb.Snake(0).Len() < 65 {
				t.Errorf("%s, seed %d: %v at length %d of 81", edges, seed, tb.Status(), tb.Snake(0).Len())
			}
		}
	}
}

func TestAutopilotLeavesFoodInABlindAlleyUnlessItWins(t *testing.T) {
	setup := drawn(
		"........####",
		".>.........*",
		"........####",
		"............")
	if tb := seat(t, setup).play(100); tb.Status() != sim.Playing || tb.Snake(0).Eaten() > 0 {
		t.Errorf("the game is %v after %d foods", tb.Status(), tb.Snake(0).Eaten())
	}
	setup.Rules.Goal = 1
	if tb := seat(t, setup).play(10); tb.Status() != sim.Won {
		t.Errorf("with one food to go the game is %v", tb.Status())
	}
}

func TestAutopilotShunsPoisonAndCatchesBonuses(t *testing.T) {
	tb := seat(t, sim.Setup{Rules: twisted(sim.PoisonTwist | sim.BonusTwist)})
	var eaten [3]int
	for tb.Snake(0).Eaten() < 41 && tb.Status() == sim.Playing {
		for _, e := range tb.play(1).Events() {
			if e.Kind == sim.Ate {
				eaten[e.Item.Kind]++
			}
		}
	}
	if eaten[sim.PoisonItem] > 0 || eaten[sim.BonusItem] < 9 {
		t.Errorf("it ate %d poisons and %d of 10 bonuses", eaten[sim.PoisonItem], eaten[sim.BonusItem])
	}
}

func TestFoodInTheFogDoesNotSteerIt(t *testing.T) {
	rules := twisted(sim.FogTwist)
	rules.Edges = sim.Walls
	const moves = 3
	foods, heads := map[sim.Cell]bool{}, map[sim.Cell]bool{}
	for seed := range sim.Seed(40) {
		tb := seat(t, sim.Setup{Rules: rules, Seed: seed})
		if food := tb.Items()[0].Cell; food.Distance(tb.Snake(0).Head()) > 3*tb.Sight()/2+moves {
			foods[food], heads[tb.play(moves).Snake(0).Head()] = true, true
		}
	}
	if len(foods) < 5 || len(heads) != 1 {
		t.Errorf("%d hidden foods drew the head to %d places", len(foods), len(heads))
	}
}

func TestAutopilotTakesOverFromAPerson(t *testing.T) {
	tb := seat(t, sim.Setup{Rules: classic(10, 10, sim.Wrap)})
	for _, turn := range []sim.Turn{sim.TurnUp, sim.TurnRight, sim.TurnDown} {
		tb.Steer(0, sim.Steer{First: turn})
		tb.Step()
	}
	mustFill(t, tb)
}

func anyRules(t *rapid.T) sim.Rules {
	rules := rapid.SampledFrom(sim.Modes()).Draw(t, "mode").Rules(rapid.SampledFrom(strengths()).Draw(t, "difficulty"))
	rules.Grid = sim.Size{W: rapid.IntRange(4, 40).Draw(t, "width"), H: rapid.IntRange(8, 40).Draw(t, "height")}
	rules.Length = rapid.IntRange(1, rules.Grid.Area()-1).Draw(t, "length")
	rules.Food = rapid.IntRange(1, sim.MaxFood).Draw(t, "food")
	rules.StrictTail = rapid.Bool().Draw(t, "strict tail")
	if rules.Mode == sim.Rush {
		return rules
	}
	rules.Edges = rapid.SampledFrom([]sim.Edges{sim.Walls, sim.Wrap}).Draw(t, "edges")
	if !rules.Diagonals {
		rules.Twists = sim.Twists(rapid.Uint8().Draw(t, "twists"))
	}
	return rules.WithSnakes(1, rapid.IntRange(0, sim.MaxSnakes-1).Draw(t, "rivals"))
}

func TestEverySteerIsOneThatTheRulesTake(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		tb := seat(t, sim.Setup{Rules: anyRules(t), Seed: sim.Seed(rapid.Uint64().Draw(t, "seed"))})
		joins := rapid.IntRange(0, 200).Draw(t, "move on which new bots join")
		for tb.Move() < 200 && tb.Status() == sim.Playing {
			if tb.Move() == joins {
				tb.crew = NewCrew(tb.Game, true)
			}
			tb.crew.Steer(tb.Game, func(seat sim.Seat, steer sim.Steer) sim.Steer {
				if taken := tb.Steer(seat, steer); taken != steer {
					t.Fatalf("seat %d steered %v, and the game took %v", seat, steer, taken)
				}
				return steer
			})
			tb.Step()
		}
	})
}
