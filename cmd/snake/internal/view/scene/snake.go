package scene

import (
	"slices"

	"snake/cmd/snake/internal/view/art"
	"snake/cmd/snake/internal/view/outfit"
	"snake/gfx/quad"
	"snake/sim"
)

// The shape of a snake, in cells.
const (
	bodyRadius = 0.42
	rimWidth   = 0.07
	tailLength = 5
	tailTip    = 0.38 // of the body's radius
)

// detailedCell is the size in pixels from which outlines and patterns show.
const detailedCell = 6

// usualStrokes is room for the bends of any ordinary snake, so that no frame allocates.
const usualStrokes = 512

// skin is how one snake is painted in this frame.
type skin struct {
	spine
	seat      sim.Seat
	rival     outfit.Rival
	fill, rim quad.Colour
	scale     float32 // pixels to a cell, less as a dead snake withers
}

// layer is one pass of paint over a body, such as its outline or its fill.
type layer struct {
	inset  float32 // in pixels, as is drop
	drop   float32
	upTo   float32 // how far back it goes
	colour quad.Colour
}

func (p *Painter) skinOf(g *sim.Game, seat sim.Seat, phase, presence float32) skin {
	fill := p.Theme.Snakes[g.Snake(seat).Owner()]
	if g.Snake(seat).Owner() != seat { // so that a player knows which one the keys steer
		fill = fill.Mix(p.Theme.Markings, 0.45)
	}
	s := skin{spine: spineOf(g, seat, phase), seat: seat, fill: fill, rim: p.rimOf(fill), scale: p.view.Cell * presence}
	s.rival = p.Lineup.Rivals[g.Snake(seat).Owner()]
	s.clipToView(&p.view, g)
	return s
}

func (p *Painter) rimOf(fill quad.Colour) quad.Colour { return fill.Mix(p.Theme.Rim, 0.92) }

// traceStrokes fills p.strokes with a body's middle line.
func (p *Painter) traceStrokes(s *skin) {
	p.straight = s.trace(slices.Grow(p.straight[:0], usualStrokes))
	p.strokes = slices.Grow(p.strokes[:0], 2*usualStrokes)
	switch {
	case s.girth > 1 || p.view.Cell < detailedCell:
		p.strokes = append(p.strokes, p.straight...)
	case s.rules.Diagonals: // Its gentle turns can be long curves.
		p.strokes = rounded(p.strokes, p.straight, 1.5)
	default:
		p.strokes = rounded(p.strokes, p.straight, 0.5)
	}
}

func (p *Painter) snake(m *Moment, seat sim.Seat) {
	presence := m.presence(seat)
	if presence <= 0 {
		return
	}
	s := p.skinOf(m.Game, seat, m.Phase, presence)
	if blocky(m.Game) && p.view.Cell >= 3 {
		p.squares(&s, m.Facing[seat])
		return
	}
	p.traceStrokes(&s)
	p.burrows(&s, m.Game)
	face, heads := p.faceOf(m, &s), p.heads(&s, make([]headPlace, 0, 2))
	if p.view.Cell < detailedCell {
		p.paintStrokes(&s, layer{upTo: s.tail, colour: s.fill})
		for _, h := range heads {
			p.plainHead(&s, &face, h.at)
		}
		return
	}
	if s.rules.Diagonals {
		s.scale *= 1.25 // a diagonal is longer than a cell, and would look thin
	}
	skull, line, headSize := s, max(1, s.scale*rimWidth), max(s.scale, p.visibleSize(1.6)*presence)
	if s.rules.Puzzle {
		headSize *= 0.82 // so that it keeps to its cell
	}
	p.body(&s, m, layer{inset: -line / 4, drop: line / 2, upTo: s.tail, colour: s.rim})
	for _, h := range heads {
		skull.scale = headSize * h.size
		p.headRim(&skull, &face, h.at)
	}
	p.body(&s, m, layer{inset: line, upTo: s.tail, colour: s.fill})
	paleUpTo := p.turnPale(&s, m)
	p.pattern(&s, paleUpTo)
	for _, h := range heads {
		skull.scale = headSize * h.size
		if face.dead {
			skull.fill = p.pale(s.fill)
		}
		p.head(&skull, &face, h.at)
	}
}

