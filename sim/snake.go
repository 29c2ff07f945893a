package sim

// Cause is why a snake's game ended.
type Cause uint8

// The causes.
const (
	NoCause Cause = iota
	HitEdge
	HitWall
	BitItself
	HitSnake
	HeadOn
	OutOfTime
	HitPiece // see Snake.Killer
	ClosedIn // by sudden death
)

func (c Cause) String() string {
	return [...]string{"none", "edge", "wall", "bite", "snake", "head-on", "time", "piece", "closed-in"}[c]
}

// Crash is how a snake died, and the cell that it ran into, which lies off the
// board for an edge.
type Crash struct {
	Cause Cause
	Cell  Cell
}

// Snake is one player's body, heading and score.
type Snake struct {
	seat    Seat
	owner   Seat
	body    body
	heading Heading
	growth  int // segments still to come
	score   int
	eaten   int
	crash   Crash
	killer  ItemKind
	culprit Seat
	cutOff  bool

	turns     [2]Heading // not yet made
	turnCount int
	lastSpin  Heading // the last turn, as a rotation
	sinceTurn int

	moved     bool
	tailMoved bool
	vacated   Segment
}

// Owner is the seat that the snake plays for: its own, unless a twist added it.
func (s *Snake) Owner() Seat { return s.owner }

// Len counts the segments.
func (s *Snake) Len() int { return s.body.length }

// Segment returns the segment i cells behind the head.
func (s *Snake) Segment(i int) Segment { return s.body.at(i) }

// Head is the cell of the first segment.
func (s *Snake) Head() Cell { return s.body.ring[s.body.head].cell }

// Tail is the cell of the last segment.
func (s *Snake) Tail() Cell { return s.body.at(s.body.length - 1).Cell }

// Heading is the way that the snake goes unless it turns.
func (s *Snake) Heading() Heading { return s.heading }

// Facing is the heading after the next remembered turn.
func (s *Snake) Facing() Heading {
	if s.turnCount > 0 {
		return s.turns[0]
	}
	return s.heading
}

// Intent is the heading after all remembered turns.
func (s *Snake) Intent() Heading {
	if s.turnCount > 0 {
		return s.turns[s.turnCount-1]
	}
	return s.heading
}

// Growth counts the coming moves on which the tail stays where it is.
func (s *Snake) Growth() int { return s.growth }

// Score is the points won.
func (s *Snake) Score() int { return s.score }

// Eaten counts the foods eaten, which is what a goal asks for.
func (s *Snake) Eaten() int { return s.eaten }

// Alive reports whether the snake still plays. A dead one keeps its body, but
// is taken off the board if the game goes on.
func (s *Snake) Alive() bool { return s.crash.Cause == NoCause }

// Crash tells how the snake died.
func (s *Snake) Crash() Crash { return s.crash }

// Killer is the kind of piece that the snake died of, if the cause is HitPiece.
func (s *Snake) Killer() ItemKind { return s.killer }

// Moved reports whether the head advanced on the last move.
func (s *Snake) Moved() bool { return s.moved }

// Vacated returns the segment that the tail left on the last move, if any.
func (s *Snake) Vacated() (Segment, bool) { return s.vacated, s.tailMoved }

// swapEnds makes the tail the head, pointing away from the body.
func (s *Snake) swapEnds() {
	s.body.reverse()
	s.heading = s.Segment(0).Heading
	s.turnCount, s.moved, s.tailMoved = 0, false, false
}

// shrink takes up to n segments off the tail, but never the head.
func (g *Game) shrink(s *Snake, n int) {
	s.growth = 0
	for range min(n, s.Len()-1) {
		s.vacated = s.body.pop()
		if !g.board.unstack(s.vacated.Cell) {
			g.board.vacate(s.vacated.Cell)
		}
	}
}
