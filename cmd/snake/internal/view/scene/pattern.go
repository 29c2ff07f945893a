package scene

import (
	"snake/gfx/quad"
	"snake/sim"
)

// patternedCells is how far down a body its pattern goes.
const patternedCells = 300

// pattern paints the markings that tell the seats apart without colour. The
// first seat has only a sheen, so that its straight runs stay single quads.
func (p *Painter) pattern(s *skin, seat sim.Seat) {
	if seat == 0 {
		p.sheen(s)
		return
	}
	ink := s.fill.Mix(p.Theme.On(s.fill), 0.8)
	for n := 1; n <= patternedCells; n++ {
		back := s.head + float32(n*s.girth)
		if back > s.tail+0.01 {
			return
		}
		if at := p.view.At(s.at(back)); p.view.shows(at) && (!s.jumps(s.linkAt(back)) || !s.burrows(s.linkAt(back))) {
			p.marking(seat, at, s.course(back-0.35), s.radius(back), ink)
		}
	}
}

func (p *Painter) sheen(s *skin) {
	c := s.fill.Mix(p.Theme.Eye, 0.22)
	for _, st := range p.strokes {
		if from, to := p.view.At(st.from), p.view.At(st.to); p.view.showsBetween(from, to) {
			p.Batch.Line(from, to, s.scale*0.075, c)
		}
	}
}

func (p *Painter) marking(seat sim.Seat, at, along quad.Vec, radius float32, ink quad.Colour) {
	b := p.Batch
	ahead, side := along.Mul(radius), along.Side().Mul(radius)
	switch seat {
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
	s := skin{fill: fill, rim: fill.Mix(p.Theme.Rim, 0.5), scale: radius / bodyRadius}
	tail, head := quad.V(r.X+radius, r.Y+radius), quad.V(r.X+r.W-radius, r.Y+radius)
	f := face{along: quad.V(1, 0), gaze: quad.V(1, 0)}
	p.Batch.Line(tail, head, radius, s.rim)
	p.headRim(&s, &f, head)
	p.Batch.Line(tail, head, radius-max(1, s.scale*rimWidth), fill)
	for x := head.X - s.scale; x > tail.X-1 && seat > 0 && s.scale >= detailedCell/2; x -= s.scale {
		p.marking(seat, quad.V(x, head.Y), f.along, radius, fill.Mix(p.Theme.On(fill), 0.8))
	}
	p.head(&s, &f, head)
}
