package sim

// Poison: beside each food something is out that shrinks a snake. It is put
// somewhere new whenever food is eaten, so it never blocks a way for long.
const poisonShrink = 3

func clearPoison(g *Game, _ *Snake, _ Item) {
	for i := len(g.items) - 1; i >= 0; i-- {
		if g.items[i].Kind == PoisonItem {
			g.removeItem(i)
		}
	}
}

func stockPoison(g *Game) {
	if g.move > 0 && len(g.events) == 0 {
		return
	}
	for range g.setup.Rules.Food + 1 - g.countItems(PoisonItem) {
		if c, ok := g.suitableCell((*Game).clearOfHeads); ok {
			g.put(Item{Kind: PoisonItem, Cell: c, Growth: -poisonShrink})
		}
	}
}
