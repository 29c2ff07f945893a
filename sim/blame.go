package sim

// CutOffBy names the other seat that a dead snake has to thank: the one whose body or head it ran into, or that
// barred its last way out. It changes nothing in the game.
func (s *Snake) CutOffBy() (seat Seat, ok bool) { return s.culprit, s.cutOff }

// blame finds the seat for CutOffBy, as a snake crashes.
func (g *Game) blame(s *Snake, crash Crash) (culprit Seat, ok bool) {
	switch {
	case len(g.snakes) == 1 || crash.Cause == OutOfTime || crash.Cause == ClosedIn:
		return 0, false
	case crash.Cause == HeadOn:
		return g.metBy(s)
	case crash.Cause == HitSnake:
		return g.foeOn(s, crash.Cell)
	}
	return g.boxedInBy(s)
}

func (g *Game) metBy(s *Snake) (Seat, bool) {
	for i := range g.snakes {
		other, p := &g.snakes[i], &g.plans[i]
		if other.owner != s.owner && p.active && p.crash.Cause == HeadOn && g.headsMeet(int(s.seat), i) {
			return other.owner, true
		}
	}
	return 0, false
}

func (g *Game) foeOn(s *Snake, c Cell) (Seat, bool) {
	if g.board.At(c) != BodyTile {
		return 0, false
	}
	owner := g.snakes[g.board.contentAt(c).seat()].owner
	return owner, owner != s.owner
}

// boxedInBy blames nobody if the snake had a way out.
func (g *Game) boxedInBy(s *Snake) (culprit Seat, ok bool) {
	bend := 2
	if g.setup.Rules.Diagonals {
		bend = 1
	}
	for _, side := range [...]int{0, -bend, bend} {
		to, open := g.board.Next(s.Head(), s.Segment(0).Heading.Rotate(side))
		if open && g.board.At(to) != BodyTile {
			return 0, false
		}
		if !ok {
			culprit, ok = g.foeOn(s, to)
		}
	}
	return culprit, ok
}
