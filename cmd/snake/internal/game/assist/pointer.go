package assist

import (
	"github.com/go-gl/mathgl/mgl32"

	"snake/gfx/quad"
	"snake/sim"
)

// bearing is where a point lies, as a snake sees it.
type bearing struct {
	ahead, aside float32  // in cells of the rules; aside is never below 0
	near, far    sim.Turn // to its side, and to the other
}

func bearingOf(heading sim.Heading, offset quad.Vec) bearing {
	delta := heading.Delta()
	along := quad.V(float32(delta.X), float32(delta.Y)).Unit()
	b := bearing{offset.Round().Dot(along), mgl32.Abs(offset.Round().Dot(along.Side())), sim.TurnClockwise, sim.TurnAnticlockwise}
	if offset.Dot(along.Side()) < 0 {
		b.near, b.far = b.far, b.near
	}
	return b
}

// Towards is the turn that a click asks for, at an offset from the head.
func Towards(game *sim.Game, seat sim.Seat, offset quad.Vec) sim.Turn {
	const straightOn = 0.3 // So little to one side is a slip of the hand.
	b := bearingOf(game.Snake(seat).Intent(), offset)
	if b.aside <= b.ahead*straightOn {
		return sim.NoTurn
	}
	return b.near
}

// Follower steers after a pointer. It keeps straight on until one turn leads to the pointer, so it never wobbles.
type Follower struct {
	foresight Foresight
	circling  bool // the head has reached the pointer, which has not moved since
}

// Moved says that the pointer has gone somewhere else.
func (f *Follower) Moved() { f.circling = false }

// Turn is the turn for the next move, with the pointer at an offset from the head. It never turns into a crash.
// A pointer that rests cannot keep a snake clear of its own body, so the snake then sees to that.
func (f *Follower) Turn(game *sim.Game, seat sim.Seat, offset quad.Vec) sim.Turn {
	const slack = 0.01
	s, rules := game.Snake(seat), game.Rules()
	b, cells := bearingOf(s.Heading(), offset), 1
	f.circling = f.circling || offset.Len() < 1.5*float32(rules.Girth)
	if f.circling {
		cells = s.Len()/rules.Girth + 4
	}
	drawnLevel := b.ahead < slack || rules.Diagonals && b.aside > b.ahead-slack
	switch {
	case drawnLevel && offset.Round() != quad.Vec{}:
		return f.foresight.safest(game, seat, cells, b.near, sim.NoTurn, b.far)
	case f.circling:
		return f.foresight.safest(game, seat, cells, sim.NoTurn, b.near, b.far)
	}
	return sim.NoTurn
}
