// Package predict lets a guest show a shared game ahead of its host. A Clock works
// out the host's time from pings, and a Forecast plays the game on to that time.
package predict

import (
	"slices"
	"sync"
	"time"

	"snake/sim"
)

// MostQueuedTurns bounds the turns of one seat that wait for their move.
const MostQueuedTurns = 16

// Press is a turn, numbered from 1, and the move that its player saw.
type Press struct {
	Serial, Move int
	Turn         sim.Turn
}

// Forecast is the host's game, played on with the player's own turns and a guess at the others'.
type Forecast struct {
	Game sim.Game
	Seat sim.Seat

	pending []Press // that the host has not yet dealt with
	made    int     // how many of those Game has made
	last    int     // the serial of the last press
	current bool    // the host has not moved since Game was copied
	held    bool    // Game has stopped before a crash that the host has yet to confirm
}

// Press makes a turn at once. If a correction has set the picture back before earlier turns, it queues behind them.
func (f *Forecast) Press(t sim.Turn) (pressed Press, taken bool) {
	pressed = Press{Serial: f.last + 1, Move: f.Game.Move(), Turn: t}
	switch {
	case len(f.pending) >= MostQueuedTurns:
		return pressed, false
	case f.made < len(f.pending):
		pressed.Move = f.pending[len(f.pending)-1].Move
	case f.Game.Steer(f.Seat, sim.Steer{First: t}) == sim.Steer{}:
		return pressed, false
	default:
		f.made++
	}
	f.last, f.pending = pressed.Serial, append(f.pending, pressed)
	return pressed, true
}

// Settle notes a move of the host's, which has dealt with the presses up to a serial.
func (f *Forecast) Settle(used int) {
	f.pending = slices.DeleteFunc(f.pending, func(p Press) bool { return p.Serial <= used })
	f.current = false
}

// Reach plays on to a game time. It stops short of the player's crash and of the end,
// which would be jarring to take back if the guess were wrong.
func (f *Forecast) Reach(known *sim.Game, until time.Duration) {
	if !f.current {
		f.restart(known)
	}
	for !f.held && f.Game.Status() == sim.Playing && f.Game.Elapsed() <= until {
		safe, alive := f.Game.Move(), f.Game.Snake(f.Seat).Alive()
		f.step()
		if f.Game.Status() != sim.Playing || alive && !f.Game.Snake(f.Seat).Alive() {
			f.restart(known)
			for f.Game.Move() < safe {
				f.step()
			}
			f.held = true
		}
	}
}

func (f *Forecast) restart(known *sim.Game) {
	f.Game.CopyFrom(known)
	f.made, f.current, f.held = 0, true, false
	f.steer()
}

func (f *Forecast) steer() {
	for ; f.made < len(f.pending) && f.pending[f.made].Move <= f.Game.Move(); f.made++ {
		f.Game.Steer(f.Seat, sim.Steer{First: f.pending[f.made].Turn})
	}
}

func (f *Forecast) step() {
	for seat := range sim.Seat(f.Game.Rules().Snakes()) {
		if seat != f.Seat {
			f.Game.Steer(seat, dodge(&f.Game, f.Game.Snake(seat)))
		}
	}
	f.Game.Step()
	f.steer()
}

// dodge is the guess at another snake: straight on, unless that is blocked.
func dodge(game *sim.Game, s *sim.Snake) sim.Steer {
	for _, t := range [...]sim.Turn{sim.NoTurn, sim.TurnClockwise, sim.TurnAnticlockwise} {
		if next, ok := game.Board().Next(s.Head(), game.Rules().After(s.Facing(), t)); ok && game.Board().At(next) != sim.WallTile && game.Board().At(next) != sim.BodyTile {
			return sim.Steer{First: t}
		}
	}
	return sim.Steer{}
}

// mostJitter is how much longer than usual a trip is allowed for. A longer one is a
// hiccup, and to allow for it would throw the picture forward after it has passed.
const mostJitter = 80 * time.Millisecond

// Clock is a guest's own time, and how the host's differs from it. Several goroutines may use it.
type Clock struct {
	Began time.Time

	lock        sync.Mutex
	there, back [64]time.Duration // the offsets that each recent ping measured
	count       int
}

// Now is the guest's own time.
func (c *Clock) Now() time.Duration { return time.Since(c.Began) }

// Note takes the answer to a ping: when the guest sent it, and when the host heard it, each by its own clock.
func (c *Clock) Note(sent, heard time.Duration) {
	c.lock.Lock()
	defer c.lock.Unlock()
	i := c.count % len(c.there)
	c.there[i], c.back[i] = heard-sent, heard-c.Now()
	c.count++
}

// Offsets are what to add to Now to get the host's time: there, when a line sent now will arrive, and back,
// when a line arriving now was sent. They allow for all but the slowest few of the recent trips.
func (c *Clock) Offsets() (there, back time.Duration, known bool) {
	c.lock.Lock()
	theres, backs, n := c.there, c.back, min(c.count, len(c.there))
	c.lock.Unlock()
	if n == 0 {
		return 0, 0, false
	}
	slices.Sort(theres[:n])
	slices.Sort(backs[:n])
	return min(theres[n-1-n/32], theres[(n-1)/2]+mostJitter), max(backs[n/32], backs[n/2]-mostJitter), true
}
