package bot_test

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"snake/sim"
	"snake/sim/bot"
)

func suddenDeath(mode sim.Mode, strength sim.Difficulty, seed sim.Seed) sim.Setup {
	rules := mode.Rules(strength).WithSnakes(0, 2)
	rules.SuddenDeath = true
	return sim.Setup{Rules: rules, Seed: seed}
}

// fight plays a round, and checks after each move that the closed rings hold no head and no item, and that a clone keeps step.
func fight(t *testing.T, setup sim.Setup) *sim.Game {
	t.Helper()
	game, err := sim.New(setup)
	if err != nil {
		t.Fatal(err)
	}
	crew, board, clone := bot.NewCrew(game, true), game.Board(), new(sim.Game)
	for game.Status() == sim.Playing {
		crew.Steer(game, game.Steer)
		_, warned := game.NextRing()
		before := board.ClosedRings()
		clone.CopyFrom(game)
		clone.Step()
		game.Step()
		if clone.Hash() != game.Hash() || board.ClosedRings() > before && !warned {
			t.Fatalf("%v, move %d: the clone differs, or a ring closed with no warning", setup.Rules.Twists, game.Move())
		}
		for seat := range game.Seats() {
			if s := game.Snake(seat); s.Alive() && board.Closed(s.Head()) {
				t.Fatalf("%v: snake %d lives in a closed ring", setup.Rules.Twists, seat)
			}
		}
		if slices.ContainsFunc(game.Items(), func(item sim.Item) bool { return board.At(item.Cell) != sim.ItemTile }) {
			t.Fatalf("%v: an item is buried", setup.Rules.Twists)
		}
	}
	return game
}

func TestSuddenDeathEndsARoundBeforeTheClockAndBotsKeepAheadOfIt(t *testing.T) {
	for _, mode := range []sim.Mode{sim.Classic, sim.Retro, sim.Drift} {
		deepest := 0
		for seed := range sim.Seed(4) {
			game := fight(t, suddenDeath(mode, sim.Hard, seed))
			deepest = max(deepest, game.Board().ClosedRings())
			if game.TimeLeft() == 0 {
				t.Errorf("%v, seed %d: ended on the clock", mode, seed)
			}
		}
		if deepest < 3 {
			t.Errorf("%v: no round lasted beyond ring %d", mode, deepest)
		}
	}
}

func TestSuddenDeathGoesWithEveryTwistAndOnALevel(t *testing.T) {
	for twist := range sim.AllTwists().Each() {
		setup := suddenDeath(sim.Classic, sim.Medium, 1)
		setup.Rules.Twists, setup.Rules.Food = twist|sim.PeacefulTwist, 4
		setup.Level = &sim.Level{
			Size: setup.Rules.Grid, Walls: []sim.Cell{{X: 1, Y: 1}}, Portals: []sim.Portal{{A: sim.Cell{X: 0, Y: 5}, B: sim.Cell{X: 9, Y: 7}}},
			Starts: []sim.Start{{Cell: sim.Cell{X: 5, Y: 3}}, {Cell: sim.Cell{X: 5, Y: 12}}},
		}
		fight(t, setup)
	}
}

func TestOnlyARoundWithSuddenDeathIsStampedWithIt(t *testing.T) {
	on := suddenDeath(sim.Classic, sim.Medium, 1).Rules
	off, old, alone := on, on, on
	off.SuddenDeath, old.Version, alone.Bots = false, 3, 1
	if stamped := on.Stamped(); stamped.Version != 4 || !stamped.SuddenDeath {
		t.Errorf("stamped as %+v", stamped)
	}
	for _, rules := range []sim.Rules{off, old, alone} {
		spelled, _ := json.Marshal(rules.Stamped())
		if rules.Stamped().Version != 1 || strings.Contains(string(spelled), "sudden") {
			t.Errorf("stamped as %s", spelled)
		}
	}
}

func TestWhoeverIsRunIntoIsBlamed(t *testing.T) {
	for cause, second := range map[sim.Cause]sim.Start{
		sim.HitSnake: {Cell: sim.Cell{X: 8, Y: 4}, Heading: sim.Down},
		sim.HeadOn:   {Cell: sim.Cell{X: 11, Y: 5}, Heading: sim.Left},
	} {
		setup := suddenDeath(sim.Classic, sim.Medium, 1)
		setup.Level = &sim.Level{Size: setup.Rules.Grid, Starts: []sim.Start{{Cell: sim.Cell{X: 5, Y: 5}}, second}}
		game, err := sim.New(setup)
		if err != nil {
			t.Fatal(err)
		}
		for game.Status() == sim.Playing {
			game.Step()
		}
		s := game.Snake(0)
		if culprit, ok := s.CutOffBy(); !ok || culprit != 1 || s.Crash().Cause != cause {
			t.Errorf("%v, by %d (%v), want %v by 1", s.Crash().Cause, culprit, ok, cause)
		}
	}
}
