package sim

import "slices"

// PhaseTwist has two layers, which a snake swaps between with each bite. It
// passes through the parts of itself that it laid in the other.
const PhaseTwist Twists = 1 << 12

func phaseTwist() twist {
	return twist{
		bit: PhaseTwist, name: "phase", since: 2,
		hooks: hooks{begin: beginLayers, fed: swapLayer, after: noteLayers, opens: inOtherLayer},
	}
}

// layers has a number for each seat and layer, whose lowest bit is the layer.
type layers struct {
	now  [MaxSnakes]uint8
	laid []uint8 // by whom each cell was last entered
}

func (l *layers) clone() state { return &layers{l.now, slices.Clone(l.laid)} }

func (l *layers) hash(sum digest) digest {
	for _, layer := range l.now {
		sum.add(int(layer))
	}
	return sum
}

func beginLayers(g *Game) {
	l := &layers{laid: make([]uint8, g.board.size.Area())}
	for seat := range g.snakes {
		s := &g.snakes[seat]
		l.now[seat] = 2 * uint8(seat)
		for i := range s.Len() {
			l.laid[g.board.size.Index(s.Segment(i).Cell)] = l.now[seat]
		}
	}
	g.remember(l)
}

func swapLayer(g *Game, s *Snake, _ Item) { stateOf[*layers](g).now[s.seat] ^= 1 }

func noteLayers(g *Game) {
	l := stateOf[*layers](g)
	for i := range g.snakes {
		if p := &g.plans[i]; p.goes() {
			l.laid[g.board.size.Index(p.to)] = l.now[i]
		}
	}
}

// inOtherLayer reports whether a snake laid a cell in its other layer. It is false where both layers lie.
func inOtherLayer(g *Game, s *Snake, c Cell) bool {
	l := stateOf[*layers](g)
	return l.laid[g.board.size.Index(c)] == l.now[s.seat]^1 && !g.board.isStacked(c)
}

func (l *layers) position(g *Game, sum digest) digest {
	for seat := range g.snakes {
		for i, s := 0, &g.snakes[seat]; i < s.Len(); i++ {
			sum.add(int(l.laid[g.board.size.Index(s.Segment(i).Cell)] ^ l.now[seat]))
		}
	}
	return sum
}
