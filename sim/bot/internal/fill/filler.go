package fill

import "snake/sim"

// plannedArea is the largest board that can be searched whole within a frame.
const plannedArea = 64 * 64

// guide chooses the way along the lanes.
type guide interface {
	// next makes a move, and returns false if the lanes lead nowhere.
	next(*sim.Game) (sim.Cell, bool)
	appendPlan([]sim.Cell) []sim.Cell
}

// Filler steers the snake of one game. The zero value is ready.
type Filler struct {
	lanes lanes
	guide guide // nil until the whole body lies on the lanes

	head sim.Cell // where the head should be
	move int      // on this move; 0 if that is not known
}

// suits reports whether the rules are those of plain Snake on a board that has
// a circuit.
func suits(game *sim.Game) bool {
	r := game.Rules()
	plain := r.Girth == 1 && !r.Diagonals && !game.Traits().Meddling && r.Clock == sim.Clock{}
	growsByOne := r.FoodGrowth == 1 && !r.GrowIn && r.MaxLength == 0
	open := game.Seats() == 1 && game.Setup().Level == nil && r.Obstacles == 0
	return plain && growsByOne && open && r.Grid.Area()%2 == 0
}

// Heading decides the next move. It returns false if the rules do not suit it,
// or if somebody else has steered the snake off the lanes.
func (f *Filler) Heading(game *sim.Game) (sim.Heading, bool) {
	head := game.Snake(0).Head()
	inStep := f.move > 0 && f.move == game.Move() && f.head == head
	f.move = 0
	switch {
	case game.Status() != sim.Playing:
		return 0, false
	case inStep:
	case !suits(game):
		return 0, false
	case mustWind(game.Rules()):
		return f.wind(game)
	case !f.join(game):
		return 0, false
	}
	to, ok := f.next(game)
	if !ok {
		return 0, false
	}
	f.head, f.move = to, game.Move()+1
	return f.lanes.headingTo(head, to), true
}

// AppendPlan appends the cells that it means to visit, from the move that it
// last decided.
func (f *Filler) AppendPlan(plan []sim.Cell) []sim.Cell {
	plan = append(plan, f.head)
	if f.guide != nil {
		return f.guide.appendPlan(plan)
	}
	return plan
}

func (f *Filler) next(game *sim.Game) (sim.Cell, bool) {
	switch {
	case f.guide != nil:
	case unwinding(game):
		to := f.lanes.zigzag(game.Snake(0).Head()).Cell
		return to, game.Board().At(to) != sim.BodyTile
	case f.lanes.size.Area() <= plannedArea:
		f.guide = newPlanner(f.lanes, game)
	default:
		f.guide = newSweeper(f.lanes)
	}
	return f.guide.next(game)
}

// join finds the lanes on which the snake lies, if there are any.
func (f *Filler) join(game *sim.Game) bool {
	r, snake := game.Rules(), game.Snake(0)
	if r.Length > r.Grid.Area()/2 { // it could not unwind
		return false
	}
	steps := min(snake.Len()-1, plannedArea)
	if unwinding(game) {
		steps = min(steps, game.Move()+1)
	}
	f.guide = nil
	f.lanes = lanes{size: r.Grid}
	f.lanes.wraps = r.Edges == sim.Wrap && r.Grid.W%2 == 0 && r.Grid.H%2 == 0 && r.Grid.Area() <= plannedArea
	for _, f.lanes.mirrored = range [...]bool{false, true} {
		if f.lanes.carry(snake, steps) {
			return true
		}
	}
	return false
}

// carry reports whether the snake's last steps were along the lanes, and so
// whether none of the ways on is a reversal.
func (l lanes) carry(snake *sim.Snake, steps int) bool {
	for i := range steps {
		if !l.joins(snake.Segment(i+1).Cell, snake.Segment(i).Cell) {
			return false
		}
	}
	back := snake.Heading().Opposite()
	return l.prefer(snake.Head(), leaveBlock).Heading != back && l.prefer(snake.Head(), roundBlock).Heading != back
}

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
