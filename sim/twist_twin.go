package sim

// TwinTwist swaps head and tail with each bite.
const TwinTwist Twists = 1 << 3

func twinTwist() twist {
	return twist{
		bit: TwinTwist, name: "twin", since: 1, traits: Traits{Reversing: true},
		hooks: hooks{fed: swapEnds},
	}
}

func swapEnds(g *Game, s *Snake, _ Item) {
	if s.Len() > 1 {
		s.swapEnds()
		g.report(Event{Kind: SwappedEnds, Seat: s.seat, Cell: s.Head()})
	}
}
