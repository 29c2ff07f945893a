package sim

// GatesTwist raises two posts with each bite. Passing between them scores as two
// foods, and takes them down.
const GatesTwist Twists = 1 << 19

// Its pieces. A gate is the gap, and faces one of its posts.
const (
	GateItem ItemKind = 12
	PostItem ItemKind = 13
)

func gatesTwist() twist {
	return twist{
		bit: GatesTwist, name: "gates", since: 2, item: itemName{GateItem, "gate"}, part: itemName{PostItem, "post"},
		traits: Traits{Hazardous: true, Effort: 8}, hooks: hooks{fed: raiseGate, took: lowerGate},
	}
}

const mostGates, gateWorth = 8, 2

func raiseGate(g *Game, s *Snake, _ Item) {
	if g.countItems(PostItem) >= 2*mostGates || !g.roomFor(3) {
		return
	}
	h := Right.Rotate(2 * g.random.below(2))
	fits := func(c Cell) bool { return g.board.isFree(c) && g.fitsPiece(c) }
	if c, ok := g.suitableCell(func(_ *Game, c Cell) bool { return fits(c.Step(h)) && fits(c.Step(h.Opposite())) }); ok {
		g.put(Item{Kind: PostItem, Cell: c.Step(h), solid: true})
		g.put(Item{Kind: PostItem, Cell: c.Step(h.Opposite()), solid: true})
		g.put(Item{Kind: GateItem, Cell: c, Facing: h, Points: gateWorth * g.setup.Rules.FoodPoints})
		g.announce(Appeared, s, g.items[len(g.items)-1])
	}
}

func lowerGate(g *Game, _ *Snake, gate Item) {
	for _, h := range [...]Heading{gate.Facing, gate.Facing.Opposite()} {
		if post := g.itemOn(gate.Cell.Step(h)); gate.Kind == GateItem && post != nil && post.Kind == PostItem {
			g.removeItem(g.itemIndex(post.Cell))
		}
	}
}
