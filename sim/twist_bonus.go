package sim

// BonusTwist lets a creature out with every fourth food. It stays about long
// enough to cross the board, and is worth less with every move.
const BonusTwist Twists = 1 << 0

// BonusItem is that creature.
const BonusItem ItemKind = 1

func bonusTwist() twist {
	return twist{
		bit: BonusTwist, name: "bonus", since: 1, item: itemName{BonusItem, "bonus"},
		hooks: hooks{fed: releaseBonus, after: ageBonus},
	}
}

const (
	foodsPerBonus = 4
	bonusWorth    = 10 // in foods, at first
)

func releaseBonus(g *Game, s *Snake, _ Item) {
	if s.eaten%foodsPerBonus != 0 || g.countItems(BonusItem) > 0 || g.board.free.count <= g.stock {
		return
	}
	span := g.board.size.W + g.board.size.H
	g.put(Item{Kind: BonusItem, Cell: g.anyFreeCell(), Life: span + 1, Span: span})
	g.announce(Appeared, s, g.items[len(g.items)-1])
}

func ageBonus(g *Game) {
	for i := range g.items {
		if item := &g.items[i]; item.Kind == BonusItem {
			item.Life--
			item.Points = g.setup.Rules.FoodPoints * max(2, (bonusWorth*item.Life+item.Span-1)/item.Span)
			if item.Life == 0 {
				g.removeItem(i)
			}
			return
		}
	}
}
