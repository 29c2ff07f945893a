package apptest

import (
	"strings"
	"time"

	"snake/cmd/snake/internal/game/launch"
	"snake/cmd/snake/internal/input"
	"snake/cmd/snake/internal/storage/settings"
	"snake/cmd/snake/internal/storage/store"
	"snake/sim"
	"snake/sim/battle"
)

// Choose changes the settings of the next run.
func (v *Driver) Choose(alter func(*settings.Settings)) *Driver {
	chosen := v.Store.Settings()
	alter(&chosen)
	v.Store.SaveSettings(chosen)
	return v
}

func accessStops() []Stop {
	return []Stop{
		{"accessibility", clicks("Settings", "Accessibility")},
		{"keyboard", clicks("Settings", "press to type")},
		{"one-switch", func(v *Driver, l launch.Launch) {
			l.Steering = input.BySwitch
			v.Run(l).Tap().Tap().Wait(FrameTime).Tap().Wait(1200 * time.Millisecond)
		}},
		{"step-by-step", func(v *Driver, l launch.Launch) {
			l.Steering, l.Step, l.Direct = input.ByPointer, true, true
			v.Run(l).Press(input.Up).Wait(time.Second)
		}},
	}
}

// Tap presses the one switch briefly.
func (v *Driver) Tap() *Driver { return v.Hold(0) }

// Hold keeps the one switch down for a while.
func (v *Driver) Hold(span time.Duration) *Driver {
	v.Send(input.Event{Kind: input.KeyPressed, Key: input.Space}).Wait(span)
	return v.Send(input.Event{Kind: input.KeyReleased, Key: input.Space})
}

// NextOffer lets time pass, at most until the scan moves on.
func (v *Driver) NextOffer() *Driver {
	if v.Frame.Wake == 0 { // Something moves, and a longer frame would be taken for a stall.
		return v.Step(400 * time.Millisecond)
	}
	return v.Step(v.Frame.Wake)
}

// WellUsed leaves something of every kind on a machine: levels, records, a replay and a saved game.
func (v *Driver) WellUsed() *Driver {
	someLevels(v)
	v.WriteLevel("zz.snakepack", strings.Replace(Pack, "Ponds", "Ana", 1))
	v.Record("Jo", v.Played(classic(1), Ate(4)))
	v.Record("Bo", v.Played(sim.Setup{Rules: sim.Drift.Rules(sim.Medium)}, Ate(2)))
	v.WriteReplay("Kit", v.Battle(battle.Standard, 2, 12).Recording().Encode())
	v.WriteReplay("Ponds", v.Played(classic(7), Ate(1)).Recording().Encode())
	return v.Save(v.Played(sim.Setup{Rules: sim.Rush.Rules(sim.Medium), Seed: 4}, Ate(5)), store.Purpose{})
}
