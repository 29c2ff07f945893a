package sim

import (
	"slices"
	"time"
)

// suddenDeathSince is the version in which the edges of a round can close in.
const suddenDeathSince Version = 4

// closingPlan is when the rings of a board turn to wall, from the outermost inwards.
type closingPlan struct {
	from  time.Duration // when the warning of the first ring begins
	every time.Duration
	rings int
}

// planClosing spreads the rings over the second half of a round, and leaves its last twelfth to the cells in the middle.
// A snake always gets a few moves of warning, so a very large or slow board does not close all the way.
func planClosing(r *Rules) closingPlan {
	const middle, leastMoves = 2, 4
	rings, round := (min(r.Grid.W, r.Grid.H)-middle)/2, r.Clock.Start
	every := max(round*5/12/time.Duration(rings), time.Second, leastMoves*time.Second/time.Duration(r.Speed))
	return closingPlan{from: round / 2, every: every, rings: rings}
}

// closedBy counts the rings that have closed after some game time.
func (c *closingPlan) closedBy(elapsed time.Duration) int {
	if elapsed <= c.from {
		return 0
	}
	return min(c.rings, int((elapsed-c.from)/c.every))
}

// NextRing is the game time until one more ring closes. It returns false unless sudden death has begun and has a ring to come.
func (g *Game) NextRing() (in time.Duration, coming bool) {
	c := &g.closing
	if g.status != Playing || g.elapsed < c.from || g.board.closed >= c.rings {
		return 0, false
	}
	return c.from + time.Duration(g.board.closed+1)*c.every - g.elapsed, true
}

// ClosedRings counts the rings of cells, from the edge inwards, that sudden death has closed.
func (b *Board) ClosedRings() int { return b.closed }

// Closed reports whether sudden death has closed a cell. It is a wall, or will be as soon as the body on it has gone.
func (b *Board) Closed(c Cell) bool { return b.ringOf(c) < b.closed }

func (b *Board) ringOf(c Cell) int {
	x, y := int(c.X), int(c.Y)
	return min(x, y, b.size.W-1-x, b.size.H-1-y)
}

func suddenDeathHooks() hooks { return hooks{begin: beginClosing, after: closeIn, deters: closesFirst} }

// beginClosing also makes room for all the walls, so that no move allocates.
func beginClosing(g *Game) {
	b := &g.board
	g.closing = planClosing(&g.setup.Rules)
	g.traits.Building, g.traits.Hazardous = true, true
	b.walls, b.unbuilt = slices.Grow(b.walls, b.size.Area()), make([]Cell, 0, 4*(b.size.W+b.size.H))
}

func closesFirst(g *Game, _ *Snake, step Step) bool {
	return g.board.ringOf(step.To) < g.closing.closedBy(g.elapsed+time.Duration(step.Moves)*g.moveTime)
}

// closeIn closes the rings that are due. A head in one of them crashes, whatever twist would spare it, and a body may draw out.
func closeIn(g *Game) {
	b := &g.board
	for b.closed < g.closing.closedBy(g.elapsed) {
		b.closeRing()
	}
	if b.closed == 0 {
		return
	}
	for i := range g.snakes {
		if s := &g.snakes[i]; s.Alive() && b.Closed(s.Head()) {
			g.kill(s, Crash{ClosedIn, s.Head()})
		}
	}
	b.buildOnFloor()
	g.clearClosedCells()
}

func (b *Board) closeRing() {
	near, right, bottom := b.closed, b.size.W-1-b.closed, b.size.H-1-b.closed
	for x := near; x <= right; x++ {
		b.unbuilt = append(b.unbuilt, cellAt(x, near), cellAt(x, bottom))
	}
	for y := near + 1; y < bottom; y++ {
		b.unbuilt = append(b.unbuilt, cellAt(near, y), cellAt(right, y))
	}
	b.closed++
}

// buildOnFloor raises a wall on each closed cell that is empty. Portals stay as they are.
func (b *Board) buildOnFloor() {
	waiting := b.unbuilt[:0]
	for _, c := range b.unbuilt {
		switch b.At(c) {
		case FloorTile:
			b.raiseWall(c)
		case ItemTile, BodyTile:
			waiting = append(waiting, c)
		case WallTile, PortalTile:
		}
	}
	b.unbuilt = waiting
}

// clearClosedCells moves food and keys inwards while there is room, and takes all other items and marks away.
func (g *Game) clearClosedCells() {
	b := &g.board
	for i := len(g.items) - 1; i >= 0; i-- {
		item := &g.items[i]
		left := item.Cell
		if !b.Closed(left) {
			continue
		}
		if item.isWanted() && b.free.count > 0 {
			g.moveItem(item, g.anyFreeCell())
			item.From, item.surveyed = item.Cell, false
		} else {
			g.removeItem(i)
		}
		b.raiseWall(left)
	}
	g.marks = slices.DeleteFunc(g.marks, func(mark Item) bool { return b.Closed(mark.Cell) })
}
