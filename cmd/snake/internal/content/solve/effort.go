package solve

import "snake/sim"

// Effort is work done, in moves on a small board. It is counted and not timed,
// so that a search gives up at the same point on every machine.
type Effort int

// effortPerPosition is what a search may spend for each position that it may keep. A small puzzle needs about half.
const effortPerPosition Effort = 10

// moveEffort grows with all that a move and its digest go through.
func moveEffort(g *sim.Game) Effort {
	const segmentsPerMove, itemsPerMove = 64, 24
	segments := 0
	for seat := range g.Seats() {
		segments += g.Snake(seat).Len()
	}
	return Effort(1 + segments/segmentsPerMove + (len(g.Items())+len(g.Marks()))/itemsPerMove)
}

// copyEffort is what a copy of a game adds to that. Some twists keep a second board.
func copyEffort(g *sim.Game) Effort {
	const cellsPerMove = 4096
	boards := 1
	if traits := g.Traits(); traits.Crossing || traits.Anchored {
		boards = 6
	}
	return Effort(boards * g.Board().Size().Area() / cellsPerMove)
}
