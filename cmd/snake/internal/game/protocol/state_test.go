package protocol

import (
	"encoding/json"
	"regexp"
	"strings"
	"testing"

	"snake/cmd/snake/internal/content/choice"
	"snake/cmd/snake/internal/content/level"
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

func TestALevelsPiecesWarpsAndQuestAreListed(t *testing.T) {
	f, problems := level.Parse("test", []byte("version=2\npuzzle=yes\npar=7\nlength=1\n>bB$+,!%HE\nPP.PP.RR.r\nPP.PP.RR..\n.........*"))
	if problems != nil {
		t.Fatal(problems)
	}
	game, err := sim.New(f.Setup(choice.Choice{}, 1))
	if err != nil {
		t.Fatal(err)
	}
	var out strings.Builder
	if err := NewPrinter(&out).Print(game); err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{
		`{"kind":"key","cell":[1,0],"set":"b"}`, `{"kind":"door","cell":[2,0],"solid":true,"set":"b"}`, `{"kind":"box","cell":[3,0]}`,
		`{"kind":"spot","cell":[4,0]}`, `{"kind":"one-way","cell":[5,0],"heading":"down"}`, `{"kind":"mine","cell":[6,0],"solid":true}`,
		`"poison":[[7,0]]`, `{"kind":"bridge","cell":[8,0]}`, `{"kind":"exit","cell":[9,0],"solid":true}`,
		`"warps":[{"cell":[0,1],"to":[3,1],"two_way":true},{"cell":[6,1],"to":[9,1],"two_way":false}],"quest":"exit","wanting":2,"par":7}`,
	} {
		if !strings.Contains(out.String(), want) {
			t.Errorf("%s lacks %s", &out, want)
		}
	}
}
