package level

import "snake/sim"

// MaxStars is what a win within par earns.
const MaxStars = 3

// Stars rates a win: more for fewer moves, or where the moves are fixed, for more food.
func (f *File) Stars(moves, eaten int) int {
	if !f.ParIsFood() {
		return f.StarsFor(moves)
	}
	stars := MaxStars
	for eaten < f.FoodsFor(stars) {
		stars--
	}
	return stars
}

// ParIsFood reports whether par counts foods to reach, not moves to keep within.
func (f *File) ParIsFood() bool { return f.Win == sim.Last }

// FoodsFor is the fewest foods that earn so many stars, if ParIsFood.
func (f *File) FoodsFor(stars int) int { return (f.Par*(stars-1) + 1) / (MaxStars - 1) }

// ParAfter is the par that leaves a person some slack beyond a game that was won.
func (f *File) ParAfter(moves, eaten int) int {
	switch {
	case bool(f.Puzzle):
		return moves
	case f.ParIsFood():
		return eaten * 3 / 4
	}
	return (moves*13/10 + 9) / 10 * 10
}

// StarsFor is what a win in so many moves earns.
func (f *File) StarsFor(moves int) int {
	stars := MaxStars
	for f.MovesFor(stars) > 0 && moves > f.MovesFor(stars) {
		stars--
	}
	return stars
}

// MovesFor is the most moves in which a win earns so many stars, or 0 if any
// win does.
func (f *File) MovesFor(stars int) int {
	switch stars {
	case MaxStars:
		return f.Par
	case MaxStars - 1:
		return f.Par * 3 / 2
	default:
		return 0
	}
}

// StarsWithHints is the most that a puzzle of so many moves earns with so many
// hints. The first costs a star. Hints for over a quarter of the moves cost
// another, and for over half of them the last.
func StarsWithHints(hints, moves int) int {
	switch {
	case hints == 0:
		return MaxStars
	case hints > moves/2:
		return 0
	case hints > max(1, moves/4):
		return 1
	}
	return MaxStars - 1
}
