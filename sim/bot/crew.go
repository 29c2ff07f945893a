// Package bot steers snakes: the rivals and the autopilot.
//
// A bot reads only what a player sees, uses integers and no clock, and does a
// bounded amount of work for each move. It may join a game at any move, and
// then belongs to that game.
package bot

import "snake/sim"

type steerer interface {
	Steer(*sim.Game) sim.Steer
}

// Crew is every bot of one game.
type Crew struct {
	bots [sim.MaxSnakes]steerer // nil where a person steers
}

// NewCrew puts a rival on each seat that no person has, and with takeOver
// an autopilot on each of the others.
func NewCrew(game *sim.Game, takeOver bool) *Crew {
	setup := game.Setup()
	crew := new(Crew)
	for seat := range game.Seats() {
		switch {
		case int(seat) >= setup.Rules.Players:
			crew.bots[seat] = newRival(seat, setup.Rules.Difficulty, setup.Seed+sim.Seed(setup.Round))
		case takeOver:
			crew.bots[seat] = newAutopilot(seat)
		}
	}
	return crew
}

// Steer passes the steer of each living bot to a game's or a recorder's Steer.
// Call it once before each move.
func (c *Crew) Steer(game *sim.Game, steer func(sim.Seat, sim.Steer) sim.Steer) {
	for seat := range game.Seats() {
		if bot := c.bots[seat]; bot != nil && game.Snake(seat).Alive() {
			steer(seat, bot.Steer(game))
		}
	}
}

// Plan is the plan of the first seat's autopilot, or nil if it has none.
func (c *Crew) Plan() []sim.Cell {
	if pilot, ok := c.bots[0].(*autopilot); ok {
		return pilot.Plan()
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
