// Package rewards holds the achievements, and the numbers of a player's lifetime.
//
// No achievement is stored. Each compares a count with its target, and all counts
// come from progress, which only rises: so they are kept and merged as that is.
package rewards

import (
	"cmp"
	"slices"

	"snake/cmd/snake/internal/display"
	"snake/cmd/snake/internal/storage/store"
	"snake/cmd/snake/internal/words"
)

// Prize is one look: an outfit of which a single part is set.
type Prize display.Outfit

// Over is an outfit with the prize put on.
func (p Prize) Over(o display.Outfit) display.Outfit {
	return display.Outfit{Colour: cmp.Or(p.Colour, o.Colour), Marking: cmp.Or(p.Marking, o.Marking), Food: cmp.Or(p.Food, o.Food)}
}

// Achievement is something to do, and what it unlocks.
type Achievement struct {
	Name, Help words.Phrase
	count      measure
	Target     int
	Prize      Prize
}

// Progress is how far the player has come, up to the target.
func (a Achievement) Progress(kept *store.Store) int { return min(a.count(kept), a.Target) }

// Earned reports whether the target has been reached.
func (a Achievement) Earned(kept *store.Store) bool { return a.count(kept) >= a.Target }

// Group is achievements that belong together.
type Group struct {
	Name         words.Phrase
	Achievements []Achievement
}

// Count is how many achievements have been earned, of how many. It allocates nothing.
func Count(kept *store.Store) (earned, all int) {
	for _, group := range Groups() {
		for _, a := range group.Achievements {
			all++
			if a.Earned(kept) {
				earned++
			}
		}
	}
	return earned, all
}

// All lists the achievements, group by group.
func All() (all []Achievement) {
	for _, group := range Groups() {
		all = append(all, group.Achievements...)
	}
	return all
}

// Open lists those that are still to be earned.
func Open(kept *store.Store) []Achievement {
	return slices.DeleteFunc(All(), func(a Achievement) bool { return a.Earned(kept) })
}

// Nearest is Open, with the furthest along first. A first step counts as half taken,
// so that a newcomer is shown round before being sent on long errands.
func Nearest(kept *store.Store) []Achievement {
	share := func(a Achievement) float32 {
		done := float32(a.Progress(kept)) / float32(a.Target)
		if slices.ContainsFunc(Groups()[0].Achievements, func(first Achievement) bool { return first.Prize == a.Prize }) {
			return max(done, 0.5)
		}
		return done
	}
	open := Open(kept)
	slices.SortStableFunc(open, func(a, b Achievement) int { return cmp.Compare(share(b), share(a)) })
	return open
}

// Starters are the looks that need no earning, beside the usual one.
func Starters() []Prize {
	return []Prize{
		{Colour: display.Peach}, {Colour: display.Slate}, {Colour: display.Grass},
		{Marking: display.Freckles}, {Marking: display.Tiles}, {Food: display.Banana}, {Food: display.Acorn},
	}
}
