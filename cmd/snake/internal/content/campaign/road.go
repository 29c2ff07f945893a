package campaign

import (
	"slices"
	"strconv"
)

// The road forks in the garden. Its detour through the dunes shows a newcomer an exit,
// keys and a duel, and then comes back to the level after the fork.
const (
	fork      = 4
	firstExit = 33
	shortCut  = 35 // from which the detour goes straight to the duel
	firstDuel = 40
	rejoin    = fork + 1
)

const (
	// stagesAhead is how many unfinished stages are open, so that one hard level does not bar the way.
	stagesAhead = 3
	// roadsAhead is how far past any won level the road is open, for the same reason.
	roadsAhead = 2
)

// Road leads from one level to another, by their numbers.
type Road struct{ From, To int }

// SideRoads are the roads besides those from each level to the next.
func SideRoads() [3]Road {
	return [...]Road{{fork, firstExit}, {shortCut, firstDuel}, {firstDuel, rejoin}}
}

// Progress is the stars that a player has in each stage of a series.
type Progress struct {
	series Series
	stars  []int
}

// Progress asks for the stars of every stage.
func (s Series) Progress(stars func(ID) int) Progress {
	p := Progress{series: s}
	for _, id := range s.IDs() {
		p.stars = append(p.stars, stars(id))
	}
	return p
}

// Stars are those of a stage, by its number.
func (p Progress) Stars(number int) int {
	if number < 1 || number > len(p.stars) {
		return 0
	}
	return p.stars[number-1]
}

// Won reports whether a stage has any stars.
func (p Progress) Won(number int) bool { return p.Stars(number) > 0 }

// Totals counts the stages that are won, and their stars.
func (p Progress) Totals() (won, stars int) {
	for _, earned := range p.stars {
		won += min(1, earned)
		stars += earned
	}
	return won, stars
}

// Open reports whether a stage may be played.
func (p Progress) Open(number int) bool {
	won, _ := p.Totals()
	return number <= won+stagesAhead || p.series == Levels && p.nearWin(number, roadsAhead)
}

// nearWin reports whether so many roads, or fewer, lead from a won level to this one.
func (p Progress) nearWin(number, roads int) bool {
	if p.Won(number) || roads == 0 {
		return p.Won(number)
	}
	for _, side := range SideRoads() {
		if side.To == number && p.nearWin(side.From, roads-1) {
			return true
		}
	}
	return p.nearWin(number-1, roads-1)
}

// After is the stage to which a win leads, unless it was the last.
func (p Progress) After(number int) (Stage, bool) {
	return p.series.Find(strconv.Itoa(p.after(number)))
}

func (p Progress) after(number int) int {
	if p.series != Levels {
		return number + 1
	}
	for _, side := range SideRoads() {
		if side.From == number && !p.Won(rejoin) && (side.To == rejoin || !p.Won(firstDuel)) {
			return side.To
		}
	}
	// Whoever comes to the dunes again need not repeat the detour.
	next := number + 1
	for onDetour(next) && p.Won(next) {
		next++
	}
	if p.Won(next) || onDetour(number) {
		return number + 1
	}
	return next
}

func onDetour(number int) bool {
	return number >= firstExit && number <= shortCut || number == firstDuel
}

// Next is the number of the first stage along the road that is not won, or else of the last.
func (p Progress) Next() int {
	if !slices.Contains(p.stars, 0) {
		return len(p.stars)
	}
	number := 1
	for p.Won(number) {
		number = p.after(number)
	}
	return number
}
