package match

import "snake/sim"

// Slot is one player's single-slot input buffer. It holds one value, a turn and
// an optional follow-up, and is never a queue. The key callback writes it, and
// the tick empties it.
type Slot struct {
	seat  sim.Seat
	steer sim.Steer
}

// Slots seats so many people, each at an empty slot.
func Slots(people int) (seats Seats) {
	for seat := range sim.Seat(people) {
		seats[seat] = &Slot{seat: seat}
	}
	return seats
}

// Press writes a turn. One that would do nothing is left out, so that it cannot
// take the place of one that would.
func (s *Slot) Press(game *sim.Game, turn sim.Turn) {
	s.steer, _ = game.Preview(s.seat, s.steer.With(turn))
}

// Steer empties the slot.
func (s *Slot) Steer(*sim.Game) (sim.Steer, error) { return s.take(), nil }

func (s *Slot) take() (steer sim.Steer) {
	steer, s.steer = s.steer, sim.Steer{}
	return steer
}
