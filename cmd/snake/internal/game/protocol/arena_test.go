package protocol

import (
	"strings"
	"testing"

	"snake/sim/arena"
)

func TestAnArenaLineIsAnAngleAndPerhapsABoost(t *testing.T) {
	const last = 123
	for line, want := range map[string]arena.Steer{
		"": {Towards: last}, " - ": {Towards: last}, "- boost": {Towards: last, Boost: true}, "BOOST": {Towards: last, Boost: true},
		"90": {Towards: arena.QuarterTurn}, "-90 boost\r": {Towards: 3 * arena.QuarterTurn, Boost: true}, "540.0": {Towards: arena.HalfTurn},
	} {
		if got, err := parseArenaLine(line, last); got != want || err != nil {
			t.Errorf("%q is %+v: %v", line, got, err)
		}
	}
	for _, line := range []string{"up", "nan", "inf", "1e999", "10 20", "boost 10"} {
		if _, err := parseArenaLine(line, last); err == nil {
			t.Errorf("%q is taken", line)
		}
	}
}

func FuzzArenaLine(f *testing.F) {
	f.Add("12.5 boost")
	f.Fuzz(func(t *testing.T, line string) {
		if steer, err := parseArenaLine(line, 0); err == nil && steer.Boost && !strings.Contains(strings.ToUpper(line), "BOOST") {
			t.Errorf("%q boosts", line)
		}
	})
}
