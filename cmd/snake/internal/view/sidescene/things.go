package sidescene

import (
	"slices"

	"snake/cmd/snake/internal/view/art"
	"snake/cmd/snake/internal/view/chain"
	"snake/cmd/snake/internal/view/scene"
	"snake/cmd/snake/internal/view/theme"
	"snake/gfx/quad"
	"snake/sim"
	"snake/sim/gravity"
)

const rimWidth = 0.065

// course says how to draw a thing that goes rigidly from s.from to s.to: which cells, how many pixels from them, and how large.
func (s *Scene) course(m *Moment) (cells []sim.Cell, shift quad.Vec, size float32) {
	switch {
	case len(s.to) == 0: // It sinks, or leaves.
		return s.from, quad.V(0, m.Share*s.view.Cell), 1 - m.Share
	case m.Stage == gravity.Jump && s.from[0] != s.to[0] && m.Share < 0.5:
		return s.from, shift, 1 - 2*m.Share
	case m.Stage == gravity.Jump && s.from[0] != s.to[0]:
		return s.to, shift, 2*m.Share - 1
	}
	shift = s.centre(s.from[0]).Sub(s.centre(s.to[0])).Mul(1 - m.Share)
	if m.Landing > 0 && s.from[0] != s.to[0] && !s.painter.Calm {
		shift.Y += s.view.Cell * 0.12 * art.Spoke(m.Landing/2).Y
		s.dust(m.Landing)
	}
	return s.to, shift, 1
}

// dust puffs out from under the lowest cells of what has landed.
func (s *Scene) dust(age float32) {
	lowest := slices.MaxFunc(s.to, func(a, b sim.Cell) int { return int(a.Y - b.Y) }).Y
	for _, c := range s.to {
		for side := float32(-1); side <= 1 && c.Y == lowest; side += 2 {
			at := s.centre(c).Add(quad.V(side*(0.4+0.4*age), 0.45-0.2*age).Mul(s.view.Cell))
			s.painter.Batch.Disc(at, s.view.Cell*(0.1+0.1*age), s.painter.Theme.Eye.Fade(0.8*(1-age)))
		}
	}
}

func (s *Scene) movingBlock(m *Moment, index int) {
	if len(s.from) > 0 {
		cells, shift, size := s.course(m)
		s.block(cells, index, shift, size)
	}
}

// block joins cells that touch into one shape, and those that do not with a rod.
func (s *Scene) block(cells []sim.Cell, index int, shift quad.Vec, size float32) {
	b, t, cell := s.painter.Batch, s.painter.Theme, s.view.Cell*size
	for i := 1; i < len(cells); i++ {
		if !slices.ContainsFunc(cells[:i], func(c sim.Cell) bool { return c.Distance(cells[i]) == 1 }) {
			from, to := s.centre(cells[i-1]).Add(shift), s.centre(cells[i]).Add(shift)
			b.Line(from, to, cell*0.07, t.Pupil)
			b.Line(from, to, cell*0.03, blockColour(t, index))
		}
	}
	for layer, colour := range [...]quad.Colour{t.Pupil, blockColour(t, index)} {
		side := cell * (0.98 - 2*rimWidth*float32(layer))
		for _, c := range cells {
			at := s.centre(c).Add(shift)
			b.Box(quad.Around(at, side, side), cell*0.1, colour)
			for _, way := range [...]sim.Heading{sim.Right, sim.Down} {
				if slices.Contains(cells, c.Step(way)) {
					b.Box(quad.Around(at.Add(art.Direction(way).Mul(s.view.Cell/2)), side, side), 0, colour)
				}
			}
		}
	}
	for _, c := range cells {
		blockSign(b, t, s.centre(c).Add(shift), cell, index)
	}
}

func blockColour(t *theme.Theme, index int) quad.Colour {
	if t.Dotted {
		return t.Eye
	}
	return quad.RGB([gravity.MaxBlocks]uint32{0xe0a458, 0x8fd0c0, 0xd9a0d8, 0xc9cf7a}[index])
}

