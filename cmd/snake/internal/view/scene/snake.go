package scene

import (
	"slices"

	"snake/gfx/quad"
	"snake/sim"
)

// The shape of a snake, in cells.
const (
	bodyRadius = 0.41
	rimWidth   = 0.055
	tailLength = 5
	tailTip    = 0.42 // of the body's radius
)

// detailedCell is the size in pixels from which outlines and patterns show.
const detailedCell = 6

// usualStrokes is room for the bends of any ordinary snake, so that no frame allocates.
const usualStrokes = 512

// skin is how one snake is painted in this frame.
type skin struct {
	spine
	fill, rim quad.Colour
	scale     float32 // pixels to a cell, less as a dead snake withers
}

func (p *Painter) snake(m *Moment, seat sim.Seat) {
	presence := m.presence(seat)
	if presence <= 0 {
		return
	}
	owner := m.Game.Snake(seat).Owner()
	s := skin{spine: spineOf(m.Game, seat, m.Phase), fill: p.Theme.Snakes[owner], scale: p.view.Cell * presence}
	s.rim = s.fill.Mix(p.Theme.Rim, 0.5)
	if blocky(m.Game) && p.view.Cell >= 3 {
		p.squares(&s, m.Facing[seat])
		return
	}
	p.strokes = s.trace(slices.Grow(p.strokes[:0], usualStrokes))
	p.burrows(&s, m.Game)
	face, heads := p.faceOf(m, &s, seat), p.heads(&s, make([]quad.Vec, 0, 2))
	if p.view.Cell < detailedCell {
		p.flesh(&s, m, seat, 0, s.fill)
		for _, at := range heads {
			p.plainHead(&s, &face, at)
		}
		return
	}
	skull := s
	skull.scale = p.findable(1.35) * presence
	p.flesh(&s, m, seat, 0, s.rim)
	for _, at := range heads {
		p.headRim(&skull, &face, at)
	}
	p.flesh(&s, m, seat, max(1, s.scale*rimWidth), s.fill)
	p.pattern(&s, owner)
	for _, at := range heads {
		p.head(&skull, &face, at)
	}
}

// presence is 1 for a snake on the board, and falls to 0 once it is taken off.
func (m *Moment) presence(seat sim.Seat) float32 {
	if m.Game.Snake(seat).Alive() || !m.Game.Rules().Versus() {
		return 1
	}
	for _, e := range m.Game.Events() {
		if e.Kind == sim.Crashed && e.Seat == seat && m.Game.Status() != sim.Playing {
			return 1
		}
	}
	return m.Effects.withering(seat)
}

// taperStart is the place from which the tail thins.
func (s *skin) taperStart() float32 {
	return max(s.head, s.tail-tailLength*float32(s.girth))
}

func (s *skin) radius(back float32) float32 {
	thinned := clamp((back - s.taperStart()) / max(2*float32(s.girth), s.tail-s.taperStart()))
	return s.scale * bodyRadius * (1 - (1-tailTip)*thinned)
}

// flesh paints the strokes and the bulges in one colour, thinner by an inset.
func (p *Painter) flesh(s *skin, m *Moment, seat sim.Seat, inset float32, c quad.Colour) {
	v, taper := &p.view, s.taperStart()
	for _, st := range p.strokes {
		from, to := v.At(st.from), v.At(st.to)
		if !v.showsBetween(from, to) {
			continue
		}
		if st.fromBack < taper && taper < st.toBack {
			knee := from.Toward(to, (taper-st.fromBack)/(st.toBack-st.fromBack))
			p.Batch.Line(from, knee, s.radius(taper)-inset, c)
			from, st.fromBack = knee, taper
		}
		p.Batch.Cone(from, to, max(0.4, s.radius(st.fromBack)-inset), max(0.4, s.radius(st.toBack)-inset), c)
	}
	if m.Effects == nil || p.Calm {
		return
	}
	for _, b := range m.Effects.bulges {
		back, size := b.place(m, s.girth)
		if b.seat == seat && size > 0 && back > s.head && back < s.tail && !s.jumps(s.linkAt(back)) {
			p.Batch.Disc(v.At(s.at(back)), s.radius(back)*(1+0.3*size)-inset, c)
		}
	}
}

// burrows paints the holes by which a snake went from one food to its partner.
func (p *Painter) burrows(s *skin, g *sim.Game) {
	if !g.Traits().Burrowing {
		return
	}
	for i := 0; float32(i) < s.tail && i < s.snake.Len(); i++ {
		if s.jumps(i) && s.burrows(i) {
			for _, end := range [...]quad.Vec{s.arriving(i, float32(i)), s.leaving(i, float32(i))} {
				p.Batch.Disc(p.view.At(end), s.scale*0.56, p.Theme.Portals[0])
			}
		}
	}
}

// squares paints the retro snake. A notch in the head shows where it faces.
func (p *Painter) squares(s *skin, facing sim.Heading) {
	gap := max(1, floor(p.view.Cell/8))
	for i := range s.snake.Len() {
		square := p.view.Square(s.snake.Segment(i).Cell)
		square.W, square.H = s.scale-gap, s.scale-gap
		if !p.view.shows(square.Min()) {
			continue
		}
		p.Batch.Fill(square, s.fill)
		if i == 0 {
			eye := max(1, floor(square.W/3))
			p.Batch.Fill(quad.Around(square.Centre().Add(direction(facing).Mul(square.W/4)), eye, eye), p.Theme.Field)
		}
	}
}

// ghost paints a past run as a string of translucent beads, which never overlap.
func (p *Painter) ghost(m *Moment) {
	if m.Ghost == nil {
		return
	}
	phase, opacity := m.Phase, float32(0.28)
	if m.Ghost.Move() < m.Game.Move() {
		phase, opacity = 1, 0.1 // its run has ended
	}
	sp := spineOf(m.Ghost, 0, phase)
	for back := sp.head; back <= sp.tail+0.01; back += float32(sp.girth) {
		if at := p.view.At(sp.at(back)); p.view.shows(at) {
			p.Batch.Disc(at, p.view.Cell*0.4, p.Theme.Ink.Fade(opacity))
			if back == sp.head {
				p.Batch.Ring(at, p.view.Cell*0.5, max(1, p.view.Cell*0.1), p.Theme.Ink.Fade(2*opacity))
			}
		}
	}
}

// route dots the way that the autopilot means to go.
func (p *Painter) route(m *Moment) {
	for _, c := range m.Route {
		if at := p.view.At(centre(c, m.Game.Rules().Girth)); p.view.shows(at) {
			p.Batch.Disc(at, max(1, p.view.Cell*0.11), p.Theme.Ink.Fade(0.55))
		}
	}
}
