package fill

import "slices"

// mark is what a search knows of a cell.
type mark struct {
	moves tick // one more than the moves to it; 0 if not reached
	rim   tick // when the rim was last touched, on the way here or before
	cost  int64
	from  spot
}

// startSearch returns a queue that holds the head.
func (p *planner) startSearch() []spot {
	clear(p.marks)
	p.marks[p.head] = mark{moves: 1, rim: p.touched[p.rim]}
	return append(p.queue[:0], p.head)
}

// reachFood tries moves until the head is on food, and reports whether that
// takes no more than limit in all.
func (p *planner) reachFood(forgiven tick, limit int) bool {
	for !p.food[p.head] {
		if len(p.tried) >= limit || p.credit <= 0 {
			return false
		}
		before := len(p.tried)
		if way := p.shortestWay(forgiven, limit-before); len(way) > 0 {
			p.follow(way, forgiven)
		} else {
			p.wander()
		}
		if len(p.tried) == before {
			return false
		}
	}
	return true
}

// follow tries a way, and turns off it where it would run into itself.
func (p *planner) follow(way []spot, forgiven tick) {
	for _, to := range way {
		p.tryExit(p.exitTo(to), forgiven)
		if p.head != to {
			return
		}
	}
}

// wander tries a few moves at random. A search finds no way when the head must
// first wait for the tail, or fill a pocket and come back out of it.
func (p *planner) wander() {
	const moves = 8
	for i := 0; i < moves && !p.food[p.head]; i++ {
		p.tryExit(exit(p.roll(2)), 0)
	}
}

// tryExit tries an exit if it is allowed, or else the other if that is.
func (p *planner) tryExit(e exit, forgiven tick) {
	for _, e := range [...]exit{e, e.other()} {
		if p.allows(p.head, e, p.tail(), forgiven) {
			p.try(p.crossings[p.head].next[e])
			return
		}
	}
}

func (p *planner) exitTo(to spot) exit {
	if p.crossings[p.head].next[leaveBlock] == to {
		return leaveBlock
	}
	return roundBlock
}

// shortestWay finds the cheapest of the shortest ways to food, if there is one
// within the limit. It counts on the tail moving, but sees a way meet itself
// only at the rim.
func (p *planner) shortestWay(forgiven tick, limit int) []spot {
	queue, rim := p.startSearch(), p.touched[p.rim]
	i := 0
	for ; i < len(queue) && !p.food[queue[i]] && int(p.marks[queue[i]].moves) <= limit; i++ {
		queue = p.expand(queue, queue[i], forgiven)
	}
	p.touched[p.rim] = rim
	p.credit -= 2 * i
	if i == len(queue) || !p.food[queue[i]] {
		return nil
	}
	food, way := queue[i], queue[:0]
	for at := food; at != p.head; at = p.marks[at].from {
		way = append(way, at)
	}
	slices.Reverse(way)
	return way
}

func (p *planner) expand(queue []spot, from spot, forgiven tick) []spot {
	here, crossing := p.marks[from], &p.crossings[from]
	tail := p.tail() + here.moves - 1
	if crossing.loops[roundBlock] == p.rim {
		here.rim = p.now + here.moves - 1
	}
	p.touched[p.rim] = here.rim
	onward := mark{here.moves + 1, here.rim, here.cost + p.moveCost(from, tail), from}
	for _, e := range exits() {
		there := &p.marks[crossing.next[e]]
		better := there.moves == 0 || there.moves == onward.moves && onward.cost < there.cost
		if !better || !p.allows(from, e, tail, forgiven) {
			continue
		}
		if there.moves == 0 {
			queue = append(queue, crossing.next[e])
		}
		*there = onward
	}
	return queue
}
