package sim

// plan is what one snake is about to do. All plans are made and judged before
// any is carried out, so the order of the seats decides nothing.
type plan struct {
	from, to Cell
	active   bool // the snake was alive when the move began
	crash    Crash
	eats     bool
	grows    bool
	warps    bool
	steered  bool    // the player turned it; only the arrows twist sets this
	heading  Heading // by which it leaves
	meal     Item
}

func (p *plan) goes() bool { return p.active && p.crash.Cause == NoCause }

// hitPiece ends the plan in a crash into a piece of some kind.
func (p *plan) hitPiece(s *Snake, kind ItemKind) {
	p.eats = false
	p.crash = Crash{HitPiece, p.to}
	s.killer = kind
}

// Step makes one move of every snake. It does nothing once the game has ended.
func (g *Game) Step() {
	if g.status != Playing {
		return
	}
	g.events = g.events[:0]
	g.move++
	g.elapsed += g.moveTime
	for i := 0; g.traits.Restless && i < len(g.items); i++ {
		g.items[i].From = g.items[i].Cell
	}
	for i := range g.snakes {
		g.makePlan(&g.snakes[i], &g.plans[i])
	}
	g.findCollisions()
	g.moveBodies()
	ate := false
	for i := range g.snakes {
		s, p := &g.snakes[i], &g.plans[i]
		switch {
		case p.goes() && p.eats:
			g.feed(s, p.meal)
			ate = true
		case p.active && !p.goes():
			g.stop(s, p.crash)
		}
	}
	if ate || g.stock > 1 {
		g.restock()
	}
	g.finishMove()
}

func (g *Game) makePlan(s *Snake, p *plan) {
	s.moved, s.tailMoved = false, false
	p.active = s.Alive()
	if !p.active {
		return
	}
	r := &g.setup.Rules
	if s.turnCount > 0 {
		s.takeTurn(r.Girth)
	}
	g.aim(s, p)
	for i := range g.hooks {
		if aim := g.hooks[i].aim; aim != nil {
			aim(g, s, p)
		}
	}
	if r.MaxLength > 0 && s.Len() >= r.MaxLength {
		s.growth, p.meal.Growth = 0, min(0, p.meal.Growth)
	}
	p.grows = s.growth > 0 || p.eats && p.meal.Growth > 0
}

// aim fills in a plan from the snake's heading. A hook that changes the heading calls it again.
func (g *Game) aim(s *Snake, p *plan) {
	p.from, p.heading, p.crash, p.eats = s.Head(), s.heading, Crash{}, false
	var open bool
	p.to, open = g.board.Next(p.from, s.heading)
	p.warps = g.board.hasPortals && p.to != g.board.adjacent(p.from, s.heading)
	switch {
	case !open && g.board.size.Contains(p.to):
		p.crash = Crash{HitWall, p.to}
	case !open:
		p.crash = Crash{HitEdge, p.to}
	case g.board.contentAt(p.to) == content(ItemTile):
		p.meal = g.items[g.itemIndex(p.to)]
		p.eats = !p.meal.Bars(s.heading)
		if !p.eats {
			p.hitPiece(s, p.meal.barrier())
		}
	}
}

// moveBodies lifts every tail before it puts any head down.
func (g *Game) moveBodies() {
	for i := range g.snakes {
		s, p := &g.snakes[i], &g.plans[i]
		if !p.goes() {
			continue
		}
		if p.eats {
			g.removeItem(g.itemIndex(p.meal.Cell))
			s.growth += max(0, p.meal.Growth)
		}
		if p.grows {
			s.growth--
		} else {
			s.vacated, s.tailMoved = s.body.pop(), true
			if !g.board.unstack(s.vacated.Cell) {
				g.board.vacate(s.vacated.Cell)
			}
		}
	}
	for i := range g.snakes {
		s, p := &g.snakes[i], &g.plans[i]
		if !p.goes() {
			continue
		}
		s.body.push(Segment{p.to, s.heading})
		s.moved = true
		s.sinceTurn++
		if g.board.stacked != nil && g.board.contentAt(p.to).isBody() {
			g.board.stacked[g.board.size.Index(p.to)]++
		}
		g.board.fill(p.to, bodyContent(s.seat, s.heading))
		g.pathDigest = g.pathDigest*0x100000001b3 + uint64(g.board.size.Index(p.to))
		if p.warps {
			g.report(Event{Kind: Warped, Seat: s.seat, Cell: p.to})
		}
	}
}

func (g *Game) feed(s *Snake, meal Item) {
	owner := &g.snakes[s.owner]
	owner.score += meal.Points
	if meal.Kind == FoodItem {
		owner.eaten++
	}
	if meal.Growth < 0 {
		g.shrink(s, -meal.Growth)
	}
	g.report(Event{Kind: Ate, Seat: s.seat, Cell: meal.Cell, Item: meal})
	for i := range g.hooks {
		if h := &g.hooks[i]; h.fed != nil && meal.Kind == FoodItem {
			h.fed(g, s, meal)
		} else if h.took != nil && meal.Kind != FoodItem {
			h.took(g, s, meal)
		}
	}
}

// stop ends a snake's game, unless a twist spares it.
func (g *Game) stop(s *Snake, crash Crash) {
	for i := range g.hooks {
		if spare := g.hooks[i].spare; spare != nil && spare(g, s, crash) {
			return
		}
	}
	g.kill(s, crash)
}

func (g *Game) kill(s *Snake, crash Crash) {
	culprit, cutOff := g.blame(s, crash)
	for i := range g.snakes {
		if other := &g.snakes[i]; other.owner == s.owner {
			other.crash, other.killer, other.turnCount = crash, s.killer, 0
			other.culprit, other.cutOff = culprit, cutOff
		}
	}
	g.report(Event{Kind: Crashed, Seat: s.seat, Cell: crash.Cell})
}

// finishMove ends a move or the set-up. It runs the after hooks, and then decides whether the game is over.
func (g *Game) finishMove() {
	if g.coversFood {
		g.coverFood()
	}
	for i := range g.hooks {
		if after := g.hooks[i].after; after != nil {
			after(g)
		}
	}
	full := g.board.free.count == 0 && len(g.items) == 0
	switch s, goal := &g.snakes[0], g.setup.Rules.Goal; {
	case g.setup.Rules.Versus():
		g.judgeRound(full)
	case g.setup.Rules.Quest != "":
		g.judgeQuest(full)
	case !s.Alive():
		g.status = Over
	case full || goal > 0 && s.eaten >= goal:
		g.status = Won
	}
}

func (g *Game) judgeRound(full bool) {
	living := countLiving(g.snakes[:g.setup.Rules.Snakes()])
	if living <= 1 || full || g.status == Over {
		g.status = Over
		return
	}
	g.removeDeadSnakes()
}

// removeDeadSnakes takes the snakes that have just crashed off the board, when the others play on.
func (g *Game) removeDeadSnakes() {
	for i := range g.snakes {
		if s := &g.snakes[i]; g.plans[i].active && !s.Alive() {
			for n := range s.Len() {
				if c := s.Segment(n).Cell; !g.board.unstack(c) {
					g.board.vacate(c)
				}
			}
		}
	}
}
