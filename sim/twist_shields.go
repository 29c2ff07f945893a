package sim

// ShieldsTwist armours each food on two or three sides.
const ShieldsTwist Twists = 1 << 15

// ShieldItem is that armour.
const ShieldItem ItemKind = 9

func shieldsTwist() twist {
	return twist{
		bit: ShieldsTwist, name: "shields", since: 2, item: itemName{ShieldItem, "shield"},
		traits: Traits{Effort: 4}, hooks: hooks{cover: armour},
	}
}

// armour closes every side of a food but two, which may be the same one.
func armour(g *Game, food *Item) {
	food.armour = 1<<Right | 1<<Down | 1<<Left | 1<<Up
	for range 2 {
		food.armour &^= 1 << (2 * g.random.below(4))
	}
}
