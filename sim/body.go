package sim

import (
	"math/bits"
	"slices"
)

// Segment is one cell of a body, with the heading by which the snake entered it.
type Segment struct {
	Cell    Cell
	Heading Heading
}

// link is a stored segment. It knows its heading in both directions of travel,
// so that swapping head and tail costs nothing.
type link struct {
	cell     Cell
	headings [2]Heading
}

// body is a ring buffer whose size is a power of two.
type body struct {
	ring         []link
	head, length int
	reversed     int // 0 or 1
}

// newBody has room for any ordinary game; beyond that the ring doubles.
func newBody(length, cells int) body {
	return body{ring: make([]link, 1<<bits.Len(uint(max(length, min(cells, 2047)))))}
}

// slot returns the place of the segment i cells behind the head.
func (b *body) slot(i int) int { return (b.head + i*(2*b.reversed-1)) & (len(b.ring) - 1) }

func (b *body) at(i int) Segment {
	l := &b.ring[b.slot(i)]
	return Segment{l.cell, l.headings[b.reversed&1]}
}

func (b *body) push(s Segment) {
	if b.length == len(b.ring) {
		// Two copies in a row hold every slot at the index that it had before.
		b.ring = slices.Concat(b.ring, b.ring)
	}
	forward := b.reversed & 1
	b.ring[b.head].headings[1-forward] = s.Heading.Opposite()
	b.head = b.slot(-1)
	l := &b.ring[b.head]
	l.cell, l.headings[forward], l.headings[1-forward] = s.Cell, s.Heading, s.Heading.Opposite()
	b.length++
}

func (b *body) pop() Segment {
	b.length--
	return b.at(b.length)
}

func (b *body) reverse() {
	b.head = b.slot(b.length - 1)
	b.reversed = 1 - b.reversed
}
