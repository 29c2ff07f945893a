package arenaplay

import (
	"cmp"

	"snake/gfx/quad"
	"snake/sim"
	"snake/sim/arena"
)

// tapSteps is the least that a key turns the snake for, however briefly it is pressed.
const tapSteps = 3

// slot is the player's single-slot input buffer in the arena. It holds the latest wish, and
// is never a queue. The callbacks write it, and each step reads it.
type slot struct {
	aim         quad.Vec // of the pointer or the stick; zero while keys steer
	stick       bool     // is pushed, so the d-pad presses that it makes are not turns
	left, right bool
	tap         int // steps of turning that are owed; below 0 to the left

	boostHeld    bool
	boostToggled bool
	boostTapped  bool // since the last step
}

// point aims from the head to a pixel, unless that is on the head.
func (s *slot) point(head, at quad.Vec) {
	const deadZone = 4
	if way := at.Sub(head); way.Len() > deadZone {
		s.aim = way.Unit()
	}
}

func (s *slot) push(stick quad.Vec) {
	s.stick = stick != quad.Vec{}
	if s.stick {
		s.aim = stick.Unit()
	}
}

func (s *slot) turn(turn sim.Turn, down bool) {
	held, side := &s.right, 1
	if turn == sim.TurnLeft {
		held, side = &s.left, -1
	}
	*held = down
	if down {
		s.aim, s.tap = quad.Vec{}, side*tapSteps
	}
}

func (s *slot) boost(down, toggles bool) {
	switch {
	case !toggles:
		s.boostHeld, s.boostTapped = down, s.boostTapped || down
	case down:
		s.boostToggled = !s.boostToggled
	}
}

// take is the steer of the next step, for a snake that heads one way.
func (s *slot) take(heading arena.Angle) arena.Steer {
	steer := arena.Steer{Towards: heading, Boost: s.boostHeld || s.boostToggled || s.boostTapped}
	side := cmp.Compare(s.tap, 0)
	s.tap, s.boostTapped = s.tap-side, false
	switch {
	case s.right && !s.left || side > 0:
		steer.Towards += arena.QuarterTurn
	case s.left && !s.right || side < 0:
		steer.Towards -= arena.QuarterTurn
	case s.aim != quad.Vec{}:
		const far = 1 << 16
		steer.Towards = arena.Point{}.Bearing(arena.Point{X: int32(s.aim.X * far), Y: int32(s.aim.Y * far)})
	}
	return steer
}
