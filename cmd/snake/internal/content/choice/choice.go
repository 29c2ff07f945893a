// Package choice turns what a player picks, in the menu or with flags, into rules.
package choice

import (
	"cmp"

	"snake/sim"
)

// Choice is a mode and what a player changed in it. A zero field changes nothing.
type Choice struct {
	Mode       sim.Mode
	Difficulty sim.Difficulty
	Grid       sim.Size
	Speed      sim.Speed
	Edges      sim.Edges
	Length     int
	Food       int
	Twists     sim.Twists
	StrictTail bool
}

// Base is the chosen mode with nothing changed.
func (c Choice) Base() sim.Rules {
	return cmp.Or(c.Mode, sim.Classic).Rules(cmp.Or(c.Difficulty, sim.Medium))
}

// Rules are the rules for an open board.
func (c Choice) Rules() sim.Rules { return c.Over(c.Base()) }

// Over makes the player's changes to other rules, such as those of a level.
func (c Choice) Over(r sim.Rules) sim.Rules {
	r.Grid = cmp.Or(c.Grid, r.Grid)
	r.Speed = cmp.Or(c.Speed, r.Speed)
	r.Edges = cmp.Or(c.Edges, r.Edges)
	r.Length = cmp.Or(c.Length, min(r.Length, r.Grid.Area()-1))
	r.Food = cmp.Or(c.Food, r.Food)
	r.Twists |= c.Twists
	r.StrictTail = r.StrictTail || c.StrictTail
	return r
}

// With returns c, changed by the fields that are set in other.
func (c Choice) With(other Choice) Choice {
	return Choice{
		Mode:       cmp.Or(other.Mode, c.Mode),
		Difficulty: cmp.Or(other.Difficulty, c.Difficulty),
		Grid:       cmp.Or(other.Grid, c.Grid),
		Speed:      cmp.Or(other.Speed, c.Speed),
		Edges:      cmp.Or(other.Edges, c.Edges),
		Length:     cmp.Or(other.Length, c.Length),
		Food:       cmp.Or(other.Food, c.Food),
		Twists:     cmp.Or(other.Twists, c.Twists),
		StrictTail: other.StrictTail || c.StrictTail,
	}
}

// Speeds are those that the menus offer.
func Speeds() []sim.Speed { return []sim.Speed{2, 3, 4, 5, 6, 8, 10, 12, 15, 20, 25, 30} }

// OtherEdges is the kind of edge that this is not.
func OtherEdges(edges sim.Edges) sim.Edges {
	if edges == sim.Wrap {
		return sim.Walls
	}
	return sim.Wrap
}

// Difficulties are those that the menus offer.
func Difficulties() []sim.Difficulty {
	return []sim.Difficulty{sim.Easy, sim.Medium, sim.Hard, sim.Expert}
}
