package arena

import "iter"

// cellSize is the side of a square of the index.
const cellSize = 128 * Pace

// squares divides the field into cells, so that a snake looks only at what is near.
type squares struct{ half, side int }

func squaresFor(radius int) squares {
	half := radius/cellSize + 2
	return squares{half, 2 * half}
}

func (q squares) line(coordinate int) int {
	return clamp((coordinate+q.half*cellSize)/cellSize, 0, q.side-1)
}

func (q squares) cellOf(p Point) int { return q.line(int(p.Y))*q.side + q.line(int(p.X)) }

func (q squares) middleOf(cell int) Point {
	return point((cell%q.side-q.half)*cellSize+cellSize/2, (cell/q.side-q.half)*cellSize+cellSize/2)
}

// near lists the cells that lie within a distance of a point, across and down.
func (q squares) near(p Point, distance int) iter.Seq[int] {
	return func(yield func(int) bool) {
		left, right := q.line(int(p.X)-distance), q.line(int(p.X)+distance)
		for y, last := q.line(int(p.Y)-distance), q.line(int(p.Y)+distance); y <= last; y++ {
			for x := left; x <= right; x++ {
				if !yield(y*q.side + x) {
					return
				}
			}
		}
	}
}

// link is a point of a body, in the list of its cell.
type link struct {
	at   Point
	next linkID
}

// linkID is a link's place among those of all seats, plus one so that 0 ends a list.
type linkID int32

func idOf(s *Snake, slot int) linkID { return linkID(int(s.seat)*mostPoints + slot + 1) }

func (id linkID) seat() Seat { return Seat((id - 1) / mostPoints) }
func (id linkID) slot() int  { return int((id - 1) % mostPoints) }

// bodies is where the living snakes lie. The order within a cell differs after
// Restore, so no rule may depend on it.
type bodies struct {
	squares
	first []linkID // by cell
	links []link
}

func (b *bodies) link(id linkID) *link { return &b.links[id-1] }

func (b *bodies) add(id linkID) {
	first := &b.first[b.cellOf(b.link(id).at)]
	b.link(id).next, *first = *first, id
}

func (b *bodies) remove(id linkID) {
	next := &b.first[b.cellOf(b.link(id).at)]
	for *next != id {
		next = &b.link(*next).next
	}
	*next = b.link(id).next
}

// lay adds a point at the front of a body.
func (b *bodies) lay(s *Snake, at Point) {
	s.laid++
	s.points++
	s.trail[s.slot(0)].at = at
	b.add(idOf(s, s.slot(0)))
}

// trim drops the points that lie beyond the tail, but for one.
func (b *bodies) trim(s *Snake) {
	for s.points > max(0, s.length-s.Neck())/Spacing+2 {
		s.points--
		b.remove(idOf(s, s.slot(s.points)))
	}
}

// lift takes a body out of the index.
func (b *bodies) lift(s *Snake) {
	for i := range s.points {
		b.remove(idOf(s, s.slot(i)))
	}
}

// anyWithin reports whether a body comes within a distance of a point.
func (b *bodies) anyWithin(distance int, p Point) bool {
	for cell := range b.near(p, distance) {
		for id := b.first[cell]; id != 0; id = b.link(id).next {
			if p.Within(distance, b.link(id).at) {
				return true
			}
		}
	}
	return false
}
