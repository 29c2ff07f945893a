package sim

// TurnTo is the turn that asks for a straight heading.
func TurnTo(h Heading) Turn {
	return [...]Turn{Right: TurnRight, Down: TurnDown, Left: TurnLeft, Up: TurnUp, headings: NoTurn}[h%headings]
}

// Allows reports whether a puzzle takes a turn as its next move.
func (g *Game) Allows(t Turn) bool { return g.Clone().Try(t) }

// Try makes a move of the first snake, and reports whether a puzzle would take it:
// the snake went the way that was asked, and nothing crashed. If not, the game is of no more use.
func (g *Game) Try(t Turn) bool {
	s := &g.snakes[0]
	asked := g.setup.Rules.After(s.heading, t)
	if g.status != Playing || t == TurnTo(s.heading.Opposite()) {
		return false
	}
	g.Steer(0, Steer{First: t})
	g.Step()
	p := &g.plans[0]
	return s.Alive() && p.goes() && p.heading == asked
}

// Position digests all that decides the rest of a game, and nothing of how it came
// about. Unlike Hash it is never stored.
func (g *Game) Position() uint64 {
	sum := digest(g.random)
	sum.add(int(g.status), len(g.board.walls), g.board.size.Index(g.board.chance))
	raised := g.board.walls
	if l := g.setup.Level; l != nil {
		raised = raised[len(l.Walls):]
	}
	for _, c := range raised {
		sum.add(g.board.size.Index(c))
	}
	if r := &g.setup.Rules; r.Quest == Last || r.Clock != (Clock{}) {
		sum.add(g.move)
	}
	for i := range g.snakes {
		s := &g.snakes[i]
		sum.add(int(s.heading), s.growth, s.eaten, s.Len(), int(s.crash.Cause))
		for n := range s.Len() {
			sum.add(g.board.size.Index(s.Segment(n).Cell))
		}
	}
	for _, list := range [...][]Item{g.items, g.marks} {
		var all digest // a sum, since a crate that is pushed changes its place in the list
		for i := range list {
			all += list[i].position(g.board.size)
		}
		sum.add(int(all))
	}
	for _, s := range g.states {
		sum = s.position(g, sum)
	}
	for i := range g.hooks {
		if more := g.hooks[i].position; more != nil {
			sum = more(g, sum)
		}
	}
	return uint64(sum)
}

func (item *Item) position(size Size) (sum digest) {
	small := int(item.Kind) | int(item.Facing)<<8 | int(item.armour)<<16 | int(item.flight)<<24
	for bit, on := range [...]bool{item.Locked, item.Crated, item.Waiting, item.solid} {
		if on {
			small |= 1 << (32 + bit)
		}
	}
	sum.add(size.Index(item.Cell)<<32|size.Index(item.Target), small, item.Life<<32|item.Number<<16|item.Pair)
	return sum
}
