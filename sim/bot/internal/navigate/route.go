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

func newSearch(limit int) search {
	return search{make([]visit, 0, limit), newCellMap[struct{}](limit)}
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

// findRoute puts the shortest way to a wanted item in n.route and returns true.
// If the search finds none it puts there the way that ends nearest to n.aim.
func (n *Navigator) findRoute(throughPoison bool) bool {
	s, t := &n.search, &n.terrain
	s.reset()
	s.add(n.placeKey(n.head), visit{Segment: n.head})
	best, nearest := 0, t.apart(n.head.Cell, n.aim)
	for i := 0; i < len(s.visits) && len(s.visits) < cap(s.visits) && nearest > 0; i++ {
		at := s.visits[i]
		for _, h := range t.turns(at.Heading) {
			to, meal, ok := t.step(at.Cell, h, int(at.when)+1)
			if !ok || meal.poisons() && !throughPoison {
				continue
			}
			if meal.wanted {
				n.route = append(s.appendWay(n.route[:0], i), to)
				return true
			}
			if !s.add(n.placeKey(to), visit{to, at.when + 1, int16(i)}) {
				continue
			}
			if d := t.apart(to.Cell, n.aim); d < nearest {
				best, nearest = len(s.visits)-1, d
			}
		}
	}
	n.route = s.appendWay(n.route[:0], best)
	return false
}

// placeKey tells headings apart only where a snake cannot turn on the spot.
func (n *Navigator) placeKey(s sim.Segment) key {
	if n.terrain.bend == 1 {
		return segmentKey(s)
	}
	return cellKey(s.Cell)
}

// appendWay appends the steps that lead to a visit.
func (s *search) appendWay(way []sim.Segment, to int) []sim.Segment {
	for ; to > 0; to = int(s.visits[to].from) {
		way = append(way, s.visits[to].Segment)
	}
	slices.Reverse(way)
	return way
}
