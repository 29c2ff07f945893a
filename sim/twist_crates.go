package sim

// CratesTwist packs each food in a crate, which opens when it is pushed onto its
// mark. One that cannot be pushed, or ends up beside a wall, comes back elsewhere.
const CratesTwist Twists = 1 << 11

// CrateItem is that crate.
const CrateItem ItemKind = 5

func cratesTwist() twist {
	return twist{
		bit: CratesTwist, name: "crates", since: 2, item: itemName{CrateItem, "crate"}, traits: Traits{Restless: true, Effort: 8},
		hooks: hooks{cover: packInCrate, aim: pickUpCrate, took: push, after: openBlockedCrates, deters: pushesAstray},
	}
}

// packInCrate puts a food in a crate and picks its mark. The food stays bare if no cell suits a mark.
func packInCrate(g *Game, food *Item) {
	const reach, draws = 3, 12
	for range draws {
		c := cellAt(int(food.Cell.X)+g.random.below(2*reach+1)-reach, int(food.Cell.Y)+g.random.below(2*reach+1)-reach)
		if g.board.isFree(c) && c.Distance(food.Cell) > 1 && g.clearOfObstacles(c) {
			food.Crated, food.Target = true, c
			return
		}
	}
}

// pickUpCrate picks a crate up as if it were eaten, so that every head has moved before it is put down again.
func pickUpCrate(_ *Game, _ *Snake, p *plan) {
	if p.eats && p.meal.Crated {
		p.meal.Kind, p.meal.Points, p.meal.Growth = CrateItem, 0, 0
	}
}

func push(g *Game, s *Snake, crate Item) {
	if crate.Kind != CrateItem {
		return
	}
	h := s.heading
	food := g.food(g.board.adjacent(crate.Cell, h))
	food.Pair, food.Number = crate.Pair, crate.Number
	if !g.board.isFree(food.Cell) || food.Cell != crate.Target && !g.board.clearOfWalls(food.Cell) {
		if g.board.free.count > 0 {
			food.Cell = g.anyFreeCell()
			g.put(food)
		}
		return
	}
	food.coverChosen, food.Crated, food.Target, food.armour = true, food.Cell != crate.Target, crate.Target, crate.armour&^(1<<h)
	if !food.Crated && !g.clearOfObstacles(food.Cell) {
		food.armour = 0
	}
	g.put(food)
	g.items[len(g.items)-1].From = crate.Cell
}

// openBlockedCrates opens a crate when something solid has been built on its mark.
func openBlockedCrates(g *Game) {
	for i := range g.items {
		item := &g.items[i]
		if on := g.itemOn(item.Target); item.Crated && (g.board.At(item.Target) == WallTile || on != nil && on.solid) {
			item.Crated, item.armour = false, 0
		}
	}
}

func pushesAstray(g *Game, _ *Snake, step Step) bool {
	crate := g.itemOn(step.To)
	return crate != nil && crate.Crated && step.To.Step(step.Heading).Distance(crate.Target) > step.To.Distance(crate.Target)
}
