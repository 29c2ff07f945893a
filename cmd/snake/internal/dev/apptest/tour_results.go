package apptest

import (
	"fmt"

	"snake/cmd/snake/internal/content/campaign"
	"snake/cmd/snake/internal/content/daily"
	"snake/cmd/snake/internal/display"
	"snake/cmd/snake/internal/game/launch"
	"snake/cmd/snake/internal/game/rewards"
	"snake/cmd/snake/internal/input"
	"snake/cmd/snake/internal/storage/settings"
	"snake/cmd/snake/internal/storage/store"
	"snake/cmd/snake/internal/utc"
	"snake/sim"
)

// Win gives the first so many stages of a series two stars each.
func (v *Driver) Win(series campaign.Series, stages int) *Driver {
	for _, id := range series.IDs()[:stages] {
		v.Store.SetStars(store.LevelID(id), 2)
	}
	return v
}

// ending continues a game that the autopilot has brought so far, and lets it run to its result.
func ending(setup sim.Setup, enough func(*sim.Game) bool, o store.Purpose) func(*Driver, launch.Launch) {
	return func(v *Driver, l launch.Launch) {
		v.Save(v.Played(setup, enough), o).Continue(l).Results()
	}
}

func winning(name string) func(*Driver, launch.Launch) {
	return func(v *Driver, l launch.Launch) {
		s := stage(v, name)
		v.Win(campaign.Levels, s.Number-1)
		ending(s.Setup(), AboutToEat(s.File.Goal-1), store.Purpose{Campaign: store.LevelID(s.ID)})(v, l)
	}
}

func resultStops() []Stop {
	after := func(best, score int) func(*Driver, launch.Launch) {
		return func(v *Driver, l launch.Launch) {
			v.Record("Jo", v.Played(classic(1, walled), Ate(best)))
			ending(classic(7, walled), Ate(score), store.Purpose{})(v, l)
		}
	}
	versus := func(rivals int, match store.Purpose) func(*Driver, launch.Launch) {
		return ending(classic(6, walled, func(r *sim.Rules) { *r = r.WithSnakes(1, rivals) }), func(g *sim.Game) bool { return g.Move() == 3 }, match)
	}
	return []Stop{
		{"game-over", after(30, 14)},
		{"new-best", after(12, 26)},
		{"level-complete", winning("Daisy")},
		{"chapter-complete", winning("8")},
		{"daily-result", func(v *Driver, l launch.Launch) {
			for daily.For(v.Now).Setup.Rules.Edges != sim.Walls {
				v.Now = v.Now.AddDate(0, 0, 1)
			}
			ending(daily.For(v.Now).Setup, Ate(20), store.Purpose{Daily: utc.DayOf(v.Now)})(v, l)
			v.Await("silver")
		}},
		{"versus-round", versus(2, store.Purpose{FirstTo: 3, Wins: [sim.MaxSnakes]int{1, 0, 1}})},
		{"versus-crowd", versus(7, store.Purpose{FirstTo: 9, Wins: [sim.MaxSnakes]int{1, 7, 0, 3}})},
		{"podium", versus(7, store.Purpose{FirstTo: 2, Wins: [sim.MaxSnakes]int{1, 1, 1, 1, 1, 1, 1, 1}})},
	}
}

func awardStops() []Stop {
	return []Stop{
		{"awards", clicks("Awards")},
		{"awards-nearest", seasoned([]string{"Awards"})},
		{"awards-earned", seasoned([]string{"Awards"}, input.Down, input.Right, input.Down)},
		{"wardrobe-colours", seasoned([]string{"Wardrobe"}, input.Down, input.Down, input.Down, input.Down)},
		{"wardrobe-markings", seasoned([]string{"Wardrobe", "Marking"})},
		{"wardrobe-foods", seasoned([]string{"Wardrobe", "Food"}, input.Down)},
		{"awards-statistics", seasoned([]string{"Awards", "Statistics"})},
		{"outfit", func(v *Driver, l launch.Launch) {
			v.Wear(display.Outfit{Colour: display.Violet, Marking: display.Sparkles, Food: display.Cupcake})
			setup := classic(3, func(r *sim.Rules) { r.Food, r.Twists = 3, sim.BonusTwist|sim.PoisonTwist })
			midGame(setup, Ate(20), store.Purpose{})(v, l)
		}},
	}
}

// Wear chooses an outfit for the next run.
func (v *Driver) Wear(o display.Outfit) *Driver {
	return v.Choose(func(s *settings.Settings) { s.Outfit = o })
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
			rewards.Note(v.Store, rewards.Feat{Outcome: game.Outcome()})
		}
		v.Wear(display.Outfit{Colour: display.Sky, Marking: display.Hearts, Food: display.Strawberry})
		clicks(labels...)(v, l)
		v.Press(keys...)
	}
}
