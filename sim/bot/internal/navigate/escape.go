package navigate

import (
	"math"

	"snake/sim"
)

// escape looks for a way to stay alive. It tries going straight, and then
// feeling along the walls with each hand, which packs a body tightly and leads
// to its tail. It never tries a dead end twice, so it may miss a way, but one that it finds
// is real.
type escape struct {
	terrain *terrain
	laid    cellMap[int32] // the first step on which the walk may cross itself
	walk    []sim.Segment
	longest []sim.Segment // the best walk so far
	agreed  int           // how many steps the two have in common

	lasts int // steps for which a cell stays covered
	goal  int
	order [3]int // in which it tries the turns
	tries int    // steps that may still be tried
}

func newEscape(t *terrain, longestStart, horizon int) escape {
	return escape{
		terrain: t, laid: newCellMap[int32](longestStart + triesFor(horizon) + 2*sim.MaxFood),
		walk:    make([]sim.Segment, 0, longestStart+horizon),
		longest: make([]sim.Segment, 0, longestStart+horizon),
	}
}

func triesFor(steps int) int { return steps + steps/2 + 32 }

// find returns the longest walk that it finds, of up to goal steps, that
// begins with as much of start as is possible. From there on it allows for
// spare steps of growth that cannot be foreseen. The next call reuses the list.
func (e *escape) find(head sim.Segment, start []sim.Segment, goal, spare int) []sim.Segment {
	e.longest, e.goal = e.longest[:0], goal
	for _, e.order = range [...][3]int{{0, -1, 1}, {-1, 0, 1}, {1, 0, -1}} {
		e.laid.clear()
		e.walk, e.agreed = e.walk[:0], 0
		at, delay := head, 0
		for _, next := range start {
			growth, ok := e.advance(at.Cell, next.Heading, delay)
			if !ok {
				break
			}
			at, delay = e.walk[len(e.walk)-1], delay+growth
		}
		e.tries = triesFor(goal - len(start))
		if e.extend(at, delay+spare) {
			break
		}
	}
	return e.longest
}

// extend reports whether the walk gets to its goal. Growth on the way has held
// the tail back by delay steps.
func (e *escape) extend(at sim.Segment, delay int) bool {
	steps := len(e.walk)
	if steps > len(e.longest) {
		e.longest, e.agreed = append(e.longest[:e.agreed], e.walk[e.agreed:]...), steps
	}
	if steps >= e.goal {
		return true
	}
	for _, side := range e.order {
		if e.tries == 0 {
			break
		}
		growth, ok := e.advance(at.Cell, at.Heading.Rotate(side*e.terrain.bend), delay)
		if !ok {
			continue
		}
		e.tries--
		to := e.walk[steps]
		if e.extend(to, delay+growth) {
			return true
		}
		e.laid.set(cellKey(to.Cell), math.MaxInt32)
		e.walk, e.agreed = e.walk[:steps], min(e.agreed, steps)
	}
	return false
}

// advance adds a step to the walk unless it is fatal, and returns the growth
// that it brings.
func (e *escape) advance(from sim.Cell, h sim.Heading, delay int) (growth int, ok bool) {
	t, now := e.terrain, len(e.walk)+1
	to, meal, ok := t.step(from, h, now-delay)
	if !ok || e.covered(to.Cell, now-delay) {
		return 0, false
	}
	if isDiagonal(h) && e.underBody(t.beside(from, h, -1), now-delay-1) && e.underBody(t.beside(from, h, 1), now-delay-1) {
		return 0, false
	}
	e.laid.set(cellKey(to.Cell), int32(now+e.lasts))
	if meal.entry != meal.cell {
		e.laid.set(cellKey(meal.entry), math.MaxInt32) // or it could go back by the pair that it has eaten
	}
	e.walk = append(e.walk, to)
	return max(0, int(meal.growth)), true
}

func (e *escape) underBody(c sim.Cell, when int) bool {
	return e.covered(c, when) || e.terrain.underBody(c, when)
}

func (e *escape) covered(c sim.Cell, when int) bool {
	clears, _ := e.laid.get(cellKey(c))
	return int(clears) > max(0, when)
}
