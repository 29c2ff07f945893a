package apptest

import (
	"os"
	"path/filepath"
	"slices"
	"time"

	"snake/cmd/snake/internal/content/campaign"
	"snake/cmd/snake/internal/game/launch"
	"snake/cmd/snake/internal/input"
	"snake/cmd/snake/internal/storage/settings"
	"snake/cmd/snake/internal/storage/store"
	"snake/sim"
)

// Stop is a screen, and the way to it from a machine where the game has never run.
type Stop struct {
	Name  string
	Reach func(*Driver, launch.Launch)
}

// Tour lists every screen.
func Tour() []Stop {
	return slices.Concat(menuStops(), playStops(), arenaStops(), companyStops(), versusStops(), levelStops(), libraryStops(), resultStops(), dailyStops(), awardStops(), networkStops(), mapStops(), accessStops(), gravityStops(), battleStops())
}

func clicks(labels ...string) func(*Driver, launch.Launch) {
	return func(v *Driver, l launch.Launch) {
		v.Run(l)
		for _, label := range labels {
			v.Click(label)
		}
		v.Send(input.Event{Kind: input.PointerMoved})
	}
}

func menuStops() []Stop {
	return []Stop{
		{"title", func(v *Driver, l launch.Launch) { v.Run(l) }},
		{"title-later", func(v *Driver, l launch.Launch) {
			v.Win(campaign.Levels, 19).Win(campaign.Puzzles, 7).playDailies(5)
			v.Save(v.Played(classic(1), Ate(23)), store.Purpose{}).Run(l)
		}},
		{"options", clicks("Mode and rules")},
		{"gallery", clicks("Twists", "Fog", "Portal")},
		{"speedrun", func(v *Driver, l launch.Launch) {
			v.Choose(func(s *settings.Settings) { s.Speedrun = true })
			v.Record("Jo", v.Played(classic(2), Ate(101)))
			midGame(classic(1), Ate(52), store.Purpose{})(v, l)
			v.Settle().Press(input.Up)
		}},
		{"options-rush", clicks("Mode and rules", "Rush")},
		{"settings", clicks("Settings")},
		{"languages", clicks("Settings", "Language: As the system")},
		{"keys", clicks("Settings", "Keys", "W")},
		{"campaign", func(v *Driver, l launch.Launch) {
			for i, stage := range campaign.Levels.Stages()[:4] {
				v.Store.SetStars(store.LevelID(stage.ID), 3-i%3)
			}
			clicks("Campaign")(v, l)
		}},
		{"checking", func(v *Driver, l launch.Launch) {
			// One that takes far longer to check than this takes to look at.
			long := v.Played(classic(1, func(r *sim.Rules) { r.Food, r.Twists = sim.MaxFood, sim.PeacefulTwist }), Ate(0))
			for range 100_000 {
				long.Step()
			}
			v.Save(long, store.Purpose{}).Run(l).Press(input.Enter)
		}},
		{"problems", func(v *Driver, l launch.Launch) {
			path := v.WriteLevel("flawed.snakelevel", "speed=fast\n..?.\n.@..\n..1.\n....\n")
			v.Run(l).Send(input.Event{Kind: input.FileDropped, Path: path})
		}},
		{"editor", editing()},
		{"editor-level", editing(input.Tab)},
		{"editor-leaving", editing(input.Escape)},
		{"editor-changed", func(v *Driver, l launch.Launch) {
			editing()(v, l)
			v.WriteLevel("moat.snakelevel", "changed")
			v.Click("Save").Sees("has changed")
		}},
		{"recovery", func(v *Driver, l launch.Launch) {
			editing()(v, l)
			v.Crash()
			v.Run(l).Sees("Unsaved work")
		}},
	}
}

func editing(keys ...input.Key) func(*Driver, launch.Launch) {
	return func(v *Driver, l launch.Launch) {
		l.Edit = v.WriteLevel("moat.snakelevel", string(stage(v, "Four Moons").File.Encode()))
		v.Run(l).Press('5', input.Space, input.Down, input.Down, '4', input.Space, input.Right).Press(keys...)
	}
}

// WriteLevel puts a file in the levels folder.
func (v *Driver) WriteLevel(name, text string) (path string) {
	path = filepath.Join(v.Dirs.Levels, name)
	if os.MkdirAll(v.Dirs.Levels, 0o755) != nil || os.WriteFile(path, []byte(text), 0o644) != nil {
		v.Fatal("cannot write", path)
	}
	return path
}

func stage(v *Driver, name string) campaign.Stage {
	s, ok := campaign.Levels.Find(name)
	if !ok {
		v.Fatal("there is no stage called", name)
	}
	return s
}

func classic(seed sim.Seed, changes ...func(*sim.Rules)) sim.Setup {
	setup := sim.Setup{Rules: sim.Classic.Rules(sim.Medium), Seed: seed}
	for _, change := range changes {
		change(&setup.Rules)
	}
	return setup
}

func walled(r *sim.Rules) { r.Edges = sim.Walls }

