package sim

import "time"

// digest folds numbers into one.
type digest uint64

func (d *digest) add(values ...int) {
	for _, v := range values {
		*d = digest(scramble(uint64(*d) + uint64(v) + 1))
	}
}

// Hash digests the game so far, at a cost that does not grow with the snakes.
// Replays store it, so it is as fixed as the rules.
func (g *Game) Hash() uint32 {
	sum := digest(g.pathDigest)
	sum.add(g.move, int(g.status), int(g.timeLeft/time.Millisecond), len(g.board.walls))
	for i := range g.snakes {
		s := &g.snakes[i]
		sum.add(g.board.size.Index(s.Head()), g.board.size.Index(s.Tail()), s.Len(), int(s.heading), s.score, int(s.crash.Cause))
	}
	for _, item := range g.items {
		sum.add(g.board.size.Index(item.Cell), int(item.Kind), item.Points)
	}
	for _, mark := range g.marks {
		sum.add(g.board.size.Index(mark.Cell), int(mark.Kind), int(mark.Facing))
	}
	for _, s := range g.states {
		sum = s.hash(sum)
	}
	return uint32(scramble(uint64(sum) ^ uint64(g.random)))
}
