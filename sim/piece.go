package sim

import "slices"

// Room for all that twists put out at once, so that no move allocates.
const spareItems, mostMarks = 96, 64

// Marks lists the pieces that lie flat on the floor, under whatever else is on their cells.
func (g *Game) Marks() []Item { return g.marks }

// Solid reports whether an item stops a head from every side.
func (item *Item) Solid() bool { return item.solid || item.Locked || item.Waiting }

// Bars reports whether a head that enters an item by a heading crashes.
func (item *Item) Bars(h Heading) bool { return item.Solid() || !item.Crated && item.armour>>h&1 == 1 }

// Tempting reports whether an item is worth going for now.
func (item *Item) Tempting() bool {
	return !item.Harmful() && !item.Solid() && (item.Kind != BoxItem || item.Target != item.Cell)
}

// Covers lists the pieces that lie over a food, innermost first. FoodItem stands for none.
func (item *Item) Covers() (kinds [4]ItemKind) {
	for i, cover := range [...]struct {
		kind ItemKind
		on   bool
	}{{ShieldItem, item.armour != 0 && !item.Crated}, {CrateItem, item.Crated}, {LockItem, item.Locked}, {NumberItem, item.Number > 0}} {
		if cover.on && item.Kind == FoodItem {
			kinds[i] = cover.kind
		}
	}
	return kinds
}

// barrier is the kind of piece or cover that stops a head at this item.
func (item *Item) barrier() ItemKind {
	switch {
	case item.Locked:
		return LockItem
	case item.Waiting:
		return NumberItem
	case item.solid:
		return item.Kind
	}
	return ShieldItem
}

func (item *Item) obstructs() bool { return item.Solid() || item.armour != 0 || item.Crated }

// loose reports whether an item is food that may move. Food with a cover that can kill stays still.
func (item *Item) loose() bool { return item.Kind == FoodItem && !item.obstructs() }

// Step is a move that a snake might make.
type Step struct {
	From, To Cell
	Heading  Heading
	Moves    int // from now; 1 for the next
}

// Deters reports whether a twist makes a step fatal, or in vain. Beyond the next
// move it is a guess.
func (g *Game) Deters(seat Seat, step Step) bool {
	if item := g.itemOn(step.To); item != nil && item.Bars(step.Heading) {
		return true
	}
	for i := range g.hooks {
		if deters := g.hooks[i].deters; deters != nil && deters(g, &g.snakes[seat], step) {
			return true
		}
	}
	return false
}

// Crossable reports whether a snake passes over a body on a cell.
func (g *Game) Crossable(seat Seat, c Cell) bool {
	for i := range g.hooks {
		if opens := g.hooks[i].opens; opens != nil && opens(g, &g.snakes[seat], c) {
			return true
		}
	}
	return false
}

func (g *Game) itemOn(c Cell) *Item {
	if g.board.At(c) != ItemTile {
		return nil
	}
	return &g.items[g.itemIndex(c)]
}

func (g *Game) moveItem(item *Item, to Cell) {
	g.board.vacate(item.Cell)
	g.board.fill(to, content(ItemTile))
	item.Cell = to
}

// blocked reports whether something other than a body is in the way on a cell.
func (g *Game) blocked(c Cell) bool {
	if item := g.itemOn(c); item != nil {
		return item.obstructs()
	}
	return g.board.At(c) == WallTile || g.board.At(c) == PortalTile
}

// clearOfObstacles reports whether no wall, portal or blocking item is on the eight cells round c.
func (g *Game) clearOfObstacles(c Cell) bool {
	for h := range Heading(headings) {
		if g.blocked(g.board.adjacent(c, h)) {
			return false
		}
	}
	return true
}

// fitsPiece reports whether something solid on a cell seals nothing off and surprises nobody.
func (g *Game) fitsPiece(c Cell) bool { return g.clearOfObstacles(c) && g.clearOfHeads(c) }

// roomFor reports whether so many more pieces would still leave enough free cells for the food.
func (g *Game) roomFor(pieces int) bool { return g.board.free.count >= g.stock+pieces }

// coverFood lets the twists put covers on each new food. A food stays bare if no cell has room for a cover.
func (g *Game) coverFood() {
	for i := range g.items {
		item := &g.items[i]
		if item.coverChosen || item.Kind != FoodItem {
			continue
		}
		item.coverChosen = true
		if g.stock > 0 && !g.fitsPiece(item.Cell) { // A level that has no new food keeps its own in place.
			c, ok := g.suitableCell((*Game).fitsPiece)
			if !ok {
				continue
			}
			g.moveItem(item, c)
			item.From = c
		}
		for j := range g.hooks {
			if cover := g.hooks[j].cover; cover != nil {
				cover(g, item)
			}
		}
	}
}

func (g *Game) markIndex(kind ItemKind, c Cell) int {
	for i := range g.marks {
		if mark := &g.marks[i]; mark.Cell == c && mark.Kind == kind {
			return i
		}
	}
	return -1
}

func (g *Game) countMarks(kind ItemKind) int { return countKind(g.marks, kind) }

func (g *Game) mark(item Item) {
	item.From = item.Cell
	g.marks = append(g.marks, item)
}

func (g *Game) unmark(index int) { g.marks = slices.Delete(g.marks, index, index+1) }

func (g *Game) announce(kind EventKind, s *Snake, piece Item) {
	g.report(Event{Kind: kind, Seat: s.seat, Cell: piece.Cell, Item: piece})
}
