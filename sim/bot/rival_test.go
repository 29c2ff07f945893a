package bot

import (
	"testing"

	"snake/sim"
)

func strengths() []sim.Difficulty { return []sim.Difficulty{sim.Easy, sim.Medium, sim.Hard} }

// duels plays each seed from both sides. A draw is not a win.
func duels(t failer, rules sim.Rules, strong, weak sim.Difficulty, games int) (wins, draws int) {
	for i := range games {
		seed, side := sim.Seed(i/2), sim.Seat(i%2)
		game := seat(t, sim.Setup{Rules: rules.WithSnakes(0, 2), Seed: seed}).Game
		a, b := NewRival(game, side, strong), NewRival(game, 1-side, weak)
		for game.Status() == sim.Playing {
			game.Steer(side, a.Steer(game))
			game.Steer(1-side, b.Steer(game))
			game.Step()
		}
		if winner, ok := game.Winner(); !ok {
			draws++
		} else if winner == side {
			wins++
		}
	}
	return wins, draws
}

func TestEachStrengthBeatsTheOneBelow(t *testing.T) {
	t.Parallel()
	const games = 200
	for i, strong := range strengths()[1:] {
		if wins, _ := duels(t, sim.Classic.Rules(strong), strong, strengths()[i], games); 10*wins < 7*games {
			t.Errorf("%s won %d of %d against %s", strong, wins, games, strengths()[i])
		}
	}
}

// BenchmarkDuels gives the same figures for more boards.
func BenchmarkDuels(b *testing.B) {
	boards := []namedRules{{"wrap", classic(24, 16, sim.Wrap)}, {"walls", classic(24, 16, sim.Walls)}, {"drift", sim.Drift.Rules(sim.Medium)}}
	for _, board := range boards {
		for i, strong := range strengths()[1:] {
			b.Run(board.name+"/"+string(strong), func(b *testing.B) {
				for b.Loop() {
					wins, draws := duels(b, board.rules, strong, strengths()[i], 200)
					b.ReportMetric(float64(wins), "wins")
					b.ReportMetric(float64(draws), "draws")
				}
			})
		}
	}
}

func TestRivalsFeedUnderEveryKindOfRule(t *testing.T) {
	games := []sim.Rules{classic(24, 16, sim.Walls), sim.Retro.Rules(sim.Medium), sim.Drift.Rules(sim.Medium)}
	for twist := range sim.AllTwists().Each() {
		games = append(games, twisted(twist))
	}
	const seeds = 4
	for _, rules := range games {
		for i, strength := range strengths() {
			rules.Difficulty, rules.Goal = strength, []int{5, 15, 30}[i]
			if rules.Twists.Has(sim.MirrorTwist | sim.ThornsTwist | sim.TrailTwist) { // which leave far less room
				rules.Goal = []int{3, 6, 10}[i]
			}
			won := 0
			for seed := range sim.Seed(seeds) {
				if seat(t, sim.Setup{Rules: rules.WithSnakes(0, 1), Seed: seed}).play(3000).Status() == sim.Won {
					won++
				}
			}
			if won < []int{2, 3, 4}[i] {
				t.Errorf("%s ate %d foods in only %d of %d games of %s %v", strength, rules.Goal, won, seeds, rules.Mode, rules.Twists)
			}
		}
	}
}

func TestRivalsGoThroughPortals(t *testing.T) {
	setup := drawn(
		"......#......",
		"......#......",
		".>..1.#.1..*.",
		"......#......",
		"......#......")
	setup.Rules = setup.Rules.WithSnakes(0, 1)
	for _, setup.Rules.Difficulty = range strengths() {
		if tb := seat(t, setup).play(5); tb.Snake(0).Eaten() != 1 {
			t.Errorf("%s is at %v, and has not eaten", setup.Rules.Difficulty, tb.Snake(0).Head())
		}
	}
}

// The snake that runs straight along the wall stands for a person. It would
// crash of its own accord on its thirtieth move.
func TestOnlyTheHardRivalCutsOff(t *testing.T) {
	setup := drawn(
		".>.............................",
		"...............................",
		".....>.........................",
		"...............................",
		"...............................",
		"...............................",
		"*..............................")
	setup.Rules.Length = 10
	setup.Rules = setup.Rules.WithSnakes(1, 1)
	for _, strength := range strengths() {
		game := seat(t, setup).Game
		rival := NewRival(game, 1, strength)
		for game.Status() == sim.Playing {
			game.Steer(1, rival.Steer(game))
			game.Step()
		}
		if cause := game.Snake(0).Crash().Cause; (cause == sim.HitSnake) != (strength == sim.Hard) {
			t.Errorf("against %s the person's crash is: %v", strength, cause)
		}
	}
}
