package sim

// Peaceful: a snake waits rather than dies. One that is boxed in draws its
// tail in until a way opens, and a lone head turns round.
func wait(g *Game, s *Snake) {
	came := s.Segment(0).Heading
	for _, bend := range [...]int{0, 2, -2} {
		if to, open := g.board.Next(s.Head(), came.Rotate(bend)); open && g.board.At(to) != BodyTile {
			return
		}
	}
	if s.Len() == 1 {
		s.swapEnds()
	} else {
		g.shrink(s, 1)
	}
}
