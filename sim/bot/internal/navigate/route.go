package navigate

import (
	"slices"

	"snake/sim"
)

// visit is a place that a breadth-first search has got to.
type visit struct {
	sim.Segment
	when int16
	from int16 // the index of the visit before
}

// search is the scratch space of the breadth-first searches.
type search struct {
	visits []visit // its capacity is the limit of a search
	seen   cellMap[struct{}]
}

func (s *search) reset() {
	s.visits = s.visits[:0]
	s.seen.clear()
}

func (s *search) add(k key, v visit) bool {
	if len(s.visits) == cap(s.visits) || !s.seen.add(k) {
		return false
	}
	s.visits = append(s.visits, v)
	return true
}

// seek searches from a place that the head gets to in so many steps. It returns
// the visit that ends the shortest way to a wanted item, or else false and the
// visit nearest to n.aim.
func (n *Navigator) seek(start sim.Segment, when int16, throughPoison bool) (end int, feeds bool) {
	s, t := &n.search, &n.terrain
	s.reset()
	s.add(n.placeKey(start), visit{Segment: start, when: when})
	nearest := t.apart(start.Cell, n.aim)
	for i := 0; i < len(s.visits) && len(s.visits) < cap(s.visits) && nearest > 0; i++ {
		at := s.visits[i]
		for _, h := range t.turns(at.Heading) {
			to, meal, ok := t.step(at.Cell, h, int(at.when)+1)
			if !ok || meal.poisons() && !throughPoison || !s.add(n.placeKey(to), visit{to, at.when + 1, int16(i)}) {
				continue
			}
			if meal.wanted {
				return len(s.visits) - 1, true
			}
			if d := t.apart(to.Cell, n.aim); d < nearest {
				end, nearest = len(s.visits)-1, d
			}
		}
	}
	return end, false
}

// placeKey tells headings apart only where a snake cannot turn on the spot.
func (n *Navigator) placeKey(s sim.Segment) key {
	if n.terrain.bend == 1 {
		return key(s.Heading)<<24 | cellKey(s.Cell)
	}
	return cellKey(s.Cell)
}

// wayTo overwrites a list with the steps that lead to a visit.
func (s *search) wayTo(way []sim.Segment, to int) []sim.Segment {
	way = way[:0]
	for ; to > 0; to = int(s.visits[to].from) {
		way = append(way, s.visits[to].Segment)
	}
	slices.Reverse(way)
	return way
}
