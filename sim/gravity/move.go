package gravity

import (
	"slices"

	"snake/sim"
)

// Move is one step of one snake. Its turn is up, down, left or right.
type Move struct {
	Seat sim.Seat
	Turn sim.Turn
}

// Verdict says whether a move is taken, or why not.
type Verdict uint8

// The verdicts.
const (
	Taken   Verdict = iota
	Blocked         // nothing can move
	Spiked          // it would drop a snake on a spike
	Drowned         // or off the bottom
	Endless         // it would start a fall that never ends
)

// Play makes a move, unless it is refused.
func (g *Game) Play(m Move) Verdict {
	before := g.position
	verdict := g.Try(m)
	if verdict != Taken {
		g.position = before
	}
	return verdict
}

// Try is Play for a search, which has a copy. After a refusal the position is of no more use.
func (g *Game) Try(m Move) Verdict {
	if !g.Open(m) {
		return Blocked
	}
	g.stamp(g.present)
	covered, verdict := g.covered(), Blocked
	if g.crawl(thing(m.Seat), g.stepOf(m.Turn)) {
		g.tell(Crawl)
		g.arrive(covered)
		verdict = g.settle()
	}
	g.stamp(g.present)
	if verdict == Taken {
		g.moves++
	}
	return verdict
}

// Open reports whether a head could enter the cell, as far as the map and its own body go. The move may yet be refused.
func (g *Game) Open(m Move) bool {
	if !g.Has(m.Seat) {
		return false
	}
	body := g.shape(thing(m.Seat))
	to := body[0] + g.stepOf(m.Turn)
	if t := g.tiles[to+g.shifts[m.Seat]]; t != air && t < firstFood {
		return false
	}
	return !slices.Contains(body, to)
}

// stamp puts some things among the occupants, or takes them out again.
func (g *Game) stamp(set thingSet) {
	for ; set != 0; set = set.rest() {
		t := set.first()
		for _, at := range g.shape(t) {
			g.occupants[at+g.shifts[t]] ^= t.bit()
		}
	}
}

func (g *Game) carry(set thingSet, by spot) {
	g.stamp(set)
	for left := set; left != 0; left = left.rest() {
		g.shifts[left.first()] += by
	}
	g.stamp(set)
}

func (g *Game) remove(t thing) {
	g.stamp(t.bit())
	g.present &^= t.bit()
}

// tileAt takes a food that has been eaten for air.
func (g *Game) tileAt(at spot) tile {
	t := g.tiles[at]
	if t >= firstFood && !g.HasFood(int(t-firstFood)) {
		return air
	}
	return t
}

// crawl moves a head on, with all that it pushes, and reports whether that could move.
func (g *Game) crawl(snake thing, step spot) bool {
	body, shift := g.shape(snake), g.shifts[snake]
	to, tail := body[0]+shift+step, body[len(body)-1]+shift
	pushed, free := g.pushed(g.occupants[to], step, snake, tail)
	if !free {
		return false
	}
	g.carry(pushed, step)
	if food := g.tileAt(to); food != air {
		g.food &^= 1 << (food - firstFood)
		g.lengths[snake]++
		body = g.shape(snake)
	} else {
		g.occupants[tail] ^= snake.bit()
	}
	copy(body[1:], body)
	body[0] = to - shift
	g.occupants[to] ^= snake.bit()
	return true
}

// pushed follows a push from the things that a head meets to all that they meet in turn.
func (g *Game) pushed(met thingSet, step spot, pusher thing, tail spot) (all thingSet, free bool) {
	for met != all {
		t := (met &^ all).first()
		all |= t.bit()
		for _, at := range g.shape(t) {
			to := at + g.shifts[t] + step
			if g.tileAt(to) != air || g.occupants[to] == pusher.bit() && to != tail {
				return 0, false
			}
			met |= g.occupants[to] &^ pusher.bit()
		}
	}
	return all, true
}
