package apptest

import (
	"snake/cmd/snake/internal/content/campaign"
	"snake/cmd/snake/internal/content/daily"
	"snake/cmd/snake/internal/game/launch"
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
			v.Await("more for")
		}},
		{"versus-round", versus(2, store.Purpose{FirstTo: 3, Wins: [sim.MaxSnakes]int{1, 0, 1}})},
		{"versus-crowd", versus(7, store.Purpose{FirstTo: 9, Wins: [sim.MaxSnakes]int{1, 7, 0, 3}})},
		{"podium", versus(7, store.Purpose{FirstTo: 2, Wins: [sim.MaxSnakes]int{1, 1, 1, 1, 1, 1, 1, 1}})},
	}
}
