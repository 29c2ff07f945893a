package sim

// PoisonTwist puts out, beside each food, something that shrinks a snake. It goes
// somewhere new whenever food is eaten, so it never blocks a way for long.
const PoisonTwist Twists = 1 << 4

// PoisonItem is that thing.
const PoisonItem ItemKind = 2

func poisonTwist() twist {
	return twist{
		bit: PoisonTwist, name: "poison", since: 1, item: itemName{PoisonItem, "poison"},
		traits: Traits{Effort: 4}, // Each poison looks for a place clear of every head.
		hooks:  hooks{fed: clearPoison, after: stockPoison},
	}
}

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
