package sim

// findCollisions stops every plan that runs into a body or another head.
func (g *Game) findCollisions() {
	if len(g.snakes) > 1 {
		g.findHeadOns()
	} else if p := &g.plans[0]; !p.goes() || !g.snakes[0].heading.diagonal() && !g.board.contentAt(p.to).isBody() {
		return // as on most moves
	}
	// A snake that crashes keeps its tail in place, which may crash another. Each pass judges every snake before it stops any,
	// so the order of the seats changes nothing.
	for again := true; again; {
		again = false
		var bites [MaxSnakes]Crash
		for i := range g.snakes {
			if p := &g.plans[i]; p.goes() {
				bites[i] = g.bodyCrash(&g.snakes[i], p)
			}
		}
		for i := range g.snakes {
			if bites[i].Cause != NoCause {
				g.plans[i].crash, again = bites[i], true
			}
		}
	}
}

func (g *Game) findHeadOns() {
	var met [MaxSnakes]bool
	for a := range g.snakes {
		for b := range a {
			if g.plans[a].goes() && g.plans[b].goes() && g.headsMeet(a, b) {
				met[a], met[b] = true, true
			}
		}
	}
	for i := range g.snakes {
		if met[i] {
			g.plans[i].crash = Crash{HeadOn, g.plans[i].to}
		}
	}
}

// headsMeet reports whether two heads enter one cell, swap cells, or cross in an X.
func (g *Game) headsMeet(a, b int) bool {
	p, q := &g.plans[a], &g.plans[b]
	if p.to == q.to || p.to == q.from && q.to == p.from {
		return true
	}
	if h := g.snakes[a].heading; h.diagonal() {
		left, right := g.board.flanks(p.from, h)
		return q.from == left && q.to == right || q.from == right && q.to == left
	}
	return false
}

func (g *Game) bodyCrash(s *Snake, p *plan) Crash {
	hit := p.to
	if !g.bodyStays(hit) || g.traits.Crossing && g.Crossable(s.seat, hit) {
		if !s.heading.diagonal() {
			return Crash{}
		}
		left, right := g.board.flanks(p.from, s.heading)
		if !g.joined(left, right) && !g.joined(right, left) {
			return Crash{}
		}
		hit = left
	}
	if g.isOwn(s, hit) {
		return Crash{BitItself, hit}
	}
	return Crash{HitSnake, hit}
}

// isOwn reports whether a snake lies on a cell. Where bodies cross, the cell names only the last to come.
func (g *Game) isOwn(s *Snake, c Cell) bool {
	if !g.traits.Crossing {
		return g.board.contentAt(c).seat() == s.seat
	}
	for i := range s.Len() {
		if s.Segment(i).Cell == c {
			return true
		}
	}
	return false
}

// bodyStays reports whether a body is on c and will still be there after this move.
func (g *Game) bodyStays(c Cell) bool {
	here := g.board.contentAt(c)
	if !here.isBody() {
		return false
	}
	p := &g.plans[here.seat()]
	return g.setup.Rules.StrictTail || g.board.isStacked(c) || !p.goes() || p.grows || c != g.snakes[here.seat()].Tail()
}

// joined reports whether a body runs from one cell to the other, and stays so.
func (g *Game) joined(from, to Cell) bool {
	back, front := g.board.contentAt(from), g.board.contentAt(to)
	return front.isBody() && g.bodyStays(from) && back.seat() == front.seat() &&
		g.board.adjacent(from, front.heading()) == to && to != g.snakes[front.seat()].Tail()
}
