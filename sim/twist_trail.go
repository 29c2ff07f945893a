package sim

import "slices"

// TrailTwist holds every tail still. A bite clears the oldest part: less than it
// usually takes to reach the next food, so that the trail grows even for the best player.
const TrailTwist Twists = 1 << 22

func trailTwist() twist {
	return twist{
		bit: TrailTwist, name: "trail", since: 2, traits: Traits{Anchored: true, Effort: 40},
		hooks: hooks{begin: beginFlood, aim: holdTail, fed: clearTrail, after: bringFoodInReach},
	}
}

func holdTail(_ *Game, s *Snake, _ *plan) { s.growth = max(s.growth, 1) }

func clearTrail(g *Game, s *Snake, _ Item) {
	size := g.board.size
	g.shrink(s, min(max(s.Len()/8, (size.W+size.H)/6), s.Len()-g.setup.Rules.Length-s.eaten))
}

// flood is scratch space for the cells that the heads can get to. It is empty between moves.
type flood struct {
	seen  cellSet
	cells []Cell
}

// mostFlooded is more cells than a retro board has. A larger open area is assumed to hold the food.
const mostFlooded = 8192

func beginFlood(g *Game) {
	g.remember(&flood{newCellSet(g.board.size.Area()), make([]Cell, 0, min(mostFlooded, g.board.size.Area()))})
}

func (f *flood) clone() state {
	return &flood{newCellSet(len(f.seen.words) * wordBits), make([]Cell, 0, cap(f.cells))}
}
func (*flood) hash(sum digest) digest              { return sum }
func (*flood) position(_ *Game, sum digest) digest { return sum }

func (f *flood) spread(g *Game, from Cell) {
	for h := Right; h < headings && len(f.cells) < cap(f.cells); h += 2 {
		if to, open := g.board.Next(from, h); open && g.board.At(to) != BodyTile && !f.seen.has(g.board.size.Index(to)) {
			f.seen.add(g.board.size.Index(to))
			f.cells = append(f.cells, to)
		}
	}
}

// bringFoodInReach moves food that a trail has walled off. It runs after each bite, since a trail never opens by itself.
func bringFoodInReach(g *Game) {
	if !slices.ContainsFunc(g.events, func(e Event) bool { return e.Kind == Ate }) {
		return
	}
	f := stateOf[*flood](g)
	for i := range g.snakes {
		if s := &g.snakes[i]; s.Alive() {
			f.spread(g, s.Head())
		}
	}
	for i := 0; i != len(f.cells); i++ { // The list grows meanwhile.
		f.spread(g, f.cells[i])
	}
	for i := 0; i < len(g.items) && len(f.cells) > 0 && len(f.cells) < mostFlooded; i++ {
		item := &g.items[i]
		if f.seen.has(g.board.size.Index(item.Cell)) || !item.isWanted() {
			continue
		}
		first := g.random.below(len(f.cells))
		for n := range f.cells {
			if c := f.cells[(first+n)%len(f.cells)]; g.board.isFree(c) {
				g.moveUncovered(item, c)
				break
			}
		}
	}
	for _, c := range f.cells {
		f.seen.remove(g.board.size.Index(c))
	}
	f.cells = f.cells[:0]
}
