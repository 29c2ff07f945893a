package navigate

import (
	"math/bits"

	"snake/sim"
)

// key names a cell, or a cell and a heading.
type key uint32

func cellKey(c sim.Cell) key { return key(c.Y)<<12 | key(c.X) }

// cellMap is a hash table whose size depends on the search, not on the board.
// Unlike Go's map it never allocates, and is emptied in constant time.
type cellMap[V any] struct {
	slots []slot[V]
	shift uint8
	era   uint32 // slots of other eras are empty
}

type slot[V any] struct {
	key   key
	era   uint32
	value V
}

// newCellMap returns a map that must never be given more than so many entries.
func newCellMap[V any](entries int) cellMap[V] {
	width := bits.Len(uint(entries + entries/2))
	return cellMap[V]{slots: make([]slot[V], 1<<width), shift: uint8(32 - width), era: 1}
}

func (m *cellMap[V]) clear() {
	m.era++
	if m.era == 0 {
		clear(m.slots)
		m.era = 1
	}
}

func (m *cellMap[V]) find(k key) *slot[V] {
	const golden = 0x9e3779b1
	for i := int(k * golden >> m.shift); ; i = (i + 1) & (len(m.slots) - 1) {
		if s := &m.slots[i]; s.era != m.era || s.key == k {
			return s
		}
	}
}

func (m *cellMap[V]) get(k key) (value V, ok bool) {
	if s := m.find(k); s.era == m.era {
		return s.value, true
	}
	return value, false
}

func (m *cellMap[V]) set(k key, value V) { *m.find(k) = slot[V]{k, m.era, value} }

// add reports whether the key is new.
func (m *cellMap[V]) add(k key) bool {
	s := m.find(k)
	isNew := s.era != m.era
	s.key, s.era = k, m.era
	return isNew
}
