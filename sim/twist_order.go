package sim

import "cmp"

// OrderTwist keeps at least five numbered foods out. All but the lowest are solid.
const OrderTwist Twists = 1 << 21

// NumberItem is a food's number.
const NumberItem ItemKind = 15

func orderTwist() twist {
	return twist{
		bit: OrderTwist, name: "order", since: 2, item: itemName{NumberItem, "number"}, traits: Traits{Effort: 8},
		hooks: hooks{begin: stockFive, cover: number, after: releaseLowestNumber},
	}
}

func stockFive(g *Game) { g.stock = max(g.stock, 5) }

// number gives a food the next number, unless it has one already.
func number(g *Game, food *Item) {
	highest := 0
	for i := range g.items {
		highest = max(highest, g.items[i].Number)
	}
	food.Number, food.Waiting = cmp.Or(food.Number, highest+1), true
}

func releaseLowestNumber(g *Game) {
	var next *Item
	for i := range g.items {
		if item := &g.items[i]; item.Number > 0 && (next == nil || item.Number < next.Number) {
			next = item
		}
	}
	if next != nil {
		next.Waiting = false
	}
}
