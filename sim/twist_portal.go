package sim

// PortalTwist puts food out in pairs. A head that enters one arrives on the other.
const PortalTwist Twists = 1 << 2

func portalTwist() twist {
	return twist{
		bit: PortalTwist, name: "portal", since: 1, traits: Traits{Burrowing: true},
		hooks: hooks{begin: doubleFood, aim: leaveByPartner, fed: removePartner, after: pairFood},
	}
}

func doubleFood(g *Game) { g.stock *= 2 }

func leaveByPartner(g *Game, _ *Snake, p *plan) {
	if !p.goes() || !p.eats || p.meal.Kind != FoodItem {
		return
	}
	if i := g.partnerIndex(p.meal); i >= 0 {
		p.meal = g.items[i]
		p.to, p.warps = p.meal.Cell, true
	}
}

func removePartner(g *Game, _ *Snake, meal Item) {
	if i := g.partnerIndex(meal); i >= 0 {
		g.removeItem(i)
	}
}

func (g *Game) partnerIndex(item Item) int {
	for i := range g.items {
		if other := &g.items[i]; item.Pair != 0 && other.Pair == item.Pair && other.Cell != item.Cell {
			return i
		}
	}
	return -1
}

// pairFood gives single foods the lowest numbers that are not in use.
func pairFood(g *Game) {
	var used [2*MaxFood + 1]bool
	for i := range g.items {
		used[g.items[i].Pair] = true
	}
	var single *Item
	pair := 1
	for i := range g.items {
		switch item := &g.items[i]; {
		case item.Kind != FoodItem || item.Pair != 0:
		case single == nil:
			single = item
		default:
			for used[pair] {
				pair++
			}
			single.Pair, item.Pair, used[pair], single = pair, pair, true, nil
		}
	}
}
