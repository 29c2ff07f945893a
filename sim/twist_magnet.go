package sim

// MagnetTwist draws food towards the cell before the nearest head, a cell a move.
const MagnetTwist Twists = 1 << 18

func magnetTwist() twist {
	return twist{bit: MagnetTwist, name: "magnet", since: 2, traits: Traits{Restless: true, Effort: 4}, hooks: hooks{after: attractFood}}
}

const magnetReach = 4

// attractFood pulls food towards a head, sideways first. Food that came straight at a head would end up trailing beside it.
func attractFood(g *Game) {
	for i := range g.items {
		item := &g.items[i]
		s := nearestMouth(g, item.Cell)
		if !item.loose() || g.move == 0 || s == nil {
			continue
		}
		mouth := g.board.adjacent(s.Head(), s.heading)
		for _, bend := range [...]int{2, -2, 4, 0} {
			if to := item.Cell.Step(s.heading.Rotate(bend)); g.board.isFree(to) && g.board.apart(to, mouth) < g.board.apart(item.Cell, mouth) {
				g.moveItem(item, to)
				break
			}
		}
	}
}

// nearestMouth finds the snake that attracts a cell. It is nil if none is in reach, or two are equally near.
func nearestMouth(g *Game, c Cell) (found *Snake) {
	nearest := magnetReach + 1
	for i := range g.snakes {
		s := &g.snakes[i]
		if d := g.board.apart(c, g.board.adjacent(s.Head(), s.heading)); s.Alive() && d < nearest {
			found, nearest = s, d
		} else if s.Alive() && d == nearest {
			found = nil
		}
	}
	return found
}
