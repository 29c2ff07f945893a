package sim

// A box is a level's crate. A head pushes it onto a free cell, and else crashes.
// On any spot it opens into a food, and uses the spot up. Its Target is the nearest.
const (
	BoxItem  ItemKind = 18
	SpotItem ItemKind = 19
)

// beyondBox is where a box goes, if it can be pushed.
func beyondBox(g *Game, box Cell, h Heading) (Cell, bool) {
	to, open := g.board.Next(box, h)
	return to, open && g.board.isFree(to)
}

func crashIntoStuckBox(g *Game, s *Snake, p *plan) {
	if !p.eats || p.meal.Kind != BoxItem {
		return
	}
	if _, gives := beyondBox(g, p.to, s.heading); !gives {
		p.hitPiece(s, BoxItem)
	}
}

// pushBox moves a box on by a cell, or to any free cell if another head or box has got there first.
func pushBox(g *Game, s *Snake, box Item) {
	if box.Kind != BoxItem {
		return
	}
	from := box.Cell
	to, gives := beyondBox(g, from, s.heading)
	if !gives && g.board.free.count == 0 {
		return
	}
	if !gives {
		to = g.anyFreeCell()
	}
	box.Cell = to
	if spot := g.markIndex(SpotItem, to); spot >= 0 {
		g.announce(Acted, s, g.marks[spot])
		g.unmark(spot)
		box = g.food(to)
		box.coverChosen = true
	}
	g.put(box)
	if from.Distance(to) == 1 {
		g.items[len(g.items)-1].From = from
	}
}

func aimBoxes(g *Game) {
	for i := range g.items {
		box := &g.items[i]
		if box.Kind != BoxItem {
			continue
		}
		box.Target = box.Cell
		for _, spot := range g.marks {
			if spot.Kind == SpotItem && (box.Target == box.Cell || box.Cell.Distance(spot.Cell) < box.Cell.Distance(box.Target)) {
				box.Target = spot.Cell
			}
		}
	}
}

// spoilsBox reports whether a step fails to push a box nearer to its spot. It keeps rivals off every box, so that they
// cannot ruin a level.
func spoilsBox(g *Game, s *Snake, step Step) bool {
	box := g.itemOn(step.To)
	if box == nil || box.Kind != BoxItem {
		return false
	}
	to, gives := beyondBox(g, box.Cell, step.Heading)
	return !gives || s.owner != 0 || to.Distance(box.Target) >= box.Cell.Distance(box.Target)
}
