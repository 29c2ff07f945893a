package match

import (
	"errors"
	"sync"

	"snake/sim"
)

// Mover is a game, or the recorder of one.
type Mover interface {
	Steer(sim.Seat, sim.Steer) sim.Steer
	Step()
}

var errStopped = errors.New("the game was stopped")

// Runner makes the moves of a game, for the window and for `snake sim` alike.
type Runner struct {
	game  *sim.Game
	mover Mover
	seats Seats

	moving  sync.Mutex
	stopped bool
}

// NewRunner takes charge of a game, which it steers and steps through mover.
func NewRunner(game *sim.Game, mover Mover, seats Seats) *Runner {
	for seat := range sim.Seat(game.Rules().Snakes()) {
		if seats[seat] == nil {
			seats[seat] = botFor(game, seat)
		}
	}
	r := &Runner{game: game, mover: mover, seats: seats}
	r.think()
	return r
}

func (r *Runner) think() {
	for _, c := range r.seats {
		if thinker, ok := c.(Thinker); ok && r.game.Status() == sim.Playing {
			thinker.Think(r.game)
		}
	}
}

// Answered reports whether every controller that can be late has its move ready.
func (r *Runner) Answered() bool {
	for _, c := range r.seats {
		if outside, ok := c.(interface{ Answered() bool }); ok && !outside.Answered() {
			return false
		}
	}
	return true
}

// Close ends whatever the controllers have started. It may be called again.
func (r *Runner) Close() {
	for _, c := range r.seats {
		if started, ok := c.(interface{ Close() }); ok {
			started.Close()
		}
	}
}

// Move asks every seat before it steers any, so none learns what another chose.
// A move that a puzzle does not allow changes nothing.
func (r *Runner) Move() (err error) {
	var steers [sim.MaxSnakes]sim.Steer
	seats := sim.Seat(r.game.Rules().Snakes())
	for seat := range seats {
		steers[seat], err = r.seats[seat].Steer(r.game)
		if err != nil {
			return err
		}
	}
	if r.game.Rules().Puzzle && !r.game.Allows(steers[0].First) {
		return nil
	}
	r.moving.Lock()
	defer r.moving.Unlock()
	if r.stopped {
		return errStopped
	}
	for seat := range seats {
		r.mover.Steer(seat, steers[seat])
	}
	r.mover.Step()
	r.think()
	return nil
}

// Run plays as fast as the controllers answer, and shows every state to watch,
// the first and the last included. It ends with the game, or with an error
// from either.
func (r *Runner) Run(watch func(*sim.Game) error) error {
	for {
		if err := watch(r.game); err != nil || r.game.Status() != sim.Playing {
			return err
		}
		if err := r.Move(); err != nil {
			return err
		}
	}
}

// Stop returns when the game is between two moves, and will stay there. It is
// for another goroutine, while Run may be stuck in a read or a write.
func (r *Runner) Stop() {
	r.moving.Lock()
	defer r.moving.Unlock()
	r.stopped = true
}

// SpectatorRate hurries a round in which only rivals are left.
const SpectatorRate = 4

// OnlyRivalsLeft reports whether a game had people, and all their snakes have crashed.
func OnlyRivalsLeft(game *sim.Game) bool {
	people := game.Rules().Players
	for seat := range sim.Seat(people) {
		if game.Snake(seat).Alive() {
			return false
		}
	}
	return people > 0
}
