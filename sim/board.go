package sim

// Tile is what stands on a cell.
type Tile uint8

// The tiles.
const (
	FloorTile Tile = iota
	WallTile
	PortalTile
	ItemTile
	BodyTile
)

// content packs a cell into a byte: a Tile, or for a body a flag, the seat and
// the heading by which it came.
type content uint8

const bodyFlag content = 0x40

func bodyContent(seat Seat, h Heading) content { return bodyFlag | content(seat)<<3 | content(h) }

func (c content) isBody() bool     { return c&bodyFlag != 0 }
func (c content) seat() Seat       { return Seat(c >> 3 & 7) }
func (c content) heading() Heading { return Heading(c & 7) }

// Board is the occupancy grid.
type Board struct {
	size       Size
	wraps      bool
	cells      []content
	free       cellSet // empty cells that a snake can get to
	walls      []Cell
	edition    int
	portals    []Portal
	warps      []Warp
	hasPortals bool     // it has portals or warps
	chance     Cell     // where a ChanceWarp leads just now
	stacked    []uint16 // how many more segments lie under each cell's own; nil unless bodies can cross
	closed     int      // rings, in sudden death
	unbuilt    []Cell   // closed cells that are not yet walls
}

func newBoard(size Size, edges Edges, level *Level) Board {
	b := Board{size: size, wraps: edges == Wrap, cells: make([]content, size.Area()), free: fullCellSet(size.Area())}
	if level == nil {
		return b
	}
	for _, c := range level.Walls {
		b.raiseWall(c)
	}
	b.portals = level.Portals
	for _, p := range b.portals {
		b.fill(p.A, content(PortalTile))
		b.fill(p.B, content(PortalTile))
	}
	b.openWarps(level)
	b.hasPortals = len(b.portals)+len(b.warps) > 0
	return b
}

// Size is the size of the lattice that heads move on. It is Rules.Grid unless
// Rules.Girth is above 1.
func (b *Board) Size() Size { return b.size }

// Walls lists the walls, oldest first. The caller must not change the list.
func (b *Board) Walls() []Cell { return b.walls }

// WallEdition is a number that changes whenever the walls do.
func (b *Board) WallEdition() int { return b.edition }

// Portals lists the pairs of portals. The caller must not change the list.
func (b *Board) Portals() []Portal { return b.portals }

// At tells what stands on a cell. Off the board all is wall.
func (b *Board) At(c Cell) Tile {
	if !b.size.Contains(c) {
		return WallTile
	}
	if here := b.contentAt(c); !here.isBody() {
		return Tile(here)
	}
	return BodyTile
}

// Next returns where a move from c ends, through wrapping edges, portals and warps.
// It returns false, with the cell that is hit, if a wall or an edge is in the
// way, or if the move would slip between two diagonal walls. It ignores bodies.
func (b *Board) Next(c Cell, h Heading) (Cell, bool) {
	lands := false // a warp sets the head down, so it passes between nothing
	// Each portal is entered from one cell only, so only warps can lead round in a circle.
	for range 2*MaxPortals + 4*MaxWarps + 1 {
		to := c.Step(h)
		if !b.size.Contains(to) {
			if !b.wraps {
				return to, false
			}
			to = b.adjacent(c, h)
		}
		if h.diagonal() && !lands {
			if left, right := b.flanks(c, h); b.At(left) == WallTile && b.At(right) == WallTile {
				return left, false
			}
		}
		if here := b.contentAt(to); here != content(PortalTile) {
			return to, here != content(WallTile)
		}
		c, lands = b.exit(to, h)
	}
	return b.adjacent(c, h), false
}

// adjacent is Cell.Step through wrapping edges.
func (b *Board) adjacent(c Cell, h Heading) Cell {
	c = c.Step(h)
	if b.wraps && !b.size.Contains(c) {
		return cellAt((int(c.X)+b.size.W)%b.size.W, (int(c.Y)+b.size.H)%b.size.H)
	}
	return c
}

// flanks returns the two cells that a diagonal move passes between.
func (b *Board) flanks(c Cell, h Heading) (left, right Cell) {
	return b.adjacent(c, h.Rotate(-1)), b.adjacent(c, h.Rotate(1))
}

// exit is the cell from which a head that has entered a portal or a warp goes on.
func (b *Board) exit(entry Cell, h Heading) (from Cell, lands bool) {
	for _, p := range b.portals {
		switch entry {
		case p.A:
			return p.B, false
		case p.B:
			return p.A, false
		}
	}
	return b.warpExit(entry, h)
}

func (b *Board) contentAt(c Cell) content { return b.cells[b.size.Index(c)] }

func (b *Board) isFree(c Cell) bool { return b.size.Contains(c) && b.free.has(b.size.Index(c)) }

func (b *Board) fill(c Cell, with content) {
	index := b.size.Index(c)
	b.cells[index] = with
	b.free.remove(index)
}

func (b *Board) vacate(c Cell) {
	index := b.size.Index(c)
	b.cells[index] = content(FloorTile)
	b.free.add(index)
}

func (b *Board) isStacked(c Cell) bool { return b.stacked != nil && b.stacked[b.size.Index(c)] > 0 }

// unstack takes one segment off a cell where bodies cross, and reports whether one is still there. It is not part of vacate,
// because that made a plain move about 5% slower.
func (b *Board) unstack(c Cell) bool {
	if !b.isStacked(c) {
		return false
	}
	b.stacked[b.size.Index(c)]--
	return true
}

func (b *Board) raiseWall(c Cell) {
	b.fill(c, content(WallTile))
	b.walls = append(b.walls, c)
	b.edition++
}

// reachable returns the cells that a snake can get to from any of the starts.
func (b *Board) reachable(starts []Start) cellSet {
	seen := newCellSet(b.size.Area())
	var open []Cell
	visit := func(c Cell) {
		if index := b.size.Index(c); !seen.has(index) {
			seen.add(index)
			open = append(open, c)
		}
	}
	for _, start := range starts {
		visit(start.Cell)
	}
	for len(open) > 0 {
		c := open[len(open)-1]
		open = open[:len(open)-1]
		for h := Right; h < headings; h += 2 {
			if to, ok := b.Next(c, h); ok {
				visit(to)
			}
		}
	}
	return seen
}

// room counts the straight moves that can be made from c, up to a limit.
func (b *Board) room(c Cell, h Heading, limit int) int {
	for n := range limit {
		var ok bool
		c, ok = b.Next(c, h)
		if !ok {
			return n
		}
	}
	return limit
}
