package assist

import (
	"testing"

	"snake/cmd/snake/internal/content/campaign"
	"snake/gfx/quad"
	"snake/sim"
	"snake/sim/bot"
)

func start(t *testing.T, mode sim.Mode, seed sim.Seed, alter func(*sim.Rules)) *sim.Game {
	setup := sim.Setup{Rules: mode.Rules(sim.Medium), Seed: seed}
	alter(&setup.Rules)
	game, err := sim.New(setup)
	if err != nil {
		t.Fatal(err)
	}
	return game
}

func TestAFollowerReachesADiagonalPointWithOneTurn(t *testing.T) {
	for _, mode := range []sim.Mode{sim.Classic, sim.Drift, sim.Rush} {
		game, turns := start(t, mode, 1, func(*sim.Rules) {}), 0
		head := game.Snake(0).Head()
		goal := sim.Cell{X: head.X + 7, Y: head.Y + 5}
		var f Follower
		for game.Snake(0).Head() != goal && game.Move() < 20 {
			turn := f.Turn(game, 0, offset(game.Snake(0).Head(), goal))
			if turn != sim.NoTurn {
				turns++
			}
			game.Steer(0, sim.Steer{First: turn})
			game.Step()
		}
		if turns != 1 || game.Snake(0).Head() != goal {
			t.Errorf("%s turned %d times, and is at %v, not %v", mode, turns, game.Snake(0).Head(), goal)
		}
	}
}

func TestAPointerThatRestsOnTheHeadKillsNoSnake(t *testing.T) {
	for _, mode := range []sim.Mode{sim.Classic, sim.Drift} {
		for _, edges := range []sim.Edges{sim.Wrap, sim.Walls} {
			for _, length := range []int{3, 5, 12, 30, 60} {
				game := start(t, mode, sim.Seed(length), func(r *sim.Rules) { r.Edges, r.Length, r.GrowIn = edges, length, true })
				var f Follower
				for rest := game.Snake(0).Head(); game.Move() < 300 && game.Snake(0).Alive(); game.Step() {
					game.Steer(0, sim.Steer{First: f.Turn(game, 0, offset(game.Snake(0).Head(), rest))})
				}
				if !game.Snake(0).Alive() {
					t.Errorf("%s, %s, %d long: %v on move %d", mode, edges, length, game.Snake(0).Crash(), game.Move())
				}
			}
		}
	}
}

func TestAClickTurnsToItsSideAndNeverReverses(t *testing.T) {
	game := start(t, sim.Classic, 1, func(*sim.Rules) {})
	for at, want := range map[quad.Vec]sim.Turn{
		{X: 9, Y: 1}: sim.NoTurn, {}: sim.NoTurn, {X: 2, Y: -2}: sim.TurnAnticlockwise, {X: -5, Y: 1}: sim.TurnClockwise, {X: -5, Y: -0.1}: sim.TurnAnticlockwise,
	} {
		if got := Towards(game, 0, at); got != want {
			t.Errorf("a click at %v gives turn %d, want %d", at, got, want)
		}
	}
}

// The player here presses whenever the road turns, and has no say in the side.
func TestTheOneSwitchCanEatOnEveryLevelAndInEveryMode(t *testing.T) {
	var setups []sim.Setup
	for _, stage := range campaign.Levels.Stages() {
		setups = append(setups, stage.Setup())
	}
	for _, mode := range sim.Modes() {
		setups = append(setups, sim.Setup{Rules: mode.Rules(sim.Medium), Seed: 1})
	}
	for i, setup := range setups {
		game, _ := sim.New(setup)
		road, guide := bot.NewGuide(0), new(Guide)
		for ; game.Status() == sim.Playing && game.Snake(0).Eaten() < 3 && game.Move() < 2000; game.Step() {
			side := guide.Side(game, 0)
			if road.Steer(game).First != sim.NoTurn {
				game.Steer(0, sim.Steer{First: side})
			}
		}
		if game.Snake(0).Eaten() < 3 && game.Status() != sim.Won {
			t.Errorf("game %d: %d foods in %d moves", i+1, game.Snake(0).Eaten(), game.Move())
		}
	}
}
