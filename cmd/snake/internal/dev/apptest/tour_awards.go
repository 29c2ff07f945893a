package apptest

import (
	"fmt"

	"snake/cmd/snake/internal/content/campaign"
	"snake/cmd/snake/internal/display"
	"snake/cmd/snake/internal/game/launch"
	"snake/cmd/snake/internal/game/rewards"
	"snake/cmd/snake/internal/input"
	"snake/cmd/snake/internal/storage/store"
	"snake/cmd/snake/internal/utc"
	"snake/sim"
)

func awardStops() []Stop {
	return []Stop{
		{"awards", clicks("Awards")},
		{"awards-nearest", seasoned(nil)},
		{"awards-earned", seasoned(nil, input.Down, input.Right, input.Down)},
		{"awards-colours", seasoned([]string{"Looks"}, input.Down, input.Down, input.Down, input.Down)},
		{"awards-markings", seasoned([]string{"Looks", "Marking"})},
		{"awards-foods", seasoned([]string{"Looks", "Food"}, input.Down)},
		{"awards-statistics", seasoned([]string{"Statistics"})},
		{"outfit", func(v *Driver, l launch.Launch) {
			v.Wear(display.Outfit{Colour: display.Violet, Marking: display.Sparkles, Food: display.Cupcake})
			setup := classic(3, func(r *sim.Rules) { r.Food, r.Twists = 3, sim.BonusTwist|sim.PoisonTwist })
			midGame(setup, Ate(20), store.Purpose{})(v, l)
		}},
	}
}

// Wear chooses an outfit for the next run.
func (v *Driver) Wear(o display.Outfit) *Driver {
	chosen := v.Store.Settings()
	chosen.Outfit = o
	v.Store.SaveSettings(chosen)
	return v
}

// seasoned opens the awards of someone who has played for a while.
func seasoned(labels []string, keys ...input.Key) func(*Driver, launch.Launch) {
	return func(v *Driver, l launch.Launch) {
		for i, id := range campaign.Levels.IDs()[:13] {
			v.Store.SetStars(store.LevelID(id), 3-i%3)
		}
		for day := range 4 {
			v.Store.NoteDaily(utc.Day(fmt.Sprint("2027-03-0", day+1)), 12)
		}
		for i, mode := range []sim.Mode{sim.Classic, sim.Classic, sim.Classic, sim.Drift, sim.Rush} {
			game := v.Played(sim.Setup{Rules: mode.Rules(sim.Medium), Seed: 4}, Ate(41-8*i))
			for moves := 0; moves < 200 && game.Game().Status() == sim.Playing; moves++ {
				game.Steer(0, sim.Steer{First: sim.TurnClockwise})
				game.Step()
			}
			rewards.Note(v.Store, rewards.Feat{Game: game.Game()})
		}
		v.Wear(display.Outfit{Colour: display.Sky, Marking: display.Hearts, Food: display.Strawberry})
		clicks(append([]string{"Awards"}, labels...)...)(v, l)
		v.Press(keys...)
	}
}
