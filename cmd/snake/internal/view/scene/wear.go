package scene

import (
	"snake/cmd/snake/internal/view/world"
	"snake/sim"
)

// Lineup gives each seat the colour of another, as the players of a match chose. The
// zero value leaves each its own.
type Lineup [sim.MaxSnakes]sim.Seat

// Wear chooses the look of all that is painted next.
func (p *Painter) Wear(look *world.Look) {
	p.look, p.worn, p.Theme = look, look.Theme, &p.worn
	if p.Lineup != (Lineup{}) {
		for seat, other := range p.Lineup {
			p.worn.Snakes[seat] = look.Theme.Snakes[other]
		}
	}
}