// midGame continues a game that the autopilot has brought so far, for one move and a bit.
func midGame(setup sim.Setup, enough func(*sim.Game) bool, o store.Purpose, then ...input.Key) func(*Driver, launch.Launch) {
	return func(v *Driver, l launch.Launch) {
		game := v.Played(setup, enough)
		v.Save(game, o).Continue(l).Wait(game.Game().MoveTime() * 13 / 10).Press(then...)
	}
}

func retroPieces() sim.Setup {
	rules := sim.Retro.Rules(sim.Medium)
	rules.Twists = sim.MinesTwist | sim.GatesTwist | sim.BridgesTwist | sim.StatuesTwist
	return sim.Setup{Rules: rules, Seed: 3}
}

func playStops() []Stop {
	var free store.Purpose
	twisted := func(twists sim.Twists) sim.Setup { return classic(3, func(r *sim.Rules) { r.Twists = twists }) }
	return []Stop{
		{"ready", clicks("Play Classic")},
		{"coached", func(v *Driver, l launch.Launch) { v.Run(l).Press(input.Enter, input.Up).Wait(300 * time.Millisecond) }},
		{"classic", midGame(classic(7), AboutToEat(22), free)},
		{"paused", midGame(classic(7), Ate(9), free, input.Escape)},
		{"count-in", midGame(classic(7), Ate(9), free, input.Space, input.Space)},
		{"crowded", midGame(classic(2, walled), Ate(340), free)},
		{"retro", midGame(sim.Setup{Rules: sim.Retro.Rules(sim.Medium)}, Ate(20), free)},
		{"drift", midGame(sim.Setup{Rules: sim.Drift.Rules(sim.Medium), Seed: 4}, Ate(8), free)},
		{"rush", midGame(sim.Setup{Rules: sim.Rush.Rules(sim.Medium), Seed: 4}, Ate(16), free)},
		{"twists", midGame(twisted(sim.BonusTwist|sim.WallsTwist|sim.PortalTwist|sim.PoisonTwist|sim.WingedTwist), Ate(12), free)},
		{"pieces", midGame(twisted(sim.CheeseTwist|sim.KeysTwist|sim.MinesTwist|sim.StatuesTwist|sim.ArrowsTwist|sim.GatesTwist|sim.BridgesTwist), Ate(9), free)},
		{"covers", midGame(twisted(sim.CratesTwist|sim.OrderTwist|sim.ShieldsTwist|sim.ThornsTwist|sim.PhaseTwist), Ate(6), free)},
		{"trail", midGame(twisted(sim.TrailTwist|sim.PoisonTwist|sim.MinesTwist|sim.BridgesTwist), Ate(5), free)},
		{"retro-pieces", midGame(retroPieces(), Ate(9), free)},
		{"fog", midGame(twisted(sim.FogTwist), Ate(8), free)},
		{"large-board", midGame(classic(5, func(r *sim.Rules) { r.Grid, r.Food, r.Length = sim.Size{W: 400, H: 260}, 60, 30 }), Ate(2), free)},
		{"level", func(v *Driver, l launch.Launch) {
			s := stage(v, "Galaxy")
			midGame(s.Setup(), Ate(9), store.Purpose{Campaign: store.LevelID(s.ID)})(v, l)
		}},
		{"ghost", func(v *Driver, l launch.Launch) {
			v.Record("Jo", v.Played(classic(7, func(r *sim.Rules) { r.Length = 9 }), Ate(30)))
			v.Run(l).Click("Records").Settle().Click("Race the best").Press(input.Down).Wait(2200 * time.Millisecond)
		}},
		{"replay", func(v *Driver, l launch.Launch) {
			l.Replay = v.Played(classic(7), Ate(30)).Recording()
			v.Run(l).Press(input.PageDown, input.PageDown, input.PageDown, input.PageDown).Wait(time.Second)
		}},
	}
}

func companyStops() []Stop {
	crowd := classic(6, func(r *sim.Rules) {
		*r = r.WithSnakes(2, 6)
		r.Grid, r.Food, r.Length = sim.Size{W: 36, H: 24}, 8, 8
	})
	match := store.Purpose{FirstTo: 3, Wins: [sim.MaxSnakes]int{1, 2, 0, 1}}
	return []Stop{
		{"join", func(v *Driver, l launch.Launch) { v.Run(l).Click("Versus").Press('W').Pad(0, input.PadConfirm) }},
		{"naming", func(v *Driver, l launch.Launch) {
			v.Run(l).Click("Versus").Click("Player 1").Type("Zoë").Press(input.Enter, input.Enter)
		}},
		{"versus-ready", func(v *Driver, l launch.Launch) { v.Run(l).Click("Versus").Press('W', 'I', input.Enter) }},
		{"versus", midGame(crowd, func(g *sim.Game) bool { return g.Move() == 30 }, match)},
		{"watch", func(v *Driver, l launch.Launch) {
			v.Run(l).Click("Mode and rules").Click("Watch").Click("Show its plan").Wait(20 * time.Second)
		}},
		{"notice", func(v *Driver, l launch.Launch) {
			v.Run(l).Click("Play Classic").Send(input.Event{Kind: input.PadLost})
		}},
	}
}
