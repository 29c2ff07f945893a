package navigate

import "snake/sim"

// terrain is the board as it will be some steps from now. A step is one move,
// or in rush as many as make up the body's width, so that a thick snake can
// plan as a thin one does.
type terrain struct {
	game   *sim.Game
	self   sim.Seat
	traits sim.Traits
	board  *sim.Board
	stride int // moves in a step
	bend   int // eighths of a circle in a turn
	wraps  bool

	clears     cellMap[int32] // the first step on which a body's cell may be entered
	pickups    cellMap[pickup]
	behindTail sim.Cell // the end of a step that a thick tail has left, but still touches
}

// pickup is what happens to a head that steps on an item.
type pickup struct {
	cell   sim.Cell // where the head ends up
	entry  sim.Cell // elsewhere if the item is a portal
	growth int16
	wanted bool
}

func (t pickup) poisons() bool { return t.growth < 0 }

func newTerrain(game *sim.Game, reach int) terrain {
	rules := game.Rules()
	t := terrain{
		stride: rules.Girth, bend: 2, wraps: rules.Edges == sim.Wrap,
		clears: newCellMap[int32](reach * int(game.Seats())),
		// Portals double the food, poison and keys add more, a level brings its
		// own, and a thick head touches a target from up to five places.
		pickups: newCellMap[pickup](8*(rules.Food+3) + len(game.Items())),
	}
	if rules.Diagonals {
		t.bend = 1
	}
	return t
}

// survey notes when the cells nearest each tail come free, so many for each.
func (t *terrain) survey(game *sim.Game, self sim.Seat, reach int) {
	t.game, t.self, t.traits, t.board = game, self, game.Traits(), game.Board()
	t.clears.clear()
	for seat := range game.Seats() {
		snake := game.Snake(seat)
		if !snake.Alive() || t.traits.Anchored {
			continue
		}
		wait := 1 + snake.Growth()
		if game.Rules().StrictTail || seat != self { // another snake may eat, and keep its tail
			wait++
		}
		// A thick snake is noted only where steps end, as its head is now.
		last := (snake.Len() - 1) / t.stride
		for i := last; i >= 0 && i > last-reach; i-- {
			moves := wait + snake.Len() - 1 - i*t.stride
			t.clears.set(cellKey(snake.Segment(i*t.stride).Cell), int32(t.steps(moves)))
		}
	}
	t.behindTail = t.cellBehindTail(game.Snake(self))
}

// cellBehindTail returns the cell that a thick tail has left but still touches, or else a cell off the board.
func (t *terrain) cellBehindTail(snake *sim.Snake) sim.Cell {
	tail := snake.Segment(snake.Len() - 1)
	if left := t.stride - (snake.Len()-1)%t.stride; 2*left <= t.stride {
		back := tail.Heading.Opposite().Delta()
		return sim.Cell{X: tail.Cell.X + back.X*int16(left), Y: tail.Cell.Y + back.Y*int16(left)}
	}
	return sim.Cell{X: -1}
}

// steps converts the time that a tail takes to leave a cell. A thick tail must
// also get out of touch, and is held back by the growth that time brings.
func (t *terrain) steps(moves int) int {
	if t.stride == 1 {
		return moves
	}
	return (moves+moves/8+2)/t.stride + 2
}

// turns lists the headings that may follow h, straight on first.
func (t *terrain) turns(h sim.Heading) [3]sim.Heading {
	return [...]sim.Heading{h, h.Rotate(-t.bend), h.Rotate(t.bend)}
}

// step returns where a step ends and what it eats, or false if it is fatal.
// The next step to be made has when = 1.
func (t *terrain) step(from sim.Cell, h sim.Heading, when int) (sim.Segment, pickup, bool) {
	to, open := t.board.Next(from, h)
	for moves := 1; moves < t.stride && open; moves++ {
		to, open = t.board.Next(to, h)
	}
	if !open || when <= 1 && to == t.behindTail {
		return sim.Segment{}, pickup{}, false
	}
	if t.traits.Hazardous && t.game.Deters(t.self, sim.Step{From: from, To: to, Heading: h, Moves: max(1, when)}) {
		return sim.Segment{}, pickup{}, false
	}
	tile := t.board.At(to)
	if tile == sim.BodyTile && t.underBody(to, when) || isDiagonal(h) && t.crossesBody(from, h, when) {
		return sim.Segment{}, pickup{}, false
	}
	if tile == sim.ItemTile || t.stride > 1 {
		if meal, ok := t.pickups.get(cellKey(to)); ok {
			return sim.Segment{Cell: meal.cell, Heading: h}, meal, true
		}
	}
	return sim.Segment{Cell: to, Heading: h}, pickup{}, true
}

// underBody reports whether a body that is on c now is still in the way on a step.
func (t *terrain) underBody(c sim.Cell, when int) bool {
	if t.board.At(c) != sim.BodyTile || t.traits.Crossing && t.game.Crossable(t.self, c) {
		return false
	}
	clears, noted := t.clears.get(cellKey(c))
	return !noted || when < int(clears)
}

// crossesBody judges a diagonal step. It may be one that eats, and so keeps the tail in place.
func (t *terrain) crossesBody(from sim.Cell, h sim.Heading, when int) bool {
	return t.underBody(t.beside(from, h, -1), when-1) && t.underBody(t.beside(from, h, 1), when-1)
}

// beside returns one of the two cells that a diagonal move passes between.
func (t *terrain) beside(from sim.Cell, h sim.Heading, side int) sim.Cell {
	c, _ := t.board.Next(from, h.Rotate(side))
	return c
}

// Offset is how far apart two cells of a board are along each axis, the shorter way round if it wraps.
func Offset(size sim.Size, wraps bool, a, b sim.Cell) (dx, dy int) {
	dx, dy = int(max(a.X-b.X, b.X-a.X)), int(max(a.Y-b.Y, b.Y-a.Y))
	if wraps {
		return min(dx, size.W-dx), min(dy, size.H-dy)
	}
	return dx, dy
}

// apart counts the moves between two cells of an empty board.
func (t *terrain) apart(a, b sim.Cell) int {
	dx, dy := Offset(t.board.Size(), t.wraps, a, b)
	if t.bend == 1 {
		return max(dx, dy)
	}
	return dx + dy
}

func isDiagonal(h sim.Heading) bool { return h%2 == 1 }
