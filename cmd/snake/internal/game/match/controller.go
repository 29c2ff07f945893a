package match

import (
	"snake/sim"
	"snake/sim/bot"
)

// Controller steers one seat: a person's Slot, a bot, or typed lines.
type Controller interface {
	// Steer is asked once before each move, even if the seat's snake is dead.
	// With an error the move is not made.
	Steer(*sim.Game) (sim.Steer, error)
}

// Seats gives each seat its controller. Where it has none, a bot steers.
type Seats [sim.MaxSnakes]Controller

// computer is a rival, or on a person's seat the autopilot.
type computer struct{ *bot.Bot }

func (c computer) Steer(game *sim.Game) (sim.Steer, error) { return c.Bot.Steer(game), nil }
