// Package bot steers snakes: the rivals and the autopilot.
//
// A bot uses integers and no clock, and does a bounded amount of work for each
// move. It may join a game at any move, and then belongs to that game. Fog
// hides food from it, but it still knows where every wall and body is.
package bot

import "snake/sim"

// Bot steers one seat.
type Bot struct {
	seat  sim.Seat
	pilot pilot
}

// pilot chooses the heading of the next move.
type pilot interface{ Heading(*sim.Game) sim.Heading }

// New returns the autopilot for a person's seat, and a rival for any other.
func New(game *sim.Game, seat sim.Seat) *Bot {
	setup := game.Setup()
	if int(seat) < setup.Rules.Players {
		return &Bot{seat, newAutopilot(seat)}
	}
	return NewRival(game, seat, setup.Rules.Difficulty)
}

// NewRival returns a rival for any seat, of a strength that need not be the game's.
func NewRival(game *sim.Game, seat sim.Seat, strength sim.Difficulty) *Bot {
	setup := game.Setup()
	return &Bot{seat, newRival(game, seat, strength, setup.Seed+sim.Seed(setup.Round))}
}

// Steer decides the next move. Call it once before each move.
func (b *Bot) Steer(game *sim.Game) sim.Steer {
	if !game.Snake(b.seat).Alive() {
		return sim.Steer{}
	}
	return steerTo(game, b.seat, b.pilot.Heading(game))
}

// Plan lists the cells that the autopilot means to visit. A rival shows none.
func (b *Bot) Plan() []sim.Cell {
	if auto, ok := b.pilot.(*autopilot); ok {
		return auto.Plan()
	}
	return nil
}

// steerTo returns the steer that gives a snake a heading, which must be at
// most one turn away.
func steerTo(game *sim.Game, seat sim.Seat, to sim.Heading) sim.Steer {
	from := game.Snake(seat).Heading()
	for turn := sim.TurnUp; turn <= sim.TurnRight && to != from; turn++ {
		if game.Rules().After(from, turn) == to {
			return sim.Steer{First: turn}
		}
	}
	return sim.Steer{}
}
