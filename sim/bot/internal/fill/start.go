package fill

import "snake/sim"

// A snake that starts too long for its row winds to and fro through the rows
// below, which ignores the lanes. The head then zigzags through the empty rows
// above until that body has gone, or else goes on winding to the end.

func startsWound(r *sim.Rules) bool { return r.Length > r.Grid.W/2+1 }

// unwinding reports whether some of a wound body is left.
func unwinding(game *sim.Game) bool {
	r := game.Rules()
	return startsWound(r) && game.Move()-game.Snake(0).Eaten() < r.Length
}

// mustWind reports whether the empty rows might run out, as meals hold the tail
// back, on a board where the winding is itself a circuit.
func mustWind(r *sim.Rules) bool {
	const mealsPerFood = 32
	closes := r.Edges == sim.Wrap && r.Grid.H%2 == 0
	return closes && startsWound(r) && r.Length+mealsPerFood*r.Food > r.Grid.Area()/2
}

// wind runs along each row to its end, and then goes up.
func (f *Filler) wind(game *sim.Game) (sim.Heading, bool) {
	snake, board := game.Snake(0), game.Board()
	head, h := snake.Head(), snake.Heading()
	switch {
	case h == sim.Up && head.X == 0:
		h = sim.Right
	case h == sim.Up:
		h = sim.Left
	case !board.Size().Contains(head.Step(h)):
		h = sim.Up
	}
	f.head, _ = board.Next(head, h)
	return h, board.At(f.head) != sim.BodyTile
}
