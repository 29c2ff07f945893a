package apptest

import (
	"snake/cmd/snake/internal/content/battlebot"
	"snake/cmd/snake/internal/content/battlegame"
	"snake/cmd/snake/internal/game/launch"
	"snake/cmd/snake/internal/input"
	"snake/sim"
	"snake/sim/battle"
)

// Battle is one of so many turns between built-in rivals, of which the first two pass for bots at URLs.
// The first shouts, and is late at every tenth turn, with a move that happens to be good.
func (v *Driver) Battle(ruleset battle.Ruleset, snakes, turns int) *battlegame.Recorder {
	setup := battlegame.NewSetup(battle.Usual(ruleset), battlegame.Seats(battlegame.Driver(sim.Hard), snakes)...)
	setup.Seats[0] = battlegame.Seat{Driver: battlegame.Web, Name: "localhost:8000", Look: battlegame.Look{Colour: "#e8559c"}}
	setup.Seats[1] = battlegame.Seat{Driver: battlegame.Web, Name: "localhost:8001"}
	setup.Seed = 3
	game, err := battlegame.Record(setup)
	if err != nil {
		v.Fatal(err)
	}
	bot := new(battlebot.Bot)
	for turn := 0; turn < turns && !game.Game().Over(); turn++ {
		answers := make([]battlegame.Answer, snakes)
		for seat, s := range game.Game().Snakes {
			if s.Out == battle.Alive {
				answers[seat] = battlegame.Answer{Move: bot.Choose(game.Game(), sim.Seat(seat), sim.Hard), Latency: 12 + 30*seat}
			}
		}
		answers[0].Shout = "Hiss!"
		if turn%10 == 9 {
			answers[0].Fault, answers[0].Latency = battlegame.Late, setup.Timeout
		}
		game.Play(answers)
	}
	return game
}

func watching(ruleset battle.Ruleset, snakes, turns int, labels ...string) func(*Driver, launch.Launch) {
	return func(v *Driver, l launch.Launch) {
		l.Replay = v.Battle(ruleset, snakes, turns).Recording()
		v.Run(l).Press(input.End).Step(FrameTime).Press(input.Left).Step(FrameTime)
		for _, label := range labels {
			v.Click(label).Settle()
		}
	}
}

func battleStops() []Stop {
	return []Stop{
		{"battle-lobby", clicks("Versus", "Classic", "Drift")},
		{"battle-ready", clicks("Versus", "Classic", "Drift", "Start")},
		{"battle-replay", watching(battle.Royale, 4, 81)},
		{"battle-crowd", watching(battle.Wrapped, 8, 45)},
		{"battle-examine", watching(battle.Royale, 4, 81, "Examine")},
	}
}
