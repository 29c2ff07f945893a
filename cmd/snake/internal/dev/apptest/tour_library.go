package apptest

import (
	"snake/cmd/snake/internal/content/campaign"
	"snake/cmd/snake/internal/content/daily"
	"snake/cmd/snake/internal/game/launch"
	"snake/cmd/snake/internal/input"
	"snake/cmd/snake/internal/storage/store"
	"snake/cmd/snake/internal/utc"
	"snake/sim"
)

// browse is clicks for pages that load, on a machine with a past.
func browse(past func(*Driver), labels ...string) func(*Driver, launch.Launch) {
	return func(v *Driver, l launch.Launch) {
		past(v)
		v.Run(l)
		for _, label := range labels {
			v.Click(label).Rest()
		}
		v.Send(input.Event{Kind: input.PointerMoved})
	}
}

func oneTopTen(v *Driver) {
	for i, name := range [...]string{"Zoë", "Ελένη", "Дмитрий", "", "Maximilian Alexander", "蛇", "Jo", "Ana", "Kit", "Bo"} {
		v.Record(name, v.Played(classic(sim.Seed(i)), Ate(12+5*min(i, 8))))
	}
	v.Store.SetLastGame(v.Played(classic(1), Ate(3)).Recording())
}

func manyTopTens(v *Driver) {
	lawn, today := stage(v, "Lawn"), daily.For(v.Now)
	quick := lawn.Setup()
	quick.Rules.Speed = 12
	v.Record("Bo", v.Played(sim.Setup{Rules: sim.Drift.Rules(sim.Medium)}, Ate(4)))
	v.RecordFor(store.Purpose{Daily: utc.Day(today.Date)}, "Zoë", v.Played(today.Setup, Ate(7)))
	v.Record("Kit", v.Played(classic(2, func(r *sim.Rules) { r.Twists = sim.PortalTwist | sim.WallsTwist }), Ate(14)))
	v.Record("Maximilian Alexander", v.Played(classic(1), Ate(48)))
	v.Record("Ana", v.Played(quick, Ate(6)))
	v.RecordFor(store.Purpose{Campaign: store.LevelID(lawn.ID)}, "Jo", v.Played(lawn.Setup(), Ate(99)))
}

func someReplays(v *Driver) {
	write := func(name string, setup sim.Setup, foods int) {
		v.WriteReplay(name, v.Played(setup, Ate(foods)).Recording().Encode())
	}
	write("Kit", classic(4), 1)
	v.WriteReplay("flawed", []byte("snake"))
	write("retro-2027-03-01-120000", sim.Setup{Rules: sim.Retro.Rules(sim.Medium)}, 20)
	write("classic-2027-03-02-120000", stage(v, "Galaxy").Setup(), 9)
	write("rush-2027-03-03-120000", sim.Setup{Rules: sim.Rush.Rules(sim.Medium), Seed: 4}, 16)
	write("Ponds", classic(7), 40)
	last := v.Played(classic(2, walled), Ate(20))
	for last.Game().Status() == sim.Playing {
		last.Step()
	}
	v.Store.SetLastGame(last.Recording())
}

func someSavedGames(v *Driver) {
	for _, mode := range sim.Modes() {
		v.Save(v.Played(sim.Setup{Rules: mode.Rules(sim.Medium)}, Ate(6)), store.Purpose{})
	}
	puzzle := campaign.Puzzles.Stages()[10]
	v.Save(v.Played(puzzle.Setup(), Ate(0)), store.Purpose{Campaign: store.LevelID(puzzle.ID)})
	v.Save(v.Played(classic(6, func(r *sim.Rules) { *r = r.WithSnakes(2, 2) }), Ate(3)), store.Purpose{FirstTo: 3})
}

// filming begins a GIF of a game of so many foods.
func filming(foods int) func(*Driver, launch.Launch) {
	return func(v *Driver, l launch.Launch) {
		browse(func(v *Driver) { v.WriteReplay("Ponds", v.Played(classic(7), Ate(foods)).Recording().Encode()) }, "Replays", "Ponds")(v, l)
		v.Cleanup(v.Quit)
		v.Click("Make a GIF").Send(input.Event{Kind: input.PointerMoved})
	}
}

func libraryStops() []Stop {
	return []Stop{
		{"no-records", clicks("Records")},
		{"records", browse(manyTopTens, "Records")},
		{"no-records-here", browse(manyTopTens, "Records", "Puzzles")},
		{"top-ten", browse(oneTopTen, "Records")},
		{"top-ten-of-many", browse(manyTopTens, "Records", "Lawn")},
		{"record", browse(oneTopTen, "Records", "Kit")},
		{"no-replays", browse(func(*Driver) {}, "Replays")},
		{"replays", browse(someReplays, "Replays")},
		{"replay-deleted", browse(someReplays, "Replays", "Ponds", "Delete")},
		{"saved-replay", browse(someReplays, "Replays", "Ponds")},
		{"unsaved-replay", browse(someReplays, "Replays", "Last game")},
		{"flawed-replay", browse(someReplays, "Replays", "flawed")},
		{"filming", filming(3)},
		{"filmed", func(v *Driver, l launch.Launch) {
			filming(0)(v, l)
			v.Await("is ready")
		}},
		{"saved-games", browse(someSavedGames, "6 saved")},
	}
}
