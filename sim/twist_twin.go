package sim

// Twin: eating swaps head and tail.
func swapEnds(g *Game, s *Snake, _ Item) {
	if s.Len() > 1 {
		s.swapEnds()
		g.report(Event{Kind: SwappedEnds, Seat: s.seat, Cell: s.Head()})
	}
}
