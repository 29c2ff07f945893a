package sim

// ExitItem ends an Exit quest. It is solid until the rest of the quest is done, and always solid to rivals.
const ExitItem ItemKind = 21

func openExits(g *Game) {
	if g.setup.Rules.Quest != Exit || g.Wanting() > 0 {
		return
	}
	for i := range g.items {
		if exit := &g.items[i]; exit.Kind == ExitItem && exit.solid {
			exit.solid = false
			g.announce(Acted, &g.snakes[0], *exit)
		}
	}
}

func barRival(g *Game, s *Snake, p *plan) {
	if p.eats && barsRival(g, s, Step{To: p.meal.Cell}) {
		p.hitPiece(s, ExitItem)
	}
}

func barsRival(g *Game, s *Snake, step Step) bool {
	item := g.itemOn(step.To)
	return s.owner != 0 && item != nil && item.Kind == ExitItem
}
