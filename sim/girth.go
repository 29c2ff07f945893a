package sim

// touch makes a thick head bite and eat whatever it overlaps, and not only what lies under its centre.
func touch(g *Game, s *Snake, p *plan) {
	if !p.goes() {
		return
	}
	girth := g.setup.Rules.Girth
	if hit, ok := g.bodyAhead(s, p.to); ok {
		p.crash = Crash{BitItself, hit}
		return
	}
	for i := range g.items {
		if !p.eats && g.items[i].Cell.distanceSquared(p.to) <= girth*girth {
			p.eats, p.meal = true, g.items[i]
		}
	}
}

// bodyAhead finds a segment that the front half of a head at c overlaps. The
// neck is always behind, and all else comes into reach from the front.
func (g *Game) bodyAhead(s *Snake, c Cell) (Cell, bool) {
	r := &g.setup.Rules
	girth := int16(r.Girth)
	ahead, beside := s.heading.Delta(), s.heading.Rotate(2).Delta()
	for along := range girth {
		for across := 1 - girth; across < girth; across++ {
			// The body is drawn a little thinner than its girth, and bites as drawn.
			if along*along+across*across >= girth*girth*3/4 {
				continue
			}
			at := Cell{c.X + along*ahead.X + across*beside.X, c.Y + along*ahead.Y + across*beside.Y}
			if g.board.At(at) == BodyTile && (r.StrictTail || s.growth > 0 || at != s.Tail()) {
				return at, true
			}
		}
	}
	return Cell{}, false
}

// fitsTarget reports whether a thick target at c is clear of the edges and of
// all else, and far enough from the head to be seen before it is caught.
func (g *Game) fitsTarget(c Cell) bool {
	girth := int16(g.setup.Rules.Girth)
	for y := c.Y - girth; y <= c.Y+girth; y++ {
		for x := c.X - girth; x <= c.X+girth; x++ {
			if g.board.At(Cell{x, y}) != FloorTile {
				return false
			}
		}
	}
	return c.Distance(g.snakes[0].Head()) > 4*int(girth)
}
