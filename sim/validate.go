package sim

import (
	"fmt"
	"time"
)

// RuleError says which rule cannot be played, and what it allows.
type RuleError struct {
	Rule string // spelled as its flag, where it has one
	want string
}

func (e *RuleError) Error() string { return e.Rule + " " + e.want }

// Validate checks all that can be checked without building the board. An
// error is a *RuleError.
func (s *Setup) Validate() error {
	r := &s.Rules
	for _, check := range []func() error{r.checkNames, r.checkRanges, r.checkMix, s.checkQuest, s.checkBoard} {
		if err := check(); err != nil {
			return err
		}
	}
	return nil
}

func (r *Rules) checkNames() error {
	if r.Version < 1 || r.Version > CurrentVersion {
		return &RuleError{"version", fmt.Sprintf("%d of the rules is not known to this build", r.Version)}
	}
	if mode, _ := ParseMode(string(r.Mode)); mode == "" || mode != r.Mode {
		return &RuleError{"mode", "must be one of " + joinNames(Modes(), ", ")}
	}
	if r.Edges != Wrap && r.Edges != Walls {
		return &RuleError{"edges", "must be wrap or walls"}
	}
	if strength, _ := ParseDifficulty(string(r.Difficulty)); strength == "" || strength != r.Difficulty {
		return &RuleError{"difficulty", "must be easy, medium, hard or expert"}
	}
	return nil
}

func (r *Rules) checkRanges() error {
	if min(r.Grid.W, r.Grid.H) < MinSide || max(r.Grid.W, r.Grid.H) > MaxSide {
		return &RuleError{"grid", fmt.Sprintf("must be from %v to %v", Size{MinSide, MinSide}, Size{MaxSide, MaxSide})}
	}
	for _, rule := range []struct {
		name               string
		value, least, most int
	}{
		{"speed", int(r.Speed), MinSpeed, MaxSpeed},
		{"length", r.Length, 1, r.Grid.Area() - 1},
		{"food", r.Food, 1, MaxFood},
		{"players", r.Players, 0, MaxPlayers},
		{"bots", r.Bots, max(0, 1-r.Players), MaxSnakes - r.Players},
		{"goal", r.Goal, 0, MaxSide * MaxSide},
		{"girth", r.Girth, 1, 4},
		{"obstacles", r.Obstacles, 0, 50},
		{"start", min(r.Start.X, r.Start.Y), 0, 999},
		{"start", max(r.Start.X, r.Start.Y), 0, 999},
		{"heading", int(r.Start.Heading), 0, headings - 1},
		{"max_length", r.MaxLength, 0, MaxSide * MaxSide},
		{"food_points", r.FoodPoints, 0, 100},
		{"food_growth", r.FoodGrowth, 0, 100},
	} {
		if rule.value < rule.least || rule.value > rule.most {
			return &RuleError{rule.name, fmt.Sprintf("must be from %d to %d", rule.least, rule.most)}
		}
	}
	c := r.Clock
	for _, span := range []time.Duration{c.Start, c.Bonus, c.Grace, c.GrowEvery, c.QuickenEvery} {
		if span != 0 && (span < time.Millisecond || span > time.Hour) {
			return &RuleError{"clock", "times must be from a millisecond to an hour"}
		}
	}
	return nil
}

func (r *Rules) checkMix() error {
	free := r.Girth > 1
	switch {
	case r.Twists != 0 && (free || r.Diagonals):
		return &RuleError{"twist", "works in classic and retro only"}
	case free && r.Edges != Walls:
		return &RuleError{"edges", "must be walls in rush"}
	case free && r.Bots > 0 && r.Versus():
		return &RuleError{"bots", "must be 0 in rush, which is played alone"}
	case free && r.Versus():
		return &RuleError{"players", "must be 1 in rush, which is played alone"}
	case free && (r.Diagonals || r.Obstacles > 0):
		return &RuleError{"girth", "must be 1 with diagonals or obstacles"}
	case r.Start.Heading.diagonal() && !r.Diagonals:
		return &RuleError{"heading", "must be straight without diagonals"}
	}
	return nil
}

func (s *Setup) checkBoard() error {
	r := &s.Rules
	switch {
	case s.Round < 0 || s.Round > 1<<20:
		return &RuleError{"round", "must be from 0 to 1048576"}
	case s.Level == nil && r.Grid.H < r.Snakes():
		return &RuleError{"grid", fmt.Sprintf("must be at least %d high for %[1]d snakes", r.Snakes())}
	case s.Level == nil:
		return nil
	case r.Girth > 1:
		return &RuleError{"level", "works in classic, retro and drift only"}
	case s.Level.Furnished() && r.Version < questsSince:
		return &RuleError{"level", fmt.Sprintf("has pieces or warps, which version %d of the rules has not", r.Version)}
	case len(s.Level.Pieces) > 0 && r.Diagonals:
		return &RuleError{"level", "has pieces, which work in classic and retro only"}
	case s.Level.Size != r.Grid:
		return &RuleError{"grid", fmt.Sprintf("must be %v, the size of the level", s.Level.Size)}
	}
	return s.Level.validate()
}
