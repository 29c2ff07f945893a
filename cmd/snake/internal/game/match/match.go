// Package match steps a game. Each seat has a Controller, a Runner asks them
// and makes the move, and a Match does that in real time, on a fixed tick.
package match

import (
	"time"

	"snake/sim"
	"snake/sim/replay"
)

const (
	// jumpRest lets a lone player find a head that was the tail a moment ago, or
	// that has come out of a food's partner.
	jumpRest = 400 * time.Millisecond
	// hurryBudget is the real time that fast-forward may take from one frame.
	hurryBudget = 5 * time.Millisecond
	// skipBudget is the same for a game that nobody watches any more.
	skipBudget = 100 * time.Millisecond
)

// Match is a recorded game in real time, with its ghost.
type Match struct {
	OnMove   func() // called after every move, if set
	Stepwise bool   // the first seat's snake waits for Step, as long as it lives

	recorder *replay.Recorder
	runner   *Runner
	clock    Clock
	ghost    *replay.Player
	rest     time.Duration // before the next move, after the last has been shown
	thought  time.Duration // real time since the last move
}

// New takes charge of a game.
func New(recorder *replay.Recorder, seats Seats) *Match {
	game := recorder.Game()
	if game.Rules().Puzzle && seats[0] == nil {
		seats[0] = &solver{hurried: true}
	}
	m := &Match{recorder: recorder, runner: NewRunner(game, recorder, seats)}
	if game.Move() == 0 || m.Waits() {
		m.clock.Pass(game.MoveTime()) // the first key moves the snake at once
	}
	return m
}

// Delay puts the next move off.
func (m *Match) Delay(by time.Duration) { m.rest = by }

// Close ends whatever the controllers have started. It may be called again.
func (m *Match) Close() { m.runner.Close() }

// Game is the game, to be read only.
func (m *Match) Game() *sim.Game { return m.recorder.Game() }

// Race plays a past run beside this one, move for move.
func (m *Match) Race(run *replay.Replay) (err error) {
	m.ghost, err = replay.Play(run)
	return err
}

// Ghost is the state of the run that is raced, or nil.
func (m *Match) Ghost() *sim.Game {
	if m.ghost == nil {
		return nil
	}
	return m.ghost.Game()
}

// Slot is where a seat's presses go, or nil if something else steers it.
func (m *Match) Slot(seat sim.Seat) *Slot {
	slot, _ := m.runner.seats[seat].(*Slot)
	return slot
}

// Advance runs the ticks that are due. When a late frame has several moves to make,
// a program still gets half the time of each.
func (m *Match) Advance(elapsed time.Duration) {
	m.thought += elapsed
	for range m.clock.Ticks(elapsed) {
		m.EmptySlots()
		m.clock.Pass(Tick)
		for m.moveIfDue(m.Game().MoveTime() / 2) {
		}
	}
}

// Hurry is Advance so many times faster, or as fast as a frame allows. A program
// that needs it still gets all the time of a move.
func (m *Match) Hurry(elapsed time.Duration, rate int, now func() time.Time) {
	m.thought += elapsed
	m.clock.Pass(elapsed * time.Duration(rate))
	for deadline := now().Add(hurryBudget); m.moveIfDue(m.Game().MoveTime()); {
		if now().After(deadline) {
			m.clock = Clock{}
		}
	}
}

// Skip plays on as fast as the controllers answer. The rest of a round usually takes one call.
func (m *Match) Skip(elapsed time.Duration, now func() time.Time) {
	m.thought += elapsed
	deadline := now().Add(skipBudget)
	for moved := true; moved && !now().After(deadline); {
		m.clock.owed = m.Game().MoveTime() + m.rest
		moved = m.moveIfDue(m.Game().MoveTime())
	}
}

// EmptySlots hands what the players pressed to their snakes.
func (m *Match) EmptySlots() {
	for seat := range m.Game().Seats() {
		if slot := m.Slot(seat); slot != nil {
			m.recorder.Steer(seat, slot.take())
		}
	}
}

// moveIfDue holds a move back until the programs have answered, or have had their time to think.
func (m *Match) moveIfDue(toThink time.Duration) (moved bool) {
	game := m.Game()
	if m.thought < toThink && !m.runner.Answered() {
		m.clock.owed = min(m.clock.owed, game.MoveTime()+m.rest) // or moves would pile up
		return false
	}
	if m.Waits() {
		m.clock.owed = min(m.clock.owed, game.MoveTime())
		return false
	}
	return game.Status() == sim.Playing && m.clock.Spend(game.MoveTime()+m.rest) && m.move()
}

// Waits reports whether a move is made only by Nudge or Step.
func (m *Match) Waits() bool {
	return m.Slot(0) != nil && (m.Game().Rules().Puzzle || m.Stepwise && m.Game().Snake(0).Alive())
}

// Step moves the game on by one cell at once, with what is in the slots.
func (m *Match) Step() {
	m.clock = Clock{}
	for range m.Game().Rules().Girth {
		if m.Game().Status() == sim.Playing {
			m.move()
		}
	}
}

// Nudge makes one move of a puzzle at once, unless it is refused.
func (m *Match) Nudge(turn sim.Turn) (moved bool) {
	if !m.Game().Allows(turn) {
		return false
	}
	m.Slot(0).Press(m.Game(), turn)
	m.clock = Clock{}
	return m.move()
}

func (m *Match) move() (moved bool) {
	game := m.Game()
	if m.runner.Move() != nil {
		return false
	}
	if m.ghost != nil {
		m.ghost.Step()
	}
	m.rest, m.thought = 0, 0
	for _, e := range game.Events() {
		if (e.Kind == sim.SwappedEnds || e.Kind == sim.Ate && e.Item.Pair != 0 && e.Item.Kind == sim.FoodItem) && !game.Rules().Versus() {
			m.rest = jumpRest
		}
	}
	if m.OnMove != nil {
		m.OnMove()
	}
	return true
}

// Phase is how much of the time between two moves has passed.
func (m *Match) Phase() float32 {
	phase := m.clock.Phase(m.Game().MoveTime())
	if m.Game().Status() != sim.Playing || m.rest > 0 || m.Game().Rules().Puzzle || m.Waits() {
		return min(1, phase)
	}
	return phase
}

// Facing is the way that a head points, with any turn that is still in its slot.
func (m *Match) Facing(seat sim.Seat) sim.Heading {
	var waiting sim.Steer
	if slot := m.Slot(seat); slot != nil {
		waiting = slot.steer
	}
	_, facing := m.Game().Preview(seat, waiting)
	return facing
}

// Route is the way that the autopilot means to go, if it has the first seat.
func (m *Match) Route() []sim.Cell {
	if pilot, ok := m.runner.seats[0].(computer); ok {
		return pilot.Plan()
	}
	return nil
}
