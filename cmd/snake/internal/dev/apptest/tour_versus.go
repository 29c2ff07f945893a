package apptest

import (
	"snake/cmd/snake/internal/game/launch"
	"snake/cmd/snake/internal/storage/store"
	"snake/sim"
)

// Brawl is a round of sudden death for one person and some hard rivals.
func Brawl(seed sim.Seed, rivals int) sim.Setup {
	rules := sim.Classic.Rules(sim.Hard).WithSnakes(1, rivals)
	rules.Grid, rules.Food, rules.SuddenDeath = sim.Size{W: 36, H: 24}, 2, true
	return sim.Setup{Rules: rules, Seed: seed}
}

// Bystander plays a round of eight in which the person crashes early, as far as that crash.
func Bystander(v *Driver, l launch.Launch) {
	setup := Brawl(2, 7)
	setup.Rules.Edges = sim.Walls
	midGame(setup, func(g *sim.Game) bool { return g.Move() == 3 }, store.Purpose{FirstTo: 3})(v, l)
	v.Until("Enter skips")
}

func versusStops() []Stop {
	secondRing := func(g *sim.Game) bool { return g.Board().ClosedRings() == 2 }
	return []Stop{
		{"rivals", clicks("Versus", "Pip")},
		{"sudden-death", midGame(Brawl(1, 5), secondRing, store.Purpose{FirstTo: 3})},
		{"bystander", Bystander},
	}
}
