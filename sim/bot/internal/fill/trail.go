package fill

import (
	"math"

	"snake/sim"
)

// tick counts the moves of a trail.
type tick int32

// trail is a model of the snake that can try moves and take them back. It
// holds only when the head last came to each cell and each loop. The body is
// all that is no older than the tail, so the tail moves at no cost.
type trail struct {
	atlas
	entered []tick // by spot
	touched []tick // by loop
	now     tick
	length  tick
	head    spot
	cost    int64 // of the moves so far
	tried   []triedMove
}

// triedMove holds what a move overwrote.
type triedMove struct {
	from, to spot
	entered  tick
	touched  [2]tick
	cost     int64
}

func newTrail(l lanes, snake *sim.Snake) trail {
	t := trail{atlas: newAtlas(l), length: tick(snake.Len())}
	t.entered, t.touched = make([]tick, len(t.crossings)), make([]tick, t.loops)
	t.entered[t.off()] = math.MaxInt32
	for i := snake.Len() - 1; i >= 0; i-- {
		t.enter(spot(l.size.Index(snake.Segment(i).Cell)))
	}
	return t
}

// tail is when the head was where the tail is now.
func (t *trail) tail() tick { return t.now - t.length + 1 }

func (t *trail) enter(to spot) {
	loops := t.crossings[to].loops
	t.now++
	t.head, t.entered[to], t.touched[loops[0]], t.touched[loops[1]] = to, t.now, t.now, t.now
}

// try makes a move that can be taken back.
func (t *trail) try(to spot) {
	loops := t.crossings[to].loops
	t.tried = append(t.tried, triedMove{t.head, to, t.entered[to], [2]tick{t.touched[loops[0]], t.touched[loops[1]]}, t.cost})
	t.cost += t.moveCost(to, t.tail())
	t.enter(to)
}

// keep makes the tried moves final.
func (t *trail) keep() { t.tried = t.tried[:0] }

// takeBack undoes the tried moves.
func (t *trail) takeBack() {
	for i := len(t.tried) - 1; i >= 0; i-- {
		m := &t.tried[i]
		loops := t.crossings[m.to].loops
		t.now--
		t.head, t.cost = m.from, m.cost
		t.entered[m.to], t.touched[loops[0]], t.touched[loops[1]] = m.entered, m.touched[0], m.touched[1]
	}
	t.keep()
}

// allows reports whether the head may take an exit. Given the choice of two
// free cells, to come on to a loop that the body touches would close a ring and
// cut cells off. Touches before forgiven are overlooked.
//
// On a board that wraps a ring may cut nothing off, so both loops can be
// touched, and then both exits are worth a try.
func (t *trail) allows(from spot, e exit, tail, forgiven tick) bool {
	next := t.crossings[from].next
	to, other := next[e&1], next[e.other()&1]
	switch {
	case t.entered[to] >= tail:
		return false
	case t.entered[other] >= tail:
		return true
	}
	since := max(tail, forgiven)
	return t.touched[t.crossings[to].loops[e&1]] < since || t.touched[t.crossings[other].loops[e.other()&1]] >= since
}
