package sim

// PeacefulTwist makes a snake wait rather than die. One that is boxed in draws
// its tail in until a way opens, and a lone head turns round.
const PeacefulTwist Twists = 1 << 7

func peacefulTwist() twist {
	return twist{
		bit: PeacefulTwist, name: "peaceful", since: 1, traits: Traits{Forgiving: true},
		hooks: hooks{spare: wait},
	}
}

func wait(g *Game, s *Snake, _ Crash) bool {
	came := s.Segment(0).Heading
	for _, bend := range [...]int{0, 2, -2} {
		h := came.Rotate(bend)
		to, open := g.board.Next(s.Head(), h)
		if open && (g.board.At(to) != BodyTile || g.Crossable(s.seat, to)) && !g.Deters(s.seat, Step{s.Head(), to, h, 1}) {
			return true
		}
	}
	if s.Len() == 1 {
		s.swapEnds()
	} else {
		g.shrink(s, 1)
	}
	return true
}
