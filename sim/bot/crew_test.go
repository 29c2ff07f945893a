package bot

import (
	"slices"
	"testing"

	"snake/sim"
)

type namedRules struct {
	name  string
	rules sim.Rules
}

// demandingGames bring each kind of search to its limits.
func demandingGames() []namedRules {
	const side = sim.MaxSide
	vary := func(mode sim.Mode, w, h, length, food, rivals int, twists sim.Twists) sim.Rules {
		r := mode.Rules(sim.Hard).WithSnakes(1, rivals)
		r.Grid, r.Length, r.Food, r.Twists = sim.Size{W: w, H: h}, length, food, twists
		return r
	}
	experts := func(r sim.Rules) sim.Rules {
		r.Difficulty = sim.Expert
		return r
	}
	return []namedRules{
		{"classic-64", vary(sim.Classic, 64, 64, 3, 1, 0, 0)},
		{"classic-64-long", vary(sim.Classic, 64, 64, 1800, 1, 0, 0)},
		{"classic-1024", vary(sim.Classic, side, side, 3, 1, 0, 0)},
		{"classic-1024-long", vary(sim.Classic, side, side, 500_000, 1, 0, 0)},
		{"odd-1023-long", vary(sim.Classic, side-1, side-1, 100_000, 1, 0, 0)},
		{"twists-64-long", vary(sim.Classic, 64, 64, 1500, sim.MaxFood, 0, ^sim.TwinTwist)},
		{"retro", vary(sim.Retro, 96, 64, 1000, 1, 0, 0)},
		{"drift", vary(sim.Drift, 50, 50, 15, 5, 0, 0)},
		{"drift-1024-long", vary(sim.Drift, side, side, 2000, 5, 0, 0)},
		{"rush-1024", vary(sim.Rush, side, side, 1000, 1, 0, 0)},
		{"eight-64", vary(sim.Classic, 64, 64, 100, 1, 7, 0)},
		{"eight-twists-64", vary(sim.Classic, 64, 64, 100, sim.MaxFood, 7, sim.AllTwists())},
		{"eight-1024-long", vary(sim.Classic, side, side, 1000, 1, 7, 0)},
		{"eight-drift", vary(sim.Drift, 50, 50, 60, 5, 7, 0)},
		{"two-drift-1024", vary(sim.Drift, side, side, 1000, 5, 1, 0)},
		{"experts-twists-64", experts(vary(sim.Classic, 64, 64, 100, sim.MaxFood, 7, sim.AllTwists()&^sim.MirrorTwist))},
		{"experts-1024-long", experts(vary(sim.Classic, side, side, 1000, 1, 7, 0))},
		{"experts-24", experts(vary(sim.Classic, 24, 16, 3, 1, 7, 0))},
	}
}

func TestBotsAllocateNothingInSteadyPlay(t *testing.T) {
	for _, c := range demandingGames() {
		tb := seat(t, sim.Setup{Rules: c.rules}).play(1)
		steers := func() {
			for range 30 {
				tb.play(1)
			}
		}
		if allocations := testing.AllocsPerRun(1, steers); allocations > 0 || tb.Status() != sim.Playing {
			t.Errorf("%s: %v allocations, and the game is %v", c.name, allocations, tb.Status())
		}
	}
}

func TestTheSameSetupGivesTheSameGame(t *testing.T) {
	easy := sim.Classic.Rules(sim.Easy).WithSnakes(1, 3)
	for _, rules := range []sim.Rules{recordRules(), easy, twisted(sim.FogTwist), sim.Rush.Rules(sim.Hard)} {
		setup := sim.Setup{Rules: rules, Seed: 3}
		if a, b := seat(t, setup).play(1000), seat(t, setup).play(1000); a.Hash() != b.Hash() {
			t.Errorf("two games differ under %+v", rules)
		}
	}
}

func TestACrewLeavesPeopleTheirSeatsUnlessAsked(t *testing.T) {
	tb := seat(t, sim.Setup{Rules: sim.Classic.Rules(sim.Hard).WithSnakes(2, 2)})
	for autopilot, want := range map[bool][]sim.Seat{false: {2, 3}, true: {0, 1, 2, 3}} {
		crew := NewCrew(tb.Game, autopilot)
		var steered []sim.Seat
		crew.Steer(tb.Game, func(seat sim.Seat, steer sim.Steer) sim.Steer {
			steered = append(steered, seat)
			return steer
		})
		if !slices.Equal(steered, want) || (crew.Plan() != nil) != autopilot {
			t.Errorf("autopilot %v: steered %v, want %v; plan %v", autopilot, steered, want, crew.Plan())
		}
	}
}
