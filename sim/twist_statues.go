package sim

// StatuesTwist takes a cast of the front of a snake at each bite. As the tail
// leaves it, the cast sets into stone, which crumbles over the next bites.
const StatuesTwist Twists = 1 << 14

// Its pieces. The Life of a stone counts bites.
const (
	StoneItem ItemKind = 7
	CastItem  ItemKind = 8
)

func statuesTwist() twist {
	return twist{
		bit: StatuesTwist, name: "statues", since: 2, item: itemName{StoneItem, "stone"}, part: itemName{CastItem, "cast"},
		traits: Traits{Hazardous: true, Effort: 20}, hooks: hooks{fed: takeCast, after: setStones},
	}
}

const longestCast, mostCasts, mostStones, bitesToCrumble = 12, 24, 36, 3

func takeCast(g *Game, s *Snake, _ Item) {
	for i := len(g.items) - 1; i >= 0; i-- {
		if stone := &g.items[i]; stone.Kind == StoneItem {
			stone.Life--
			if stone.Life == 0 {
				g.removeItem(i)
			}
		}
	}
	for i := range min(s.Len(), longestCast, mostCasts-g.countMarks(CastItem)) {
		if c := s.Segment(i).Cell; g.markIndex(CastItem, c) < 0 {
			g.mark(Item{Kind: CastItem, Cell: c})
		}
	}
}

func setStones(g *Game) {
	for i := len(g.marks) - 1; i >= 0; i-- {
		c := g.marks[i].Cell
		if g.marks[i].Kind != CastItem || g.board.At(c) == BodyTile {
			continue
		}
		g.unmark(i)
		if g.board.isFree(c) && g.roomFor(1) && g.countItems(StoneItem) < mostStones && g.clearOfHeads(c) && g.closesNoWay(c) {
			g.put(Item{Kind: StoneItem, Cell: c, Life: bitesToCrumble, Span: bitesToCrumble, solid: true})
			g.announce(Acted, &g.snakes[0], g.items[len(g.items)-1])
		}
	}
	for clearWayToFood(g) {
		continue
	}
}

// clearWayToFood removes one stone beside a food or a key, so that it does not lie in a blind alley.
func clearWayToFood(g *Game) (found bool) {
	for i := range g.items {
		for h := Right; h < headings && !g.items[i].solid && !g.items[i].Harmful(); h += 2 {
			if stone := g.itemOn(g.board.adjacent(g.items[i].Cell, h)); stone != nil && stone.Kind == StoneItem {
				g.removeItem(g.itemIndex(stone.Cell))
				return true
			}
		}
	}
	return false
}

// closesNoWay reports whether the obstacles round c all touch, so that one more on c cuts no path.
func (g *Game) closesNoWay(c Cell) bool {
	pieces := 0
	for h := range Heading(headings) {
		next := g.board.adjacent(c, h)
		if g.board.At(next) == PortalTile {
			return false
		}
		if g.blocked(next) && !g.blocked(g.board.adjacent(c, h.Rotate(1))) {
			pieces++
		}
	}
	return pieces <= 1
}
