package sim

// Turn is one request to change heading. Replays store these numbers.
type Turn uint8

// Where the rules allow diagonals, TurnLeft and TurnRight rotate, and TurnUp
// and TurnDown do nothing. A rotation is 45 degrees there and 90 elsewhere.
const (
	NoTurn Turn = iota
	TurnUp
	TurnDown
	TurnLeft
	TurnRight
	TurnAnticlockwise
	TurnClockwise
)

// Steer is the one value through which keys, gamepads, bots and replays steer:
// a turn with an optional follow-up. The zero value goes straight on.
type Steer struct{ First, Then Turn }

// With adds a turn if there is room for it.
func (s Steer) With(t Turn) Steer {
	switch {
	case s.First == NoTurn:
		s.First = t
	case s.Then == NoTurn:
		s.Then = t
	}
	return s
}

// After returns the heading that a turn leads to. It returns from itself when
// the turn is a reversal or means nothing under these rules.
func (r *Rules) After(from Heading, t Turn) Heading {
	if r.Diagonals {
		switch t {
		case TurnLeft, TurnAnticlockwise:
			return from.Rotate(-1)
		case TurnRight, TurnClockwise:
			return from.Rotate(1)
		}
		return from
	}
	to := from
	switch t {
	case TurnUp, TurnDown, TurnLeft, TurnRight:
		to = [...]Heading{TurnUp: Up, TurnDown: Down, TurnLeft: Left, TurnRight: Right}[t]
	case TurnAnticlockwise:
		to = from.Rotate(-2)
	case TurnClockwise:
		to = from.Rotate(2)
	}
	if to == from.Opposite() {
		return from
	}
	return to
}

// Steer hands turns to a snake, and returns those that it took. A snake
// remembers up to two turns that it has not yet made, and judges each against
// the heading that it will have by then.
func (g *Game) Steer(seat Seat, steer Steer) (taken Steer) {
	if steer == (Steer{}) || !g.steerable(seat) {
		return taken
	}
	return g.snakes[seat].queueTurns(&g.setup.Rules, steer)
}

// Preview tells what Steer would take, and the way that the snake would then
// face, without steering.
func (g *Game) Preview(seat Seat, steer Steer) (taken Steer, facing Heading) {
	s := g.snakes[seat]
	if g.steerable(seat) {
		taken = s.queueTurns(&g.setup.Rules, steer)
	}
	return taken, s.Facing()
}

func (g *Game) steerable(seat Seat) bool {
	return g.status == Playing && int(seat) < g.setup.Rules.Snakes() && g.snakes[seat].Alive()
}

func (s *Snake) queueTurns(r *Rules, steer Steer) (taken Steer) {
	for _, t := range [...]Turn{steer.First, steer.Then} {
		if t == NoTurn || s.turnCount == len(s.turns) {
			continue
		}
		from := s.Intent()
		to := r.After(from, t)
		// A snake that turned into a wall, and waits there, may turn the other way.
		if came := s.Segment(0).Heading; to == from && came != from && s.turnCount == 0 && r.After(came, t) == from.Opposite() {
			to = from.Opposite()
		}
		if to != from {
			s.turns[s.turnCount] = to
			s.turnCount++
			taken = taken.With(t)
		}
	}
	return taken
}

// takeTurn makes the oldest remembered turn. The second half of a U-turn waits
// until the body has room to lie beside itself.
func (s *Snake) takeTurn(girth int) {
	spin := s.turns[0].Rotate(-int(s.heading))
	if girth > 1 && spin == s.lastSpin && s.sinceTurn < girth {
		return
	}
	// A snake that waits has not moved since its last turn, so a second one
	// could point it at its own neck.
	if s.turns[0] != s.Segment(0).Heading.Opposite() {
		s.heading, s.lastSpin, s.sinceTurn = s.turns[0], spin, 0
	}
	s.turns[0] = s.turns[1]
	s.turnCount--
}
