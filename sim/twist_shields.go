package sim

// ShieldsTwist armours each food on two or three sides.
const ShieldsTwist Twists = 1 << 15

// ShieldItem is that armour.
const ShieldItem ItemKind = 9

func shieldsTwist() twist {
	return twist{
		bit: ShieldsTwist, name: "shields", since: 2, item: itemName{ShieldItem, "shield"},
		traits: Traits{Effort: 4}, hooks: hooks{dress: armour},
	}
}

// armour opens two sides, which may be the same.
func armour(g *Game, food *Item) {
	const allSides = 1<<Right | 1<<Down | 1<<Left | 1<<Up
	food.armour = allSides
	for range 2 {
		food.armour &^= 1 << (2 * g.random.below(4))
	}
}
