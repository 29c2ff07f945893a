package sim

// WingedTwist makes food fly diagonally and bounce. It moves on every third
// move, so that a snake can always catch up.
const WingedTwist Twists = 1 << 5

func wingedTwist() twist {
	return twist{
		bit: WingedTwist, name: "winged", since: 1, traits: Traits{Restless: true},
		hooks: hooks{after: flyFood, position: addFlapToPosition},
	}
}

const movesPerFlap = 3

func flyFood(g *Game) {
	for i := range g.items {
		item := &g.items[i]
		if !item.loose() || g.move == 0 || g.move%movesPerFlap != 0 {
			continue
		}
		if !item.flight.diagonal() {
			item.flight = DownRight.Rotate(2 * g.random.below(4))
		}
		for _, bounce := range [...]int{0, 2, -2, 4} {
			h := item.flight.Rotate(bounce)
			if to := item.Cell.Step(h); g.board.isFree(to) {
				g.moveItem(item, to)
				item.flight = h
				break
			}
		}
	}
}

func addFlapToPosition(g *Game, sum digest) digest {
	sum.add(g.move % movesPerFlap)
	return sum
}