// blockSign is from one to four rivets, so that blocks differ in more than colour.
func blockSign(b *quad.Batch, t *theme.Theme, at quad.Vec, cell float32, index int) {
	b.Outline(quad.Around(at, cell*0.62, cell*0.62), cell*0.06, max(0.6, cell*0.035), t.Pupil.Fade(0.45))
	for i := range index + 1 {
		away := art.Spoke(float32(i)/float32(index+1) + 0.125).Mul(cell * 0.15 * float32(min(1, index)))
		b.Disc(at.Add(away), cell*0.06, t.Pupil)
	}
}

// Block paints one cell of a block, for a palette.
func Block(b *quad.Batch, t *theme.Theme, at quad.Vec, size float32, index int) {
	b.Box(quad.Around(at, size, size), size*0.1, t.Pupil)
	b.Box(quad.Around(at, size*0.86, size*0.86), size*0.08, blockColour(t, index))
	blockSign(b, t, at, size, index)
}

func (s *Scene) movingSnake(m *Moment, seat sim.Seat) {
	if len(s.from) == 0 {
		return
	}
	eyes, size, gape := scene.Awake, float32(1), float32(0)
	switch {
	case m.Hurt && s.hurts(m):
		eyes = scene.Dead
	case seat != m.Chosen && slices.Equal(s.from, s.to):
		eyes = scene.Dozing
	}
	switch {
	case len(s.to) == 0: // It draws itself in at the exit.
		s.trace(s.from, quad.Vec{})
		s.shorten(float32(len(s.points)-1) * (1 - m.Share))
		size = min(1, 3*(1-m.Share))
	case m.Stage == gravity.Crawl && seat == m.Mover:
		s.trace(s.to, quad.Vec{})
		s.points[0] = s.centre(s.from[0]).Toward(s.points[0], m.Share)
		if len(s.to) > len(s.from) {
			gape = art.Spoke(m.Share / 2).Y
		} else {
			s.points = append(s.points, s.centre(s.from[len(s.from)-1]).Toward(s.centre(s.to[len(s.to)-1]), m.Share))
		}
	default:
		cells, shift, shrunk := s.course(m)
		s.trace(cells, shift)
		size = shrunk
	}
	s.snake(seat, size, gape, eyes)
}

// hurts reports whether the snake in s.to lies on a spike or in the water.
func (s *Scene) hurts(m *Moment) bool {
	l := m.To.Level()
	return slices.ContainsFunc(s.to, func(c sim.Cell) bool { return !l.Size.Contains(c) || slices.Contains(l.Spikes, c) })
}

func (s *Scene) trace(cells []sim.Cell, shift quad.Vec) {
	s.points = s.points[:0]
	for _, c := range cells {
		s.points = append(s.points, s.centre(c).Add(shift))
	}
}

// shorten keeps so many links of the traced body.
func (s *Scene) shorten(links float32) {
	if whole := int(links); whole+1 < len(s.points) {
		s.points = append(s.points[:whole+1], s.points[whole].Toward(s.points[whole+1], links-float32(whole)))
	}
}

// snake paints the traced body.
func (s *Scene) snake(seat sim.Seat, size, gape float32, eyes scene.Eyes) {
	p, cell := s.painter, s.view.Cell*size
	body := chain.Snake{Seat: seat, Points: s.points, Cell: s.view.Cell, Size: size, Facing: quad.V(1, 0), Gape: gape, Eyes: eyes}
	body.Paint(p, s.view.Area)
	if eyes == scene.Dozing && cell > 14 {
		at := s.points[0].Add(quad.V(0.42, -0.5).Mul(cell))
		p.Batch.Disc(at, cell*0.17, p.Theme.Eye.Fade(0.9))
		p.Batch.Centred("z", at.Sub(quad.V(0, cell*0.03)), quad.Font{Size: art.Floor(s.view.Cell * 0.3), Bold: true}, p.Theme.Pupil)
	}
}
