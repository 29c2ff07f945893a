package fill

import "snake/sim"

// spot is the index of a cell. One past the last stands for all that is off the board.
type spot int16

// loop numbers a closed way that takes the same exit from every cell: round a
// block, round the point where four blocks meet, or round the rim of the board.
type loop int16

// crossing is what a search needs to know of a cell.
type crossing struct {
	next       [2]spot // by exit
	loops      [2]loop // that it lies on, by the exit that brings a snake on to them
	neighbours [4]spot
}

// atlas is the lanes as a table, with a last entry for off the board.
type atlas struct {
	crossings []crossing
	loops     int
	rim       loop // 0 if the board wraps
}

func newAtlas(l lanes) atlas {
	off := spot(l.size.Area())
	a := atlas{crossings: make([]crossing, off+1), loops: 1}
	for s := range off {
		a.crossings[s].neighbours = [...]spot{off, off, off, off}
	}
	for s := range off {
		c := &a.crossings[s]
		for _, e := range exits() {
			c.next[e] = off
			if to, ok := l.follow(l.size.Cell(int(s)), e); ok {
				c.next[e] = spot(l.size.Index(to.Cell))
				c.neighbours[to.Heading/2] = c.next[e]
				a.crossings[c.next[e]].neighbours[to.Heading.Opposite()/2] = s
			}
		}
	}
	for s := range off {
		a.numberLoop(s, leaveBlock)
		a.numberLoop(s, roundBlock)
	}
	if !l.wraps {
		a.rim = a.crossings[l.size.Index(sim.Cell{})].loops[roundBlock]
	}
	return a
}

func (a *atlas) off() spot { return spot(len(a.crossings) - 1) }

// numberLoop numbers the loop that a snake comes on to if it enters s by an exit.
func (a *atlas) numberLoop(s spot, entry exit) {
	if a.crossings[s].loops[entry] != 0 {
		return
	}
	for c := &a.crossings[s]; c.loops[entry] == 0; c = &a.crossings[s] {
		c.loops[entry] = loop(a.loops)
		s = c.next[entry.other()]
		if s == a.off() {
			s = c.next[entry]
		}
	}
	a.loops++
}
