package bot

import (
	"snake/sim"
	"snake/sim/bot/internal/navigate"
)

// Autopilot plays a person's seat as well as it can.
type Autopilot struct {
	seat      sim.Seat
	navigator *navigate.Navigator
	plan      []sim.Cell
}

// NewAutopilot returns an autopilot for a seat.
func NewAutopilot(seat sim.Seat) *Autopilot {
	return &Autopilot{seat: seat, navigator: navigate.New(seat, skillOf(sim.Hard), 0)}
}

// Steer decides the next move. Call it once before each move.
func (a *Autopilot) Steer(game *sim.Game) sim.Steer {
	return steerTo(game, a.seat, a.navigator.Heading(game))
}

// Plan lists the cells that the head means to visit, starting with the move
// that Steer last decided. In rush they are a body's width apart. The next
// call reuses the list.
func (a *Autopilot) Plan() []sim.Cell {
	a.plan = a.navigator.AppendPlan(a.plan[:0])
	return a.plan
}
