package sim

import "slices"

// MinesTwist lays a mine with each bite. A head that comes next to one lights its
// fuse, and any head that is still next to it three moves later is blown up.
const MinesTwist Twists = 1 << 13

// MineItem is that mine. Its Life is its fuse.
const MineItem ItemKind = 6

func minesTwist() twist {
	return twist{
		bit: MinesTwist, name: "mines", since: 2, item: itemName{MineItem, "mine"}, traits: Traits{Effort: 12},
		hooks: hooks{fed: layMine, after: burnFuses, deters: endsInBlast},
	}
}

const mostMines, fuse = 16, 3

func layMine(g *Game, s *Snake, _ Item) {
	if g.countItems(MineItem) >= mostMines || !g.roomFor(1) {
		return
	}
	if c, ok := g.suitableCell((*Game).fitsPiece); ok {
		g.put(Item{Kind: MineItem, Cell: c, Span: fuse, solid: true})
		g.announce(Appeared, s, g.items[len(g.items)-1])
	}
}

func burnFuses(g *Game) {
	for i := len(g.items) - 1; i >= 0; i-- {
		mine := &g.items[i]
		if mine.Kind != MineItem {
			continue
		}
		if mine.Life == 1 {
			blast(g, i)
		} else if mine.Life > 0 {
			mine.Life--
		} else if near := slices.IndexFunc(g.snakes, func(s Snake) bool { return s.Alive() && g.inBlast(mine.Cell, s.Head()) }); near >= 0 {
			mine.Life = fuse
			g.announce(Appeared, &g.snakes[near], *mine)
		}
	}
}

func blast(g *Game, index int) {
	mine := g.items[index]
	g.removeItem(index)
	g.announce(Acted, &g.snakes[0], mine)
	for i := range g.snakes {
		if s := &g.snakes[i]; s.Alive() && g.inBlast(mine.Cell, s.Head()) && !g.traits.Forgiving {
			s.killer = MineItem
			g.kill(s, Crash{HitPiece, s.Head()})
		}
	}
}

func (g *Game) inBlast(mine, c Cell) bool {
	return g.board.apart(mine, Cell{c.X, mine.Y}) <= 1 && g.board.apart(mine, Cell{mine.X, c.Y}) <= 1
}

func endsInBlast(g *Game, _ *Snake, step Step) bool {
	for i := 0; step.Moves <= fuse && i < len(g.items); i++ {
		if mine := &g.items[i]; mine.Kind == MineItem && mine.Life == step.Moves && g.inBlast(mine.Cell, step.To) {
			return true
		}
	}
	return false
}
