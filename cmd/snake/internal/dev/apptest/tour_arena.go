package apptest

import (
	"time"

	"snake/cmd/snake/internal/game/launch"
	"snake/cmd/snake/internal/input"
	"snake/gfx/quad"
	"snake/sim"
	"snake/sim/arena"
)

// Arena gives flags a game in the arena, of a mass at the start, among so many rivals.
func Arena(l launch.Launch, round arena.Round, mass, bots int) launch.Launch {
	setup := arena.Usual(round, sim.Easy)
	setup.Mass, setup.Bots = mass, bots
	l.Arena, l.Direct, l.Seed, l.HasSeed = &setup, true, 4, true
	return l
}

// Point moves the mouse to a share of the way across and down the window.
func (v *Driver) Point(across, down float32) *Driver {
	size := v.Frame.Batch.Size
	return v.Send(input.Event{Kind: input.PointerMoved, At: quad.V(size.X*across, size.Y*down)})
}

func arenaStops() []Stop {
	return []Stop{
		{"arena-menu", func(v *Driver, l launch.Launch) { v.Run(l).Click("Arena") }},
		{"arena-ready", func(v *Driver, l launch.Launch) { v.Run(Arena(l, arena.Timed, arena.DefaultMass, 20)) }},
		{"arena", func(v *Driver, l launch.Launch) {
			v.Run(Arena(l, arena.Endless, 900, 20)).Press(input.Enter).Point(0.2, 0.8).Wait(2 * time.Second)
		}},
		{"arena-result", func(v *Driver, l launch.Launch) {
			v.Run(Arena(l, arena.Last, 300, 1)).Press(input.Enter).Point(0.5, 0).Wait(1100 * time.Millisecond).Press(input.Space).Results()
		}},
	}
}
