package lookahead

import (
	"snake/sim"
	"snake/sim/bot/internal/navigate"
)

// spot numbers a cell of the arena.
type spot uint16

const (
	nowhere spot = 0 // a wall, or beyond the arena

	quarter sim.Heading = 2 // of a circle

	mostSpots  = 1024 // a power of two
	wholeBoard = 768  // cells; a larger board is seen in part
	partBoard  = 400  // cells round the heads

	never    = 16000 // the move on which a wall may be entered
	tailSeen = 512   // segments whose leaving is foreseen
)

// arena is the part of the board that a search plays on, as a graph. So edges,
// portals and warps cost the search nothing, and nor does the size of the board.
type arena struct {
	size  sim.Size
	spots []spot // for each cell of the board

	cells   []sim.Cell
	exits   [mostSpots][8]spot  // by heading
	frees   [mostSpots]int16    // the first move on which a spot may be entered
	owner   [mostSpots]sim.Seat // of the body that covers a spot
	pickups [mostSpots]pickup   // by spot
	wanted  []spot              // where the pickups are that are worth going for
}

// pickup is what happens to a head that enters an item.
type pickup struct{ worth, growth int32 }

func (a *arena) whole() bool { return a.size.Area() <= wholeBoard }

func (a *arena) spotOf(c sim.Cell) spot { return a.spots[a.size.Index(c)] }

// survey maps the cells nearest to a snake's head and to its foe's.
func (a *arena) survey(game *sim.Game, self, foe sim.Seat) {
	for _, c := range a.cells[1:] {
		a.spots[a.size.Index(c)] = nowhere
	}
	a.cells, a.frees[nowhere] = a.cells[:1], never
	board, head, hazardous := game.Board(), game.Snake(self).Head(), game.Traits().Hazardous
	a.add(board, head)
	a.add(board, game.Snake(foe).Head())
	for at := 1; at < len(a.cells); at++ {
		from := a.cells[at]
		for h := sim.Right; h <= sim.Up; h += quarter {
			a.exits[at][h] = nowhere
			to, open := board.Next(from, h)
			if open && (!hazardous || !game.Deters(self, sim.Step{From: from, To: to, Heading: h, Moves: 1 + apart(game, head, from)})) {
				a.exits[at][h] = a.add(board, to)
			}
		}
	}
	a.noteBodies(game, self)
	a.noteItems(game, head)
}

// add returns the spot of a cell, which is nowhere if the arena is full.
func (a *arena) add(board *sim.Board, c sim.Cell) spot {
	at := &a.spots[a.size.Index(c)]
	if *at == nowhere && (a.whole() || len(a.cells) <= partBoard) {
		*at, a.cells = spot(len(a.cells)), append(a.cells, c)
		a.frees[*at], a.pickups[*at] = 0, (pickup{})
		if board.At(c) == sim.BodyTile {
			a.frees[*at] = never
		}
	}
	return *at
}

func (a *arena) noteBodies(game *sim.Game, self sim.Seat) {
	for seat := range game.Seats() {
		snake := game.Snake(seat)
		if !snake.Alive() {
			continue
		}
		lasts := lifeOfBody(game, snake)
		// From the tail on, so that where a body crosses itself the later segment counts.
		for i := snake.Len() - 1; i >= max(0, snake.Len()-tailSeen); i-- {
			c := snake.Segment(i).Cell
			at := a.spotOf(c)
			if at == nowhere {
				continue
			}
			a.frees[at], a.owner[at] = int16(min(lasts-i, farOff)), seat
			if game.Traits().Crossing && game.Crossable(self, c) {
				a.frees[at] = 0
			}
		}
	}
}

// farOff is later than any search looks, and leaves room below never for growth.
const farOff = never / 4

// lifeOfBody counts the moves for which the cell under a head stays covered.
func lifeOfBody(game *sim.Game, snake *sim.Snake) int {
	moves := snake.Len() + snake.Growth()
	if game.Traits().Anchored {
		moves += farOff
	}
	if game.Rules().StrictTail {
		moves++
	}
	return moves
}

// noteItems records the items on the arena, except those that fog hides.
func (a *arena) noteItems(game *sim.Game, head sim.Cell) {
	a.wanted = a.wanted[:0]
	items, rules := game.Items(), game.Rules()
	for i := range items {
		item := &items[i]
		at := a.spotOf(item.Cell)
		switch {
		case at == nowhere || navigate.Fogged(game, head, item.Cell):
		case item.Solid():
			a.frees[at] = never
		case item.Harmful():
			a.pickups[at].worth = -poisonCost
		case item.Tempting() && item.Kind != sim.ExitItem:
			foods := min(max(1, item.Points/max(1, rules.FoodPoints)), mostFoodsInPickup)
			a.pickups[at] = pickup{int32(foods * foodWorth), int32(min(item.Growth, tailSeen/2))}
			a.wanted = append(a.wanted, at)
		}
	}
}

// turns lists the headings that may follow h, straight on first.
func turns(h sim.Heading) [3]sim.Heading {
	return [...]sim.Heading{h, (h - quarter) & 7, (h + quarter) & 7}
}

// allows reports whether a head survives a step, unless it meets another.
func (a *arena) allows(from spot, h sim.Heading, move int16) bool {
	return a.frees[a.exits[from][h]] <= move
}

// delay adds moves to the time at which a snake's cells come free, from one move on. The moves may be negative.
func (a *arena) delay(seat sim.Seat, from, moves int16) {
	for at, frees := range a.frees[:len(a.cells)] {
		if frees >= from && frees != never && a.owner[at] == seat {
			a.frees[at] += moves
		}
	}
}

// apart counts the moves between two cells of an empty board.
func apart(game *sim.Game, a, b sim.Cell) int {
	dx, dy := navigate.Offset(game.Board().Size(), game.Rules().Edges == sim.Wrap, a, b)
	return dx + dy
}
