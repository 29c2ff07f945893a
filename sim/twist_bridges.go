package sim

// BridgesTwist lays a bridge with each bite, on which a snake crosses a body.
const BridgesTwist Twists = 1 << 20

// BridgeItem is that bridge.
const BridgeItem ItemKind = 14

func bridgesTwist() twist {
	return twist{
		bit: BridgesTwist, name: "bridges", since: 2, item: itemName{BridgeItem, "bridge"}, traits: Traits{Effort: 4},
		hooks: hooks{fed: layBridge, opens: isBridged},
	}
}

const mostBridges = 20

func layBridge(g *Game, s *Snake, _ Item) {
	if g.countMarks(BridgeItem) >= mostBridges {
		return
	}
	if c, ok := g.suitableCell(func(g *Game, c Cell) bool { return g.clearOfObstacles(c) && !isBridged(g, nil, c) }); ok {
		g.mark(Item{Kind: BridgeItem, Cell: c})
		g.announce(Appeared, s, g.marks[len(g.marks)-1])
	}
}

func isBridged(g *Game, _ *Snake, c Cell) bool { return g.markIndex(BridgeItem, c) >= 0 }
