package fill

import "snake/sim"

// lanes make every row and column a one-way street, in alternate directions.
// A cell then has two exits: one goes round its 2x2 block and one leaves it.
// Two cells always share the same two exits, so a snake that keeps to the lanes
// finds one of them open until it comes to its own tail.
//
//	↓ ← ↓ ←    On a board with an odd side, the cells of the last row or
//	→ ↑ → ↑    column are detours, with one exit each, from the blocks
//	↓ ← ↓ ←    beside them. The arrows show the exits that go round.
//	→ ↑ → ↑
type lanes struct {
	size     sim.Size
	mirrored bool // left to right
	wraps    bool // only with two even sides
}

// exit is one of the two ways out of a cell.
type exit uint8

const (
	leaveBlock exit = iota
	roundBlock
)

func (e exit) other() exit { return 1 - e }

func exits() [2]exit { return [...]exit{leaveBlock, roundBlock} }

// follow returns where an exit leads, or false if the cell lacks it.
func (l lanes) follow(from sim.Cell, e exit) (sim.Segment, bool) {
	h, ok := l.heading(l.column(from), int(from.Y), e)
	if l.mirrored && (h == sim.Left || h == sim.Right) {
		h = h.Opposite()
	}
	to := from.Step(h)
	if l.wraps {
		w, h := int16(l.size.W), int16(l.size.H)
		to = sim.Cell{X: (to.X + w) % w, Y: (to.Y + h) % h}
	}
	return sim.Segment{Cell: to, Heading: h}, ok && l.size.Contains(to)
}

// prefer follows an exit, or the only one that the cell has.
func (l lanes) prefer(from sim.Cell, e exit) sim.Segment {
	to, ok := l.follow(from, e)
	if !ok {
		to, _ = l.follow(from, e.other())
	}
	return to
}

// joins reports whether a lane leads from one cell to the other.
func (l lanes) joins(from, to sim.Cell) bool {
	return l.prefer(from, leaveBlock).Cell == to || l.prefer(from, roundBlock).Cell == to
}

// headingTo returns the heading of the lane that joins two cells.
func (l lanes) headingTo(from, to sim.Cell) sim.Heading {
	if step := l.prefer(from, leaveBlock); step.Cell == to {
		return step.Heading
	}
	return l.prefer(from, roundBlock).Heading
}

// zigzag follows one fixed circuit of the board: to and fro up the rows, and
// down the first column.
func (l lanes) zigzag(from sim.Cell) sim.Segment {
	l.wraps = false
	x, y := l.column(from), int(from.Y)
	vertical := x == 0 || x == 1 && y%2 == 0
	if roundIsVertical := x%2 == y%2; vertical == roundIsVertical {
		return l.prefer(from, roundBlock)
	}
	return l.prefer(from, leaveBlock)
}

// column is a cell's x before mirroring.
func (l lanes) column(c sim.Cell) int {
	if l.mirrored {
		return l.size.W - 1 - int(c.X)
	}
	return int(c.X)
}

func (l lanes) heading(x, y int, e exit) (sim.Heading, bool) {
	across, along := [...]sim.Heading{sim.Left, sim.Right}[y%2], [...]sim.Heading{sim.Down, sim.Up}[x%2]
	w, h := l.size.W, l.size.H
	switch {
	case w%2 == 1 && x == w-1:
		return [...]sim.Heading{sim.Left, sim.Up}[y%2], e == roundBlock
	case h%2 == 1 && y == h-1:
		return [...]sim.Heading{sim.Right, sim.Up}[x%2], e == roundBlock
	case w%2 == 1 && x == w-2 && y%2 == 1:
		return sim.Right, e == roundBlock
	case h%2 == 1 && y == h-2 && x%2 == 0:
		return sim.Down, e == roundBlock
	case (x%2 == y%2) == (e == roundBlock):
		return along, true
	}
	return across, true
}
