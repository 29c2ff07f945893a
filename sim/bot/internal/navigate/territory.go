package navigate

import (
	"slices"

	"snake/sim"
)

// territory counts, among the cells near the heads, those that this snake
// would get to first after a step, and those that another would. A tie goes to
// the other, as it would be a crash.
func (n *Navigator) territory(after sim.Segment) (own, theirs int) {
	const mine, other = 1, 0 // a visit has no way back here, so from holds its owner
	s, t := &n.search, &n.terrain
	s.reset()
	for _, to := range n.threats {
		s.add(cellKey(to.Cell), visit{to, 1, other})
	}
	s.add(cellKey(after.Cell), visit{after, 1, mine})
	for i := 0; i < len(s.visits) && i < n.limits.territory; i++ {
		at := s.visits[i]
		if at.from == mine {
			own++
		} else {
			theirs++
		}
		for _, h := range t.turns(at.Heading) {
			if to, _, ok := t.step(at.Cell, h, int(at.when)+1); ok {
				s.add(cellKey(to.Cell), visit{to, at.when + 1, at.from})
			}
		}
	}
	return own, theirs
}

// findThreats lists the steps open to the other heads.
func (n *Navigator) findThreats(game *sim.Game) {
	n.threats = n.threats[:0]
	for seat := range game.Seats() {
		snake := game.Snake(seat)
		if seat == n.seat || !snake.Alive() {
			continue
		}
		for _, h := range n.terrain.turns(snake.Heading()) {
			// A step later than it is, because a snake may follow its own tail closely.
			if to, _, ok := n.terrain.step(snake.Head(), h, 2); ok {
				n.threats = append(n.threats, to)
			}
		}
	}
}

// nearOthers reports whether another head is close enough to cut this one off.
func (n *Navigator) nearOthers() bool {
	const near = 6
	return slices.ContainsFunc(n.others, func(other sim.Cell) bool { return n.terrain.apart(n.head.Cell, other) <= near })
}

// contested reports whether another head could meet this one on its next step.
func (n *Navigator) contested(to sim.Segment) bool {
	left, right := to.Cell, to.Cell
	if isDiagonal(to.Heading) {
		left, right = n.terrain.beside(n.head.Cell, to.Heading, -1), n.terrain.beside(n.head.Cell, to.Heading, 1)
	}
	return slices.ContainsFunc(n.threats, func(threat sim.Segment) bool {
		crosses := isDiagonal(threat.Heading) && (threat.Cell == left || threat.Cell == right)
		return threat.Cell == to.Cell || crosses
	})
}
