package battle

import (
	"errors"
	"fmt"
	"slices"

	"snake/sim"
)

var errNoRoom = errors.New("the board has no room for so many snakes")

func (r *Rules) validate(snakes int) error {
	switch {
	case !slices.Contains(Rulesets(), r.Ruleset):
		return fmt.Errorf("the ruleset %.40q is not standard, wrapped, constrictor, royale or solo", r.Ruleset)
	case min(r.Size.W, r.Size.H) < MinSide || max(r.Size.W, r.Size.H) > MaxSide:
		return fmt.Errorf("the board is %v, and each side must be from %d to %d", r.Size, MinSide, MaxSide)
	case snakes < 1 || snakes > sim.MaxSnakes:
		return fmt.Errorf("there are %d snakes, and a battle has 1 to %d", snakes, sim.MaxSnakes)
	case r.FoodChance < 0 || r.FoodChance > 100 || r.MinFood < 0 || r.MinFood > MaxSide*MaxSide:
		return fmt.Errorf("the chance of food must be from 0 to 100, and its minimum from 0 to %d", MaxSide*MaxSide)
	case r.HazardDamage < -FullHealth || r.HazardDamage > 10*FullHealth || r.ShrinkEvery < 0:
		return fmt.Errorf("a hazard's damage must be from %d to %d, and the turns to a shrink not below 0", -FullHealth, 10*FullHealth)
	}
	return nil
}

// Validate says why a game cannot start from this position, if it cannot. Every snake must be alive.
func (g *Game) Validate() error {
	err := g.Rules.validate(len(g.Snakes))
	switch {
	case err != nil:
		return err
	case g.Turn < 0 || g.Turn > MaxTurns:
		return fmt.Errorf("the turn is %d, and must be from 0 to %d", g.Turn, MaxTurns)
	case len(g.Hazards) > MaxHazards || len(g.Food) > g.Rules.Size.Area():
		return fmt.Errorf("there may be at most %d hazards, and one food for each cell", MaxHazards)
	case slices.ContainsFunc(slices.Concat(g.Food, g.Hazards), func(c sim.Cell) bool { return !g.Rules.Size.Contains(c) }):
		return errors.New("a food or a hazard is off the board")
	}
	taken := make([]bool, g.Rules.Size.Area())
	for i, s := range g.Snakes {
		err = g.validateSnake(s, taken)
		if err != nil {
			return fmt.Errorf("snake %d %w", i, err)
		}
	}
	return nil
}

func (g *Game) validateSnake(s Snake, taken []bool) error {
	size := g.Rules.Size
	switch {
	case s.Out != Alive || s.Health < 1 || s.Health > FullHealth:
		return fmt.Errorf("must be alive, with a health from 1 to %d", FullHealth)
	case len(s.Body) == 0 || len(s.Body) > 2*size.Area():
		return fmt.Errorf("must have from 1 to %d segments", 2*size.Area())
	}
	for i, c := range s.Body {
		switch {
		case !size.Contains(c):
			return fmt.Errorf("is off the board at segment %d", i)
		case i > 0 && c == s.Body[i-1] && c == s.Body[len(s.Body)-1]:
		case taken[size.Index(c)]:
			return fmt.Errorf("lies on itself or on another at segment %d", i)
		case i > 0 && !g.beside(c, s.Body[i-1]):
			return fmt.Errorf("has a gap before segment %d", i)
		}
		taken[size.Index(c)] = true
	}
	return nil
}

func (g *Game) beside(a, b sim.Cell) bool {
	headings := Headings()
	return slices.ContainsFunc(headings[:], func(h sim.Heading) bool { return g.Rules.Next(a, h) == b })
}
