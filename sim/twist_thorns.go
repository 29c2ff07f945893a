package sim

// ThornsTwist makes the empty cells beside a body deadly. A head that is among
// thorns already, as when they have grown beside it, may find its way out.
const ThornsTwist Twists = 1 << 17

// ThornItem stands for those thorns, which are on no list.
const ThornItem ItemKind = 11

// SmoothNeck is how many segments have no thorns, the head included. Nor has the tail's tip.
const SmoothNeck = 4

func thornsTwist() twist {
	return twist{
		bit: ThornsTwist, name: "thorns", since: 2, item: itemName{ThornItem, "thorns"}, traits: Traits{Effort: 6},
		hooks: hooks{aim: crashIntoThorns, deters: entersThorns},
	}
}

func crashIntoThorns(g *Game, s *Snake, p *plan) {
	if p.goes() && entersThorns(g, s, Step{p.from, p.to, s.heading, 1}) {
		p.hitPiece(s, ThornItem)
	}
}

func entersThorns(g *Game, s *Snake, step Step) bool {
	const foreseen = 6 // moves, after which the bodies will lie elsewhere
	return (step.Moves <= foreseen || g.traits.Anchored) && g.board.At(step.To) == FloorTile && thorny(g, s, step.To) && !thorny(g, s, step.From)
}

func thorny(g *Game, s *Snake, c Cell) bool {
	for h := Right; h < headings; h += 2 {
		if beside := g.board.adjacent(c, h); g.board.At(beside) == BodyTile && !smooth(g, beside) && !g.Crossable(s.seat, beside) {
			return true
		}
	}
	return false
}

func smooth(g *Game, c Cell) bool {
	for seat := range g.snakes {
		s := &g.snakes[seat]
		for i := 0; s.Alive() && i < min(SmoothNeck, s.Len()); i++ {
			if c == s.Segment(i).Cell || c == s.Tail() {
				return true
			}
		}
	}
	return false
}
