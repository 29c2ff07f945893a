package scene

import (
	"snake/cmd/snake/internal/view/art"
	"snake/cmd/snake/internal/view/outfit"
	"snake/gfx/quad"
	"snake/sim"
)

// mostMarkings is how far down a body, of what is in view, its pattern goes.
const mostMarkings = 600

// pattern paints the markings that tell the seats apart without colour. Each keeps
// its distance from the head, and so travels with the body.
func (p *Painter) pattern(s *skin, drained float32) {
	owner, gap, count := s.snake.Owner(), float32(s.girth), 0
	for i := range p.strokes {
		st := &p.strokes[i]
		if !p.view.ShowsBetween(p.view.At(st.from), p.view.At(st.to)) {
			continue
		}
		first := max(1, -art.Floor((s.head-st.fromBack)/gap))
		for back := s.head + first*gap; back < min(st.toBack+1e-3, s.tail-0.2) && count < mostMarkings; back += gap {
			ink := p.markingsOf(owner)
			if back <= drained {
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
	s := skin{fill: fill, rim: p.rimOf(fill), scale: radius / bodyRadius}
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
