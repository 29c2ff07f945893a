// Package gravity holds the rules of puzzles that are seen from the side: snakes
// crawl, push and fall, and must eat all the food and leave by the exit.
// docs/level-files.md has the rules in words.
package gravity

import (
	"fmt"
	"slices"

	"snake/sim"
)

// CurrentVersion is that of the newest rules. A replay carries the one that it was played under.
const CurrentVersion = 1

// Limits of a level.
const (
	MaxSide   = 64
	MaxSnakes = 3
	MaxBlocks = 4
	MaxFood   = 24
	MaxBody   = 24 // segments at the start

	mostSegments = MaxBody + MaxFood
)

// Level is a puzzle as it begins.
type Level struct {
	Size    sim.Size     `json:"size"`
	Rocks   []sim.Cell   `json:"rocks"`
	Spikes  []sim.Cell   `json:"spikes,omitempty"`
	Food    []sim.Cell   `json:"food,omitempty"`
	Exit    sim.Cell     `json:"exit"`
	Portals []sim.Cell   `json:"portals,omitempty"` // none, or a pair
	Blocks  [][]sim.Cell `json:"blocks,omitempty"`  // the cells of one need not touch
	Snakes  [][]sim.Cell `json:"snakes"`            // each from its head to its tail
}

// Flaw is a reason why a level cannot be played.
type Flaw uint8

// The flaws.
const (
	PastLimits Flaw = iota
	Crowded         // a cell is off the map, or holds two things
	Broken          // a body has a gap
	Unsteady        // something would fall before the first move
)

// LevelError is a flaw, and where it is.
type LevelError struct {
	Flaw Flaw
	Cell sim.Cell
}

func (e *LevelError) Error() string {
	return fmt.Sprintf([...]string{
		PastLimits: "the level is past a limit, at %d,%d", Crowded: "%d,%d is off the map or used twice",
		Broken: "a body has a gap at %d,%d", Unsteady: "what lies at %d,%d would fall before the first move",
	}[e.Flaw], e.Cell.X, e.Cell.Y)
}

func (l *Level) withinLimits() bool {
	empty := func(cells []sim.Cell) bool { return len(cells) == 0 }
	tooLong := func(body []sim.Cell) bool { return len(body) > MaxBody }
	switch {
	case min(l.Size.W, l.Size.H) < 1 || max(l.Size.W, l.Size.H) > MaxSide:
	case len(l.Snakes) == 0 || len(l.Snakes) > MaxSnakes || slices.ContainsFunc(l.Snakes, empty) || slices.ContainsFunc(l.Snakes, tooLong):
	case len(l.Blocks) > MaxBlocks || slices.ContainsFunc(l.Blocks, empty):
	default:
		return len(l.Food) <= MaxFood && (len(l.Portals) == 0 || len(l.Portals) == 2)
	}
	return false
}

func (l *Level) validate() error {
	if !l.withinLimits() {
		return &LevelError{Flaw: PastLimits}
	}
	fixed := slices.Concat(l.Rocks, l.Spikes, l.Food)
	// The exit and the portals are open air, so a snake or a block may lie over them.
	for _, others := range [...][]sim.Cell{append([]sim.Cell{l.Exit}, l.Portals...), slices.Concat(slices.Concat(l.Blocks, l.Snakes)...)} {
		taken := make([]bool, l.Size.Area())
		for _, c := range slices.Concat(fixed, others) {
			if !l.Size.Contains(c) || taken[l.Size.Index(c)] {
				return &LevelError{Crowded, c}
			}
			taken[l.Size.Index(c)] = true
		}
	}
	for _, body := range l.Snakes {
		for i := 1; i < len(body); i++ {
			if body[i].Distance(body[i-1]) != 1 {
				return &LevelError{Broken, body[i]}
			}
		}
	}
	return nil
}
