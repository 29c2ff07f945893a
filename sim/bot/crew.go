package bot

import "snake/sim"

// Crew is every bot of one game.
type Crew struct {
	bots [sim.MaxSnakes]*Bot // nil where a person steers
}

// NewCrew puts a rival on each seat that no person has, and with takeOver
// an autopilot on each of the others.
func NewCrew(game *sim.Game, takeOver bool) *Crew {
	crew, rules := new(Crew), game.Rules()
	for seat := range sim.Seat(rules.Snakes()) {
		if takeOver || int(seat) >= rules.Players {
			crew.bots[seat] = New(game, seat)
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
	if c.bots[0] == nil {
		return nil
	}
	return c.bots[0].Plan()
}
