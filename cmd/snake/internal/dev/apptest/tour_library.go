package apptest

import (
	"snake/cmd/snake/internal/game/launch"
	"snake/cmd/snake/internal/input"
	"snake/cmd/snake/internal/storage/store"
	"snake/sim"
)

func libraryStops() []Stop {
	return []Stop{
		{"no-records", clicks("Records")},
		{"records", func(v *Driver, l launch.Launch) {
			for i, name := range [...]string{"Zoë", "Ελένη", "Дмитрий", "", "Maximilian Alexander", "蛇", "Jo", "Ana", "Kit", "Bo"} {
				v.Record(name, v.Played(classic(sim.Seed(i)), Ate(12+5*i)))
			}
			v.Store.SetLastGame(v.Played(classic(1), Ate(3)).Replay())
			v.Run(l).Click("Records").Settle().Press(input.Down)
		}},
		{"saved-games", func(v *Driver, l launch.Launch) {
			for _, mode := range sim.Modes() {
				v.Save(v.Played(sim.Setup{Rules: mode.Rules(sim.Medium)}, Ate(2)), store.Purpose{})
			}
			clicks("Continue")(v, l)
		}},
	}
}
