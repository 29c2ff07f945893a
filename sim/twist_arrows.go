package sim

import "slices"

// ArrowsTwist leaves an arrow where a snake turns. The next head on it goes its
// way, unless that is backwards, and uses it up.
const ArrowsTwist Twists = 1 << 16

// ArrowItem is that arrow.
const ArrowItem ItemKind = 10

func arrowsTwist() twist {
	return twist{
		bit: ArrowsTwist, name: "arrows", since: 2, item: itemName{ArrowItem, "arrow"}, steers: true, traits: Traits{Effort: 6},
		hooks: hooks{aim: followArrow, after: layArrows, deters: defiesArrow},
	}
}

const mostArrows = 20 // One more removes the oldest.

// followArrow turns a head that is on an arrow. It ignores a double, which copies its owner instead.
func followArrow(g *Game, s *Snake, p *plan) {
	came := s.Segment(0).Heading
	p.steered = s.heading != came
	if i := g.markIndex(ArrowItem, p.from); i >= 0 && s.owner == s.seat && g.marks[i].Facing != came.Opposite() {
		s.heading, p.steered = g.marks[i].Facing, false
		g.aim(s, p)
	}
}

func layArrows(g *Game) {
	for i := range g.setup.Rules.Snakes() {
		p := &g.plans[i]
		if used := g.markIndex(ArrowItem, p.from); used >= 0 && p.active {
			g.announce(Acted, &g.snakes[i], g.marks[used])
			g.unmark(used)
		}
		if p.goes() && p.steered {
			if g.countMarks(ArrowItem) == mostArrows {
				g.unmark(slices.IndexFunc(g.marks, func(mark Item) bool { return mark.Kind == ArrowItem }))
			}
			g.mark(Item{Kind: ArrowItem, Cell: p.from, Facing: p.heading})
		}
	}
	// No arrow may lie hidden under an item.
	g.marks = slices.DeleteFunc(g.marks, func(mark Item) bool { return mark.Kind == ArrowItem && g.board.At(mark.Cell) == ItemTile })
}

func defiesArrow(g *Game, s *Snake, step Step) bool {
	i := g.markIndex(ArrowItem, step.From)
	if i < 0 || s.owner != s.seat {
		return false
	}
	backwards := step.Moves == 1 && g.marks[i].Facing == s.Segment(0).Heading.Opposite()
	return !backwards && step.Heading != g.marks[i].Facing
}
