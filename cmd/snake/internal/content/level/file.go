// Package level reads and writes level files: optional key=value lines, then
// a map that a person can type. The format is described in docs/levels.md.
package level

import (
	"cmp"

	"snake/cmd/snake/internal/content/choice"
	"snake/cmd/snake/internal/display"
	"snake/sim"
)

// MaxStars is what a win within par earns.
const MaxStars = 3

// File is a board and the keys that go with it. A zero key was not given.
type File struct {
	Level  *sim.Level // change it through SetMap
	Author string
	Hint   string
	Goal   int // foods that win the level
	Speed  sim.Speed
	Edges  sim.Edges
	Twists sim.Twists
	Food   int // how many are kept out
	Par    int // the most moves that earn every star
	Seed   sim.Seed
	World  display.World // set it before SetMap, which gives it to the Level

	// Foreign is set if most of what was read is no level, as in a page of prose.
	Foreign bool

	drawn        Map
	rowLines     []int // the line of the file on which each row of the map stood
	above, below []note
}

// note is a line outside the map, remembered so that saving loses nothing.
type note struct {
	key  string // set where the line is the place of a known key
	text string
}

// Map is the board as it was typed, mistakes included. The caller must not
// change it.
func (f *File) Map() Map {
	if f.drawn.Marks == nil {
		return mapOf(f.Level)
	}
	return f.drawn
}

// SetMap gives the file a new Level, and keeps m.
func (f *File) SetMap(name string, m Map) {
	f.Level, f.drawn = m.Level(name), m
	f.Level.World = string(f.World)
}

// Setup lays the level's keys over the rules of the chosen mode, and the
// player's changes over both. The grid is always the level's, and so is the
// seed if the one given is zero.
func (f *File) Setup(c choice.Choice, seed sim.Seed) sim.Setup {
	keys := choice.Choice{Grid: f.Level.Size, Speed: f.Speed, Edges: f.Edges, Food: f.Food}
	rules := c.Base()
	if !rules.Diagonals {
		keys.Twists = f.Twists
	}
	rules = keys.Over(rules)
	rules.Goal = f.Goal
	c.Grid = f.Level.Size
	return sim.Setup{Rules: c.Over(rules), Level: f.Level, Seed: cmp.Or(seed, f.Seed)}
}

// Stars rates a game: none unless it is won, then more for fewer moves.
func (f *File) Stars(g *sim.Game) int {
	if g.Status() != sim.Won {
		return 0
	}
	return f.StarsFor(g.Move())
}

// StarsFor is what a win in so many moves earns.
func (f *File) StarsFor(moves int) int {
	stars := MaxStars
	for f.MovesFor(stars) > 0 && moves > f.MovesFor(stars) {
		stars--
	}
	return stars
}

// MovesFor is the most moves in which a win earns so many stars, or 0 if any
// win does.
func (f *File) MovesFor(stars int) int {
	switch stars {
	case MaxStars:
		return f.Par
	case MaxStars - 1:
		return f.Par * 3 / 2
	default:
		return 0
	}
}
