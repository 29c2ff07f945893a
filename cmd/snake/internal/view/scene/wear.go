package scene

import (
	"snake/cmd/snake/internal/display"
	"snake/cmd/snake/internal/view/art"
	"snake/cmd/snake/internal/view/outfit"
	"snake/cmd/snake/internal/view/world"
	"snake/gfx/quad"
	"snake/sim"
)

// Lineup is who is who in a match. With the zero value each seat has its own colour, and the first wears the outfit.
type Lineup struct {
	Colours [sim.MaxSnakes]sim.Seat // that of which seat, as the players chose
	Rivals  [sim.MaxSnakes]outfit.Rival
	Own     sim.Seat // wears the outfit, unless a rival has it
}

// Seat gives a rival to every seat after those of the people.
func (l *Lineup) Seat(people int) {
	for seat := sim.Seat(people); seat < sim.MaxSnakes; seat++ {
		l.Rivals[seat] = outfit.RivalIn(seat)
	}
}

// castRivals gives faces to the rivals of a round, for its board and for the scoreboard that follows.
func (p *Painter) castRivals(game *sim.Game) {
	clear(p.Lineup.Rivals[:])
	if game.Rules().Versus() {
		p.Lineup.Seat(game.Rules().Players)
	}
}

// Wear chooses the look of all that is painted next. The Outfit goes over it, but for a colour that was chosen in the Lineup.
func (p *Painter) Wear(look *world.Look) {
	p.look, p.worn, p.Theme = look, look.Theme, &p.worn
	chosen, own := p.Outfit, p.Lineup.Own
	if p.Lineup.Colours != [sim.MaxSnakes]sim.Seat{} {
		for seat, other := range p.Lineup.Colours {
			p.worn.Snakes[seat] = look.Theme.Snakes[other]
		}
		if p.Lineup.Colours[own] != own {
			chosen.Colour = ""
		}
	}
	if p.Lineup.Rivals[own] != 0 {
		chosen = display.Outfit{}
	}
	p.dress = outfit.PutOnSeat(&p.worn, &look.World, chosen, own)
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

// mostMarkings is how far down a body, of what is in view, its pattern goes.
const mostMarkings = 600

// pattern paints the markings that tell the seats apart without colour. Each keeps
// its distance from the head, and so travels with the body.
func (p *Painter) pattern(s *skin, paleUpTo float32) {
	owner, gap, count := s.snake.Owner(), float32(s.girth), 0
	for i := range p.strokes {
		st := &p.strokes[i]
		if !p.view.ShowsBetween(p.view.At(st.from), p.view.At(st.to)) {
			continue
		}
		first := max(1, -art.Floor((s.head-st.fromBack)/gap))
		for back := s.head + first*gap; back < min(st.toBack+1e-3, s.tail-0.2) && count < mostMarkings; back += gap {
			ink := p.markingsOf(owner)
			if back <= paleUpTo {
				ink = p.pale(s.fill).Mix(p.Theme.On(p.pale(s.fill)), 0.35)
			}
			if at, along := st.at(back); p.view.Shows(p.view.At(at)) {
				p.marking(owner, p.view.At(at), along, s.radius(back)*0.9, ink)
				count++
			}
		}
	}
}

func (p *Painter) markingsOf(seat sim.Seat) quad.Colour {
	fill := p.Theme.Snakes[seat]
	if seat > 0 {
		return fill.Mix(p.Theme.On(fill), 0.8)
	}
	return p.dress.Ink
}

func (p *Painter) marking(seat sim.Seat, at, along quad.Vec, radius float32, ink quad.Colour) {
	outfit.Stamp{Batch: p.Batch, Theme: p.Theme, At: at, Along: along, Radius: radius, Ink: ink}.Mark(p.dress.Markings[seat])
}

// Swatch paints a short snake of a seat across a rectangle, for scoreboards.
func (p *Painter) Swatch(r quad.Rect, seat sim.Seat) {
	radius, fill := r.H/2, p.Theme.Snakes[seat]
	s := skin{fill: fill, rim: p.rimOf(fill), scale: radius / bodyRadius, rival: p.Lineup.Rivals[seat]}
	tail, head := quad.V(r.X+radius, r.Y+radius), quad.V(r.X+r.W-radius, r.Y+radius)
	f := face{along: quad.V(1, 0), gaze: quad.V(1, 0)}
	p.Batch.Line(tail, head, radius, s.rim)
	p.headRim(&s, &f, head)
	p.Batch.Line(tail, head, radius-max(1, s.scale*rimWidth), fill)
	for x := head.X - s.scale; x > tail.X-1 && s.scale >= detailedCell/2; x -= s.scale {
		p.marking(seat, quad.V(x, head.Y), f.along, radius*0.9, p.markingsOf(seat))
	}
	p.head(&s, &f, head)
}
