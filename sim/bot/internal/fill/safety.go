package fill

import "slices"

// A meal may leave cells cut off if the tail reopens them all within graceMoves
// and the head still has leastRoom cells to itself. To lose, the snake would
// then have to be fed leastRoom times before it has made those few moves,
// which has a chance below 1e-35. The freedom shortens a game by a tenth.
const (
	graceMoves = 150
	leastRoom  = 64
)

// mealIsSafe reports whether the snake can go on after a meal on the head's cell.
func (p *planner) mealIsSafe() bool {
	tail, free := p.tail()-1, p.freeAfterMeal()
	room := p.room(tail)
	if room == free {
		return true
	}
	wait := min(p.grace(), p.length)
	return room >= leastRoom && p.room(tail+wait) == free+int(wait)
}

// grace is how long cells may stay cut off after the next meal.
func (p *planner) grace() tick {
	if p.manyFoods || p.freeAfterMeal() <= leastRoom {
		return 0
	}
	return graceMoves
}

// room counts the cells that the head could get to if the tail stood still.
func (p *planner) room(tail tick) int {
	queue := p.startSearch()
	for i := 0; i < len(queue); i++ {
		for _, to := range p.crossings[queue[i]].next {
			if p.marks[to].moves == 0 && p.entered[to] < tail {
				p.marks[to].moves = 1
				queue = append(queue, to)
			}
		}
	}
	p.credit -= len(queue)
	return len(queue) - 1
}

// tour returns a way through every cell that the head can get to, by
// Hierholzer's method. To follow any part of it cuts nothing off.
func (p *planner) tour(way []spot) []spot {
	stack, tail := p.startSearch(), p.tail()
	for len(stack) > 0 {
		top, stuck := stack[len(stack)-1], true
		for _, to := range p.crossings[top].next {
			if stuck && p.marks[to].moves == 0 && p.entered[to] < tail {
				p.marks[to].moves = 1
				stack, stuck = append(stack, to), false
			}
		}
		if stuck {
			stack, way = stack[:len(stack)-1], append(way, top)
		}
	}
	p.credit -= len(way)
	way = way[:len(way)-1] // the head
	slices.Reverse(way)
	return way
}
