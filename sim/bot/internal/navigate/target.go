package navigate

import (
	"slices"

	"snake/sim"
)

// chooseTarget marks the items on the terrain, and aims at the nearest that is worth going for. It returns false if there is
// nowhere to go.
func (n *Navigator) chooseTarget(game *sim.Game) bool {
	n.terrain.pickups.clear()
	items := game.Items()
	fleeting := slices.IndexFunc(items, func(item sim.Item) bool { return item.Life > 0 && n.wants(game, &item) })
	nearest := -1
	for i := range items {
		item := &items[i]
		if item.Solid() {
			continue
		}
		wanted := i == fleeting || fleeting < 0 && n.wants(game, item)
		n.markPickup(item.Cell, pickup{cell: partnerOf(item, items), entry: item.Cell, growth: int16(item.Growth), wanted: wanted})
		if d := n.terrain.apart(n.head.Cell, item.Cell); wanted && (nearest < 0 || d < nearest) {
			n.aim, nearest = item.Cell, d
		}
	}
	switch {
	case nearest >= 0:
		n.roamUntil = game.Move() + 2*nearest // remembered, should fog hide it again
	case game.Sight() > 0:
		n.roam(game)
	default:
		return false
	}
	return true
}

// partnerOf returns where a head that enters an item comes out.
func partnerOf(item *sim.Item, items []sim.Item) sim.Cell {
	for i := 0; i < len(items) && item.Pair != 0 && !item.Crated; i++ {
		if items[i].Pair == item.Pair && items[i].Cell != item.Cell {
			return items[i].Cell
		}
	}
	return item.Cell
}

func (n *Navigator) wants(game *sim.Game, item *sim.Item) bool {
	if !item.Tempting() || Fogged(game, n.head.Cell, item.Cell) {
		return false
	}
	if item.Kind == sim.ExitItem {
		return n.seat == 0
	}
	distance := n.terrain.apart(n.head.Cell, item.Cell)
	if item.Life > 0 && item.Life < distance {
		return false
	}
	isNearer := func(other sim.Cell) bool { return n.terrain.apart(other, item.Cell) <= distance }
	return !n.skill.Territorial || !slices.ContainsFunc(n.others, isNearer)
}

// markPickup marks every end of a step from which the head touches an item.
func (n *Navigator) markPickup(at sim.Cell, meal pickup) {
	girth := int16(n.terrain.stride)
	if girth == 1 {
		n.terrain.pickups.set(cellKey(at), meal)
		return
	}
	for dy := -girth; dy <= girth; dy++ {
		for dx := -girth; dx <= girth; dx++ {
			c := sim.Cell{X: at.X + dx, Y: at.Y + dy}
			onStep := (c.X-n.head.Cell.X)%girth == 0 && (c.Y-n.head.Cell.Y)%girth == 0
			if onStep && dx*dx+dy*dy <= girth*girth && n.terrain.board.Size().Contains(c) {
				meal.cell, meal.entry = c, c
				n.terrain.pickups.set(cellKey(c), meal)
			}
		}
	}
}

// roam searches the fog: it aims at some place until that is reached or takes too long.
func (n *Navigator) roam(game *sim.Game) {
	if game.Move() < n.roamUntil && n.terrain.apart(n.head.Cell, n.aim) > 1 {
		return
	}
	size := game.Board().Size()
	n.aim = size.Cell(n.roll(size.Area()))
	n.roamUntil = game.Move() + 2*n.terrain.apart(n.head.Cell, n.aim)
}

// Fogged reports whether fog hides a cell from a head.
func Fogged(game *sim.Game, head, c sim.Cell) bool {
	dx, dy := Offset(game.Board().Size(), game.Rules().Edges == sim.Wrap, head, c)
	return game.Sight() > 0 && dx*dx+dy*dy > game.Sight()*game.Sight()
}
