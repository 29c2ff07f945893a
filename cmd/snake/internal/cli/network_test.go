package cli

import (
	"strings"
	"testing"

	"snake/cmd/snake/internal/game/launch"
)

func TestHostAndJoinDescribeTheNetwork(t *testing.T) {
	sandbox(t)
	for line, want := range map[string]launch.Network{
		"host": {Hosts: true},
		"HOST --players 1 --mode drift --bots 6 --record game --mute": {Hosts: true},
		"host --listen :7000 --code aB3 --guests 3 --level maze.txt":  {Hosts: true, Address: ":7000", Code: "AB3", Guests: 3},
		"join": {},
		"join den:7000 --code 0123456789abcdef --record game --scale 20": {Address: "den:7000", Code: "0123456789ABCDEF"},
		"join host": {Address: "host"},
	} {
		if l := succeed(t, line, "").launch; l.Network == nil || *l.Network != want || l.Direct || l.Players != 1 {
			t.Errorf("snake %s gives %+v in %+v", line, l.Network, l)
		}
	}
	r, err := parse([]string{"host", "--listen", " den \r", "--code", " ok "})
	if want := (launch.Network{Address: "den", Code: "OK"}); err != nil || r.network != want {
		t.Errorf("with stray spaces: %+v, %v", r.network, err)
	}
}

func TestAWrongHostOrJoinSaysWhy(t *testing.T) {
	sandbox(t)
	for line, want := range map[string]string{
		"host --players 2":                       "--players must be 1 in 'snake host'",
		"host --players 0 --bots 2":              "--players must be 1 in 'snake host'",
		"host --autopilot":                       "--autopilot is a flag of 'snake', not of 'snake host'",
		"host --puzzle 1":                        "not of 'snake host'",
		"host --mode rush":                       "rush is played alone",
		"host --guests 0":                        "from 1 to 3",
		"host --guests 4":                        "from 1 to 3",
		"host --bots 7":                          "--bots must be from 0 to 6",
		"host --guests 3 --bots 5":               "--bots must be from 0 to 4",
		"host --guests 3 --bots 1 --grid 9x4":    "--grid must be at least 5 high",
		"host den":                               "an address goes after --listen",
		"host --code a-b":                        `--code: "a-b" is not 1 to 16 letters`,
		"join --code " + strings.Repeat("a", 17): "1 to 16",
		"join den 7000":                          "takes one address",
		"join --speed 3":                         "not of 'snake join'",
		"join --listen :1":                       "--listen is a flag of 'snake host'",
		"--code a":                               "--code is a flag of 'snake host'",
	} {
		o := run(line, "")
		if expectFailure(t, o, ExitUsage, want); o.launch != nil {
			t.Errorf("snake %s went ahead", line)
		}
	}
}
