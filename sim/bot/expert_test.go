package bot

import (
	"testing"

	"snake/sim"
)

// duel plays an expert, which changes sides from seed to seed, against a hard
// rival. The expert's every decision is made inside think.
func duel(t failer, rules sim.Rules, seed sim.Seed, think func(decide func())) (won, drawn bool) {
	game, side := seat(t, sim.Setup{Rules: rules.WithSnakes(0, 2), Seed: seed}).Game, sim.Seat(seed%2)
	expert, hard := NewRival(game, side, sim.Expert), NewRival(game, 1-side, sim.Hard)
	for game.Status() == sim.Playing {
		think(func() { game.Steer(side, expert.Steer(game)) })
		game.Steer(1-side, hard.Steer(game))
		game.Step()
	}
	winner, ok := game.Winner()
	return ok && winner == side, !ok
}

func TestTheExpertBeatsHard(t *testing.T) {
	t.Parallel()
	const games = 8
	rules, wins := classic(8, 8, sim.Walls), 0
	rules.Length = 4
	for seed := range sim.Seed(games) {
		if won, _ := duel(t, rules, seed, func(decide func()) { decide() }); won {
			wins++
		}
	}
	if wins < games*3/4 {
		t.Errorf("it won %d of %d", wins, games)
	}
}

func TestTheExpertDoesNotSeeTurnsThatAreYetToBeMade(t *testing.T) {
	t.Parallel()
	tb := seat(t, sim.Setup{Rules: classic(8, 8, sim.Walls).WithSnakes(0, 2), Seed: 1})
	for ; tb.Move() < 40 && tb.Status() == sim.Playing; tb.play(1) {
		want := NewRival(tb.Game, 1, sim.Expert).Steer(tb.Game)
		for _, turn := range []sim.Turn{sim.TurnClockwise, sim.TurnAnticlockwise} {
			turned := tb.Clone()
			turned.Steer(0, sim.Steer{First: turn, Then: turn})
			if got := NewRival(turned, 1, sim.Expert).Steer(turned); got != want {
				t.Fatalf("on move %d it answers turn %d with %v, not %v", tb.Move(), turn, got, want)
			}
		}
	}
}

func TestExpertsFeedUnderEveryKindOfRule(t *testing.T) {
	t.Parallel()
	maze := drawn(
		"......#......",
		".>....#......",
		"....1.#.1..*.",
		".>....#......",
		"......#......")
	setups := []sim.Setup{maze, {Rules: sim.Retro.Rules(sim.Hard)}, {Rules: sim.Drift.Rules(sim.Hard)}}
	for twist := range sim.AllTwists().Each() {
		setups = append(setups, sim.Setup{Rules: twisted(twist)})
	}
	for _, setup := range setups {
		setup.Rules = setup.Rules.WithSnakes(0, 2)
		setup.Rules.Difficulty = sim.Expert
		tb := seat(t, setup)
		fed := func() bool { return tb.Snake(0).Eaten()+tb.Snake(1).Eaten() > 0 }
		for tb.Move() < 200 && tb.Status() == sim.Playing && !fed() {
			tb.play(1)
		}
		if !fed() {
			t.Errorf("%s %v: no meal in %d moves, and the game is %v", setup.Rules.Mode, setup.Rules.Twists, tb.Move(), tb.Status())
		}
	}
}
