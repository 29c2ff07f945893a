package level

import (
	"slices"
	"strings"

	"snake/sim"
)

// Mark is the character that stands for a cell.
type Mark rune

// The marks, besides the digits of portals.
const (
	Floor      Mark = '.'
	Wall       Mark = '#'
	Food       Mark = '*'
	Start      Mark = '@'
	StartRight Mark = '>'
	StartDown  Mark = 'v'
	StartLeft  Mark = '<'
	StartUp    Mark = '^'
)

const (
	startMarks  = "@>v<^" // the arrows go clockwise, as headings do
	portalMarks = "1234567890"
)

// IsStart reports whether a snake begins on the mark.
func (m Mark) IsStart() bool { return strings.ContainsRune(startMarks, rune(m)) }

// IsPortal reports whether the mark is one end of a portal.
func (m Mark) IsPortal() bool { return '0' <= m && m <= '9' }

// known reports whether a mark means something. With strict set, the marks of version 2 do not.
func (m Mark) known(strict bool) bool {
	return m == Floor || m == Wall || m == Food || m.IsStart() || m.IsPortal() || !strict && m.newer()
}

// Turned is the mark after this one among its Kin.
func (m Mark) Turned() Mark {
	kin := []rune(m.Kin())
	return Mark(kin[(slices.Index(kin, rune(m))+1)%len(kin)])
}

func (m Mark) start(c sim.Cell) sim.Start {
	arrow := strings.IndexRune(startMarks, rune(m)) - 1
	return sim.Start{Cell: c, Heading: sim.Right.Rotate(2 * max(0, arrow)), Roomy: m == Start}
}

// Map is a board as characters. Unlike a sim.Level it can hold mistakes.
type Map struct {
	Size  sim.Size
	Marks []Mark // in reading order
}

// NewMap returns bare floor.
func NewMap(size sim.Size) Map {
	return Map{size, slices.Repeat([]Mark{Floor}, size.Area())}
}

// Row returns the marks of one row, which are the map's own.
func (m Map) Row(y int) []Mark { return m.Marks[y*m.Size.W : (y+1)*m.Size.W] }

// String is the rows, each on its line.
func (m Map) String() string {
	var out strings.Builder
	for y := range m.Size.H {
		out.WriteString(string(m.Row(y)) + "\n")
	}
	return out.String()
}

// At is the mark on a cell, or Floor off the map.
func (m Map) At(c sim.Cell) Mark {
	if !m.Size.Contains(c) {
		return Floor
	}
	return m.Marks[m.Size.Index(c)]
}

// Level returns what makes sense on the map. Starts are seated in reading order.
func (m Map) Level(name string) *sim.Level {
	l := &sim.Level{Name: name, Size: m.Size}
	for i, mark := range m.Marks {
		switch {
		case mark == Floor:
		case mark == Wall:
			l.Walls = append(l.Walls, m.Size.Cell(i))
		case mark == Food:
			l.Food = append(l.Food, m.Size.Cell(i))
		case mark.IsStart():
			l.Starts = append(l.Starts, mark.start(m.Size.Cell(i)))
		default:
			if piece, ok := mark.Piece(m.Size.Cell(i)); ok {
				l.Pieces = append(l.Pieces, piece)
			}
		}
	}
	l.Warps, _ = m.warps()
	for _, ends := range m.portalEnds() {
		if len(ends) >= 2 {
			l.Portals = append(l.Portals, sim.Portal{A: ends[0], B: ends[1]})
		}
	}
	return l
}

// LonePortals lists the portals that have no partner.
func (m Map) LonePortals() (lone []sim.Cell) {
	for _, ends := range m.portalEnds() {
		if len(ends) >= 2 {
			ends = ends[2:]
		}
		lone = append(lone, ends...)
	}
	return lone
}

// NextPortal returns the digit that lacks a partner, or else one not in use.
func (m Map) NextPortal() (Mark, bool) {
	portals := m.portalEnds()
	for _, count := range [...]int{1, 0} {
		for i, ends := range portals {
			if len(ends) == count {
				return Mark(portalMarks[i]), true
			}
		}
	}
	return Floor, false
}

// portalEnds lists the cells of each digit, in the order of portalMarks.
func (m Map) portalEnds() (ends [sim.MaxPortals][]sim.Cell) {
	for i, mark := range m.Marks {
		if mark.IsPortal() {
			digit := strings.IndexByte(portalMarks, byte(mark))
			ends[digit] = append(ends[digit], m.Size.Cell(i))
		}
	}
	return ends
}

// mapOf is the inverse of Map.Level, for a level without warps.
func mapOf(l *sim.Level) Map {
	m := NewMap(l.Size)
	put := func(mark Mark, cells ...sim.Cell) {
		for _, c := range cells {
			m.Marks[l.Size.Index(c)] = mark
		}
	}
	put(Wall, l.Walls...)
	put(Food, l.Food...)
	for i, p := range l.Portals {
		put(Mark(portalMarks[i]), p.A, p.B)
	}
	for _, p := range l.Pieces {
		put(markOfPiece(p), p.Cell)
	}
	for _, start := range l.Starts {
		if start.Roomy {
			put(Start, start.Cell)
		} else {
			put(Mark(startMarks[1+start.Heading/2]), start.Cell)
		}
	}
	return m
}
