package bot

import (
	"snake/sim"
	"snake/sim/bot/internal/fill"
	"snake/sim/bot/internal/navigate"
)

// autopilot plays a person's seat as well as it can.
type autopilot struct {
	filler    fill.Filler
	navigator *navigate.Navigator // for the games that the filler cannot play
	filling   bool
	plan      []sim.Cell
}

func newAutopilot(seat sim.Seat) *autopilot {
	return &autopilot{navigator: navigate.New(seat, skillOf(sim.Hard), 0)}
}

// Heading decides the next move. Call it once before each move.
func (a *autopilot) Heading(game *sim.Game) (heading sim.Heading) {
	heading, a.filling = a.filler.Heading(game)
	if !a.filling {
		return a.navigator.Heading(game)
	}
	return heading
}

// Plan lists the cells that the head means to visit, starting with the move
// that Heading last decided. In rush they are a body's width apart. The next
// call reuses the list.
func (a *autopilot) Plan() []sim.Cell {
	if a.filling {
		a.plan = a.filler.AppendPlan(a.plan[:0])
	} else {
		a.plan = a.navigator.AppendPlan(a.plan[:0])
	}
	return a.plan
}
