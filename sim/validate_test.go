package sim

import (
	"errors"
	"testing"
	"time"
)

func TestEveryModeIsValid(t *testing.T) {
	for _, mode := range Modes() {
		for _, d := range []Difficulty{Easy, Medium, Hard} {
			begin(t, Setup{Rules: mode.Rules(d)})
		}
	}
}

func TestValuesAtTheLimitsAreValid(t *testing.T) {
	least, most := classic(), classic().WithSnakes(MaxPlayers, MaxSnakes-MaxPlayers)
	least.Grid, least.Speed, least.Length = Size{MinSide, MinSide}, MinSpeed, 1
	most.Grid, most.Speed, most.Food = Size{MaxSide, MaxSide}, MaxSpeed, MaxFood
	begin(t, Setup{Rules: least})
	begin(t, Setup{Rules: most})
}

func TestNewNamesTheRuleAndWhatItAllows(t *testing.T) {
	level := func(s *Setup) *Level {
		*s = drawn(classic(), ">...", "....", "....", "....")
		return s.Level
	}
	for _, c := range []struct {
		mode   Mode
		change func(*Setup)
		want   string
	}{
		{Classic, func(s *Setup) { s.Rules.Version = 99 }, "version 99 of the rules is not known to this build"},
		{Classic, func(s *Setup) { s.Rules.Version = 0 }, "version 0 of the rules is not known to this build"},
		{"Retro", func(*Setup) {}, "mode must be one of classic, retro, drift, rush"},
		{Classic, func(s *Setup) { s.Rules.Edges = "" }, "edges must be wrap or walls"},
		{Classic, func(s *Setup) { s.Rules.Difficulty = "" }, "difficulty must be easy, medium, hard or expert"},
		{Classic, func(s *Setup) { s.Rules.Grid.W = 3 }, "grid must be from 4x4 to 1024x1024"},
		{Classic, func(s *Setup) { s.Rules.Grid.H = 1025 }, "grid must be from 4x4 to 1024x1024"},
		{Classic, func(s *Setup) { s.Rules.Speed = 0 }, "speed must be from 1 to 60"},
		{Classic, func(s *Setup) { s.Rules.Length = 24 * 16 }, "length must be from 1 to 383"},
		{Classic, func(s *Setup) { s.Rules.Food = 101 }, "food must be from 1 to 100"},
		{Classic, func(s *Setup) { s.Rules.Players = 5 }, "players must be from 0 to 4"},
		{Classic, func(s *Setup) { s.Rules.Players = 0 }, "bots must be from 1 to 8"},
		{Classic, func(s *Setup) { s.Rules.Bots = 8 }, "bots must be from 0 to 7"},
		{Classic, func(s *Setup) { s.Rules.Girth = 0 }, "girth must be from 1 to 4"},
		{Classic, func(s *Setup) { s.Rules.Start.Y = 1000 }, "start must be from 0 to 999"},
		{Classic, func(s *Setup) { s.Rules.Start.Heading = UpLeft }, "heading must be straight without diagonals"},
		{Classic, func(s *Setup) { s.Round = -1 }, "round must be from 0 to 1048576"},
		{Classic, func(s *Setup) { s.Rules.Grid.H, s.Rules.Bots = 4, 4 }, "grid must be at least 5 high for 5 snakes"},
		{Drift, func(s *Setup) { s.Rules.Twists = FogTwist }, "twist works in classic and retro only"},
		{Rush, func(s *Setup) { s.Rules.Edges = Wrap }, "edges must be walls in rush"},
		{Rush, func(s *Setup) { s.Rules.Bots = 1 }, "bots must be 0 in rush, which is played alone"},
		{Rush, func(s *Setup) { s.Rules.Players = 2 }, "players must be 1 in rush, which is played alone"},
		{Rush, func(s *Setup) { s.Rules.Clock.GrowEvery = time.Nanosecond }, "clock times must be from a millisecond to an hour"},
		{Rush, func(s *Setup) { s.Level = &Level{Size: s.Rules.Grid} }, "level works in classic, retro and drift only"},
		{Classic, func(s *Setup) { level(s).Size.W = 5 }, "grid must be 5x4, the size of the level"},
		{Classic, func(s *Setup) { level(s).Walls = []Cell{{0, 0}} }, "level has (0,0) off the board or used twice"},
		{Classic, func(s *Setup) { level(s).Food = []Cell{{-1, 2}} }, "level has (-1,2) off the board or used twice"},
		{Classic, func(s *Setup) { level(s).Starts[0].Heading = UpLeft }, "level must have starts that head up, down, left or right"},
		{Classic, func(s *Setup) { *s = drawn(classic(), "####", "#.##", "####", "####") }, "level has too little room for the snakes"},
	} {
		setup := Setup{Rules: c.mode.Rules(Medium)}
		c.change(&setup)
		_, err := New(setup)
		if rule, ok := errors.AsType[*RuleError](err); !ok || rule.Error() != c.want {
			t.Errorf("got %v, want %q", err, c.want)
		}
	}
}