// presence is 1 for a snake on the board, and falls to 0 once it is taken off.
func (m *Moment) presence(seat sim.Seat) float32 {
	if m.Game.Snake(seat).Alive() || m.Game.Rules().Snakes() == 1 {
		return 1
	}
	for _, e := range m.Game.Events() {
		if e.Kind == sim.Crashed && m.Game.Snake(e.Seat).Owner() == m.Game.Snake(seat).Owner() && m.Game.Status() != sim.Playing {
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
	thinned := art.Clamp((back - s.taperStart()) / max(2*float32(s.girth), s.tail-s.taperStart()))
	return s.scale * bodyRadius * (1 - (1-tailTip)*thinned)
}

// body paints one layer of a snake, with the bulges of the food that it has swallowed.
func (p *Painter) body(s *skin, m *Moment, l layer) {
	p.paintStrokes(s, l)
	for i := 0; m.Effects != nil && !p.Calm && i < len(m.Effects.bulges); i++ {
		b := m.Effects.bulges[i]
		if back, size := b.place(m, s.girth); b.seat == s.seat && size > 0 && back > s.head && back < min(s.tail, l.upTo) {
			p.paintBulge(s, back, 1+0.42*size, l)
		}
	}
}

func (p *Painter) paintBulge(s *skin, back, by float32, l layer) {
	for i := range p.strokes {
		if st := &p.strokes[i]; st.fromBack <= back && back <= st.toBack {
			at, _ := st.at(back)
			p.Batch.Disc(p.view.At(at).Add(quad.V(0, l.drop)), s.radius(back)*by-l.inset, l.colour)
		}
	}
}

// paintStrokes paints the strokes in one colour.
func (p *Painter) paintStrokes(s *skin, l layer) {
	v, taper, drop := &p.view, s.taperStart(), quad.V(0, l.drop)
	piece := func(st *stroke, fromBack, toBack float32) {
		from, _ := st.at(fromBack)
		to, _ := st.at(toBack)
		p.Batch.Cone(v.At(from).Add(drop), v.At(to).Add(drop), max(0.4, s.radius(fromBack)-l.inset), max(0.4, s.radius(toBack)-l.inset), l.colour)
	}
	for i := range p.strokes {
		st := &p.strokes[i]
		switch end := min(st.toBack, l.upTo); {
		case st.fromBack > l.upTo || !v.ShowsBetween(v.At(st.from), v.At(st.to)):
		case st.bent && !s.rules.Diagonals && st.toBack-st.fromBack > 0.99 && st.toBack <= min(taper, l.upTo):
			middle := st.from.Add(st.to).Sub(st.corner)
			axis, other := st.from.Sub(middle).Unit().Round(), st.to.Sub(middle).Unit().Round()
			if axis.Side() != other {
				axis = other
			}
			p.Batch.Bend(v.At(middle).Add(drop), axis, v.Cell/2, s.radius(st.fromBack)-l.inset, l.colour)
		case st.bent:
			const pieces = 4
			for n := range pieces {
				piece(st, st.fromBack+(end-st.fromBack)*float32(n)/pieces, st.fromBack+(end-st.fromBack)*float32(n+1)/pieces)
			}
		case st.fromBack < taper && taper < end:
			piece(st, st.fromBack, taper)
			piece(st, taper, end)
		case end-st.fromBack > 1e-3 || st.fromBack <= s.head || end >= s.tail:
			piece(st, st.fromBack, end)
		}
	}
}

func (p *Painter) pale(fill quad.Colour) quad.Colour {
	if p.Theme.Dotted {
		return fill
	}
	return fill.Mix(p.Theme.Eye.Mix(p.Theme.Rim, 0.25), 0.7)
}

// turnPale turns a dead snake pale from its head to its tail. It returns how far back that has got.
func (p *Painter) turnPale(s *skin, m *Moment) (upTo float32) {
	if s.snake.Alive() {
		return 0
	}
	progress, line := float32(1), max(1, s.scale*rimWidth)
	if !p.Calm {
		progress = art.Clamp(1.6 * m.Effects.dying(s.seat))
	}
	upTo = s.head + (s.tail-s.head)*progress
	if progress < 1 {
		p.paintBulge(s, upTo, 1.45, layer{colour: s.rim})
	}
	p.body(s, m, layer{inset: line, upTo: upTo, colour: p.pale(s.fill)})
	if progress < 1 {
		p.paintBulge(s, upTo, 1.45, layer{inset: line, colour: p.Theme.Markings})
	}
	return upTo
}

// squares paints the retro snake. A notch in the head shows where it faces.
func (p *Painter) squares(s *skin, facing sim.Heading) {
	gap := max(1, art.Floor(p.view.Cell/8))
	for i := 0; i < s.snake.Len(); i += max(1, s.unseen(s.snake.Segment(i).Cell)) {
		square := p.view.Square(s.snake.Segment(i).Cell)
		square.W, square.H = s.scale-gap, s.scale-gap
		if !p.view.Shows(square.Min()) {
			continue
		}
		p.Batch.Fill(square, s.fill)
		if i == 0 && !p.Theme.Dotted {
			eye := max(1, art.Floor(square.W/3))
			p.Batch.Fill(quad.Around(square.Centre().Add(art.Direction(facing).Mul(square.W/4)), eye, eye), p.Theme.Field)
		}
	}
}

// ghost paints a past run as a snake in the colours of the ground, under all else.
// It is opaque, since strokes that were not would show where they overlap.
func (p *Painter) ghost(m *Moment) {
	if m.Ghost == nil {
		return
	}
	phase, strength := m.Phase, float32(1)
	if m.Ghost.Move() < m.Game.Move() {
		phase, strength = 1, 0.45 // its run has ended
	}
	s := p.skinOf(m.Ghost, 0, phase, 1)
	s.rim, s.fill = p.Theme.Field.Mix(p.Theme.Ink, 0.4*strength), p.Theme.Field.Mix(p.Theme.Eye, 0.3*strength)
	p.traceStrokes(&s)
	f, heads, line := face{along: s.course(s.head)}, p.heads(&s, make([]headPlace, 0, 2)), max(1, s.scale*rimWidth*0.8)
	for _, l := range [...]layer{{upTo: s.tail, colour: s.rim}, {inset: line, upTo: s.tail, colour: s.fill}} {
		p.paintStrokes(&s, l)
		for _, h := range heads {
			p.skull(&s, &f, h.at, l.inset, l.colour)
		}
	}
	for _, h := range heads {
		for _, side := range [...]float32{-1, 1} {
			p.Batch.Disc(eyeAt(&s, &f, h.at, side), s.scale*0.11, s.rim)
		}
	}
}

// route dots the way that the autopilot means to go.
func (p *Painter) route(m *Moment) {
	for _, c := range m.Route {
		if at := p.view.At(centre(c, m.Game.Rules().Girth)); p.view.Shows(at) {
			p.Batch.Disc(at, max(1, p.view.Cell*0.11), p.Theme.Ink.Fade(0.55))
		}
	}
}
