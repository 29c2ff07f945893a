package scene

import (
	"snake/cmd/snake/internal/display"
	"snake/cmd/snake/internal/view/outfit"
	"snake/cmd/snake/internal/view/world"
	"snake/gfx/quad"
	"snake/sim"
)

// Lineup gives each seat the colour of another, as the players of a match chose. The
// zero value leaves each its own.
type Lineup [sim.MaxSnakes]sim.Seat

// Wear chooses the look of all that is painted next. The Outfit goes over it, unless there is a Lineup.
func (p *Painter) Wear(look *world.Look) {
	p.look, p.worn, p.Theme = look, look.Theme, &p.worn
	chosen := p.Outfit
	if p.Lineup != (Lineup{}) {
		chosen = display.Outfit{}
		for seat, other := range p.Lineup {
			p.worn.Snakes[seat] = look.Theme.Snakes[other]
		}
	}
	p.dress = outfit.PutOn(&p.worn, &look.World, chosen)
}

// TryOn paints in another look and outfit, and then goes back to those before.
func (p *Painter) TryOn(look *world.Look, o display.Outfit, paint func()) {
	worn, chosen, lineup := p.look, p.Outfit, p.Lineup
	p.Outfit, p.Lineup = o, Lineup{}
	p.Wear(look)
	paint()
	p.Outfit, p.Lineup = chosen, lineup
	p.Wear(worn)
}

// Back paints a piece of the first snake's back from close by, across a rectangle.
func (p *Painter) Back(r quad.Rect) {
	fill, radius := p.Theme.Snakes[0], r.H/2
	p.Batch.Box(r, radius, p.rimOf(fill))
	p.Batch.Box(r.Inset(max(1, radius*0.14)), radius, fill)
	for _, side := range [...]float32{-1, 1} {
		p.marking(0, r.Centre().Add(quad.V(side*r.W*0.19, 0)), quad.V(1, 0), radius*0.88, p.dress.Ink)
	}
}
