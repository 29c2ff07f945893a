package protocol

import (
	"encoding/json"
	"regexp"
	"testing"

	"snake/sim"
	"snake/sim/bot"
)

func TestEveryPieceIsListedWithWhatItNeeds(t *testing.T) {
	const at = `","cell":\[\d+,\d+\]`
	for twist, want := range map[sim.Twists]string{
		sim.KeysTwist:    `"lock` + at + `,"solid":true}.*"key` + at + `}`,
		sim.CratesTwist:  `"crate` + at + `,"mark":\[\d+,\d+\]}`,
		sim.MinesTwist:   `"mine` + at + `,"solid":true,"life":3}`,
		sim.StatuesTwist: `"cast` + at + `}.*"stone` + at + `,"solid":true,"life":3}`,
		sim.ShieldsTwist: `"shield` + at + `,"open":\["\w+"`,
		sim.ArrowsTwist:  `"arrow` + at + `,"heading":"\w+"}`,
		sim.GatesTwist:   `"post` + at + `,"solid":true}.*"gate` + at + `}`,
		sim.BridgesTwist: `"bridge` + at + `}`,
		sim.OrderTwist:   `"number` + at + `,"number":1}.*"solid":true,"number":5}`,
	} {
		rules := sim.Classic.Rules(sim.Medium)
		rules.Twists = twist
		game, err := sim.New(sim.Setup{Rules: rules, Seed: 1})
		if err != nil {
			t.Fatal(err)
		}
		s, crew, pattern, found := newState(game), bot.NewCrew(game, true), regexp.MustCompile(want), false
		for ; !found && game.Move() < 300 && game.Status() == sim.Playing; game.Step() {
			s.update(game)
			line, err := json.Marshal(s.Pieces)
			found = err == nil && pattern.Match(line)
			crew.Steer(game, game.Steer)
		}
		if !found {
			t.Errorf("%v never printed %s", twist, want)
		}
	}
}
