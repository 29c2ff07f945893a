package sim

import "slices"

// ItemKind is a kind of thing to eat, or of piece.
type ItemKind uint8

// FoodItem is the kind that every game has. A twist numbers its own in its file.
const FoodItem ItemKind = 0

// itemName is the name that `snake sim` prints for a kind of item.
type itemName struct {
	kind ItemKind
	name string
}

// ItemName is the name of a kind of item that the game can have.
func (g *Game) ItemName(kind ItemKind) string {
	for i := range g.twists {
		for _, item := range [...]itemName{g.twists[i].item, g.twists[i].part} {
			if item.kind == kind && kind != FoodItem {
				return item.name
			}
		}
	}
	return "food"
}

// Item is a thing to eat, or a piece that a twist has put out.
type Item struct {
	Kind   ItemKind
	Cell   Cell
	From   Cell // where it was before the last move
	Points int
	Growth int // negative to shrink
	Pair   int // shared by two foods that are each other's portal; 0 for none
	Life   int // moves until it goes away; 0 for never
	Span   int // the Life that it began with

	Number int     // its place in an order; 0 for none
	Target Cell    // where a crate must go
	Facing Heading // of a piece that has a direction
	Set    uint8   // of a door and its keys

	Locked, Crated, Waiting bool // covers of a food; see Covers

	armour      uint8 // a bit for each heading by which it cannot be entered
	solid       bool
	coverChosen bool
	surveyed    bool // it has been found in reach
	flight      Heading
}

// Harmful reports whether a snake is better off without the item.
func (item *Item) Harmful() bool { return item.Growth < 0 }

func (g *Game) food(c Cell) Item {
	r := &g.setup.Rules
	return Item{Kind: FoodItem, Cell: c, Points: r.FoodPoints, Growth: r.FoodGrowth}
}

func (g *Game) put(item Item) {
	item.From = item.Cell
	g.items = append(g.items, item)
	g.board.fill(item.Cell, content(ItemTile))
}

func (g *Game) itemIndex(c Cell) int {
	for i := range g.items {
		if g.items[i].Cell == c {
			return i
		}
	}
	return -1
}

func (g *Game) removeItem(index int) {
	g.board.vacate(g.items[index].Cell)
	g.items = slices.Delete(g.items, index, index+1)
}

func (g *Game) countItems(kind ItemKind) int { return countKind(g.items, kind) }

func countKind(items []Item, kind ItemKind) (n int) {
	for i := range items {
		if items[i].Kind == kind {
			n++
		}
	}
	return n
}

// restock puts out the food that is missing, as far as there is room.
func (g *Game) restock() {
	for n := g.countItems(FoodItem); n < g.stock; n++ {
		if n == 0 && g.board.free.count == 0 && len(g.items) > 0 {
			g.removeItem(0) // the last cell goes to food, so that the board can be filled
		}
		if g.board.free.count == 0 {
			return
		}
		c := g.anyFreeCell()
		if g.setup.Rules.Girth > 1 && !g.fitsTarget(c) {
			if better, ok := g.suitableCell((*Game).fitsTarget); ok {
				c = better
			}
		}
		if g.setup.Level.Furnished() && !g.suitsFood(c) {
			if better, ok := g.suitableCell((*Game).suitsFood); ok {
				c = better
			}
		}
		g.put(g.food(c))
	}
}

// anyFreeCell draws one of the free cells, of which there must be some.
func (g *Game) anyFreeCell() Cell {
	return g.board.size.Cell(g.board.free.nth(g.random.below(g.board.free.count)))
}

// suitableCell looks for a free cell that suits, in a fixed number of draws.
func (g *Game) suitableCell(suits func(*Game, Cell) bool) (Cell, bool) {
	const draws = 16
	for range min(draws, 2*g.board.free.count) {
		if c := g.anyFreeCell(); suits(g, c) {
			return c, true
		}
	}
	return Cell{}, false
}

// clearOfHeads reports whether every player would have time to avoid
// something that appeared at c.
func (g *Game) clearOfHeads(c Cell) bool {
	const beside = 2
	ahead := max(4, int(g.setup.Rules.Speed)/2)
	for i := range g.snakes {
		s := &g.snakes[i]
		if !s.Alive() {
			continue
		}
		at := s.Head()
		if g.board.apart(at, c) <= beside {
			return false
		}
		for range ahead {
			var open bool
			at, open = g.board.Next(at, s.heading)
			if !open {
				break
			}
			if at == c {
				return false
			}
		}
	}
	return true
}

// apart is Cell.Distance through wrapping edges.
func (b *Board) apart(from, to Cell) int {
	dx, dy := abs(int(from.X-to.X)), abs(int(from.Y-to.Y))
	if b.wraps {
		dx, dy = min(dx, b.size.W-dx), min(dy, b.size.H-dy)
	}
	return dx + dy
}
