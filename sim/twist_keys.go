package sim

import "slices"

// KeysTwist locks each food in a block, and puts out a key for it. Any key opens the oldest.
const KeysTwist Twists = 1 << 10

// Its pieces.
const (
	KeyItem  ItemKind = 3
	LockItem ItemKind = 4
)

func keysTwist() twist {
	return twist{
		bit: KeysTwist, name: "keys", since: 2, item: itemName{KeyItem, "key"}, part: itemName{LockItem, "lock"},
		traits: Traits{Effort: 8}, hooks: hooks{cover: lock, took: useKey, after: stockKeys},
	}
}

func lock(_ *Game, food *Item) { food.Locked = true }

func useKey(g *Game, s *Snake, item Item) {
	if item.Kind == KeyItem {
		unlock(g, s)
	}
}

func unlock(g *Game, s *Snake) {
	if i := slices.IndexFunc(g.items, func(item Item) bool { return item.Locked }); i >= 0 {
		g.items[i].Locked = false
		g.announce(Acted, s, Item{Kind: LockItem, Cell: g.items[i].Cell})
	}
}

// stockKeys keeps as many keys as locks.
func stockKeys(g *Game) {
	missing := -g.countItems(KeyItem)
	for i := range g.items {
		if g.items[i].Locked {
			missing++
		}
	}
	for ; missing < 0; missing++ {
		g.removeItem(slices.IndexFunc(g.items, func(item Item) bool { return item.Kind == KeyItem }))
	}
	for ; missing > 0; missing-- {
		if g.board.free.count > 0 {
			g.put(Item{Kind: KeyItem, Cell: g.anyFreeCell()})
		} else {
			unlock(g, &g.snakes[0])
		}
	}
}
