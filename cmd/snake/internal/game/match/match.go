// Package match runs a game in real time: slot, fixed tick, move.
package match

import (
	"time"

	"snake/cmd/snake/internal/view/scene"
	"snake/sim"
	"snake/sim/bot"
	"snake/sim/replay"
)

const (
	// swapRest lets a player find a head that was the tail a moment ago.
	swapRest = 400 * time.Millisecond
	// hurryBudget is the real time that fast-forward may take from one frame.
	hurryBudget = 5 * time.Millisecond
)

// Match is a game with its players' slots, its bots and its ghost.
type Match struct {
	*replay.Recorder
	Effects scene.Effects
	OnMove  func() // called after every move, if set

	slots [sim.MaxPlayers]sim.Steer
	clock Clock
	crew  *bot.Crew
	ghost *replay.Player
}

// New takes charge of a game. With autopilot, bots play the people's seats too.
func New(recorder *replay.Recorder, autopilot bool) *Match {
	m := &Match{Recorder: recorder, crew: bot.NewCrew(recorder.Game(), autopilot)}
	if recorder.Game().Move() == 0 {
		m.clock.Pass(recorder.Game().MoveTime()) // the first key moves the snake at once
	}
	return m
}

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

// Press writes a turn into a player's slot. A turn that would do nothing is
// left out, so that it cannot take the place of one that would.
func (m *Match) Press(seat sim.Seat, turn sim.Turn) {
	m.slots[seat], _ = m.Game().Preview(seat, m.slots[seat].With(turn))
}

// Advance runs the ticks that are due.
func (m *Match) Advance(elapsed time.Duration) {
	for range m.clock.Ticks(elapsed) {
		m.EmptySlots()
		m.clock.Pass(Tick)
		for m.due() {
			m.move()
			m.Effects.Note(m.Game())
		}
	}
	m.Effects.Advance(elapsed)
}

// Hurry is Advance so many times faster, or as fast as a frame allows.
func (m *Match) Hurry(elapsed time.Duration, rate int, now func() time.Time) {
	m.clock.Pass(elapsed * time.Duration(rate))
	for deadline := now().Add(hurryBudget); m.due(); {
		// At speed, sparks for every meal would only flicker.
		if m.move(); rate <= scene.FastestEffects || m.Game().Status() != sim.Playing {
			m.Effects.Note(m.Game())
		}
		if now().After(deadline) {
			m.clock = Clock{}
		}
	}
	m.Effects.Advance(elapsed)
}

// EmptySlots hands what the players pressed to their snakes.
func (m *Match) EmptySlots() {
	for seat, steer := range m.slots {
		if steer != (sim.Steer{}) {
			m.Steer(sim.Seat(seat), steer)
			m.slots[seat] = sim.Steer{}
		}
	}
}

func (m *Match) due() bool {
	return m.Game().Status() == sim.Playing && m.clock.Spend(m.Game().MoveTime())
}

func (m *Match) move() {
	game := m.Game()
	m.crew.Steer(game, m.Steer)
	m.Step()
	if m.ghost != nil {
		m.ghost.Step()
	}
	for _, e := range game.Events() {
		if e.Kind == sim.SwappedEnds && game.Seats() == 1 {
			m.clock.Pass(-swapRest)
		}
	}
	if m.OnMove != nil {
		m.OnMove()
	}
}

// Moment is the game as it looks now. A head faces a turn that is still in its slot.
func (m *Match) Moment() scene.Moment {
	game := m.Game()
	moment := scene.Still(game)
	moment.Effects, moment.Ghost = &m.Effects, m.Ghost()
	if moment.Phase = m.clock.Phase(game.MoveTime()); game.Status() != sim.Playing {
		moment.Phase = min(1, moment.Phase)
	}
	for seat := range min(game.Seats(), sim.MaxPlayers) {
		_, moment.Facing[seat] = game.Preview(seat, m.slots[seat])
	}
	return moment
}

// Plan is the way that the autopilot means to go.
func (m *Match) Plan() []sim.Cell { return m.crew.Plan() }
