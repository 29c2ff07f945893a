package sim

// OneWayItem is a level's arrow, which stays. A head on it goes its way, and one
// that enters against it crashes.
const OneWayItem ItemKind = 20

func obeyOneWay(g *Game, s *Snake, p *plan) {
	if h, ok := oneWayOn(g, p.from); ok && h != s.heading && h != s.Segment(0).Heading.Opposite() {
		s.heading = h
		g.aim(s, p)
	}
	if h, ok := oneWayOn(g, p.to); ok && p.goes() && h == s.heading.Opposite() {
		p.hitPiece(s, OneWayItem)
	}
}

func oneWayOn(g *Game, c Cell) (Heading, bool) {
	if i := g.markIndex(OneWayItem, c); i >= 0 {
		return g.marks[i].Facing, true
	}
	return 0, false
}

func defiesOneWay(g *Game, _ *Snake, step Step) bool {
	from, steered := oneWayOn(g, step.From)
	to, met := oneWayOn(g, step.To)
	return steered && from != step.Heading || met && to == step.Heading.Opposite()
}
