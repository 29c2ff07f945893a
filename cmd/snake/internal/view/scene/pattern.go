package scene

import (
	"snake/cmd/snake/internal/view/art"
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
	if fill := p.Theme.Snakes[seat]; seat > 0 {
		return fill.Mix(p.Theme.On(fill), 0.8)
	}
	return p.Theme.Markings
}

func (p *Painter) marking(seat sim.Seat, at, along quad.Vec, radius float32, ink quad.Colour) {
	b := p.Batch
	ahead, side := along.Mul(radius), along.Side().Mul(radius)
	switch seat {
	case 0: // diamonds
		corner := along.Add(along.Side()).Unit()
		b.Turned(at, corner, quad.V(radius, radius).Mul(0.56), radius*0.14, ink)
		if radius > 5 && !p.Theme.Dotted {
			b.Turned(at, corner, quad.V(radius, radius).Mul(0.23), radius*0.06, ink.Mix(p.Theme.Rim, 0.85))
		}
	case 1: // bands
		b.Line(at.Add(side.Mul(0.58)), at.Sub(side.Mul(0.58)), radius*0.22, ink)
	case 2: // spots
		b.Disc(at, radius*0.45, ink)
	case 3: // chevrons
		tip, back := at.Add(ahead.Mul(0.3)), at.Sub(ahead.Mul(0.25))
		b.Line(tip, back.Add(side.Mul(0.5)), radius*0.16, ink)
		b.Line(tip, back.Sub(side.Mul(0.5)), radius*0.16, ink)
	case 4: // rings
		b.Ring(at, radius*0.62, radius*0.25, ink)
	case 5: // dashes
		b.Line(at.Add(ahead.Mul(0.5)), at.Sub(ahead.Mul(0.5)), radius*0.2, ink)
	case 6: // crosses
		b.Line(at.Add(ahead.Add(side).Mul(0.4)), at.Sub(ahead.Add(side).Mul(0.4)), radius*0.15, ink)
		b.Line(at.Add(ahead.Sub(side).Mul(0.4)), at.Sub(ahead.Sub(side).Mul(0.4)), radius*0.15, ink)
	default: // pairs of dots
		b.Disc(at.Add(side.Mul(0.42)), radius*0.24, ink)
		b.Disc(at.Sub(side.Mul(0.42)), radius*0.24, ink)
	}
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
