// Package battlescene describes a battle as quads.
package battlescene

import (
	"cmp"
	"slices"

	"snake/cmd/snake/internal/view/art"
	"snake/cmd/snake/internal/view/camera"
	"snake/cmd/snake/internal/view/chain"
	"snake/cmd/snake/internal/view/scene"
	"snake/gfx/quad"
	"snake/sim"
	"snake/sim/battle"
)

// Moment is a battle part of the way through a turn.
type Moment struct {
	From, To *battle.Game
	Share    float32
	Facing   [sim.MaxSnakes]sim.Heading // of a snake that has yet to move
}

// Still is a battle at rest.
func Still(g *battle.Game) Moment {
	m := Moment{From: g, To: g, Share: 1}
	for seat, s := range g.Snakes {
		m.Facing[seat] = Inward(g, s.Body[0])
	}
	return m
}

// Inward is the way from a cell towards the middle of the board.
func Inward(g *battle.Game, from sim.Cell) sim.Heading {
	middle, ways := sim.Cell{X: int16(g.Rules.Size.W / 2), Y: int16(g.Rules.Size.H / 2)}, battle.Headings()
	away := func(h sim.Heading) float32 {
		c := from.Step(h)
		return quad.V(float32(c.X-middle.X), float32(c.Y-middle.Y)).Len()
	}
	return slices.MinFunc(ways[:], func(a, b sim.Heading) int { return cmp.Compare(away(a), away(b)) })
}

// Scene keeps buffers from frame to frame.
type Scene struct {
	painter *scene.Painter
	view    camera.View
	points  []quad.Vec
	shifts  []quad.Vec
}

// Paint fills the window with a battle. The painter must wear the look.
func (s *Scene) Paint(p *scene.Painter, view camera.View, m *Moment) {
	edges := sim.Walls
	if m.To.Rules.Ruleset == battle.Wrapped {
		edges = sim.Wrap
	}
	p.Sketch(view, scene.Sketch{Level: &sim.Level{}, Edges: edges, IsWall: func(sim.Cell) bool { return false }})
	s.contents(p, view, m)
	p.Batch.Pane.To = len(p.Batch.Quads)
}

// Thumbnail paints a battle small, on a chequered field. A body that wraps runs over the edges, for the caller to cut.
func (s *Scene) Thumbnail(p *scene.Painter, view camera.View, m *Moment) {
	const leastChequered = 12
	p.Batch.Fill(view.Area, p.Theme.Field)
	for i := 0; i < view.Grid.Area() && view.Cell >= leastChequered; i++ {
		if c := view.Grid.Cell(i); (c.X+c.Y)%2 == 0 {
			p.Batch.Fill(view.Square(c), p.Theme.Field.Mix(p.Theme.Eye, 0.2))
		}
	}
	s.contents(p, view, m)
}

func (s *Scene) contents(p *scene.Painter, view camera.View, m *Moment) {
	s.painter, s.view = p, view
	s.hazards(m.To)
	for _, c := range m.From.Food {
		if !slices.Contains(m.To.Food, c) && m.Share < 1 {
			p.Food(s.centre(c), view.Cell*(1-m.Share))
		}
	}
	for _, c := range m.To.Food {
		size := view.Cell
		if !slices.Contains(m.From.Food, c) {
			size *= m.Share
		}
		p.Food(s.centre(c), size)
	}
	for _, out := range [...]bool{false, true} { // What has just crashed lies on top.
		for seat, snake := range m.To.Snakes {
			if m.From.Snakes[seat].Out == battle.Alive && (snake.Out != battle.Alive) == out {
				s.snake(m, sim.Seat(seat))
			}
		}
	}
}

func (s *Scene) centre(c sim.Cell) quad.Vec { return s.view.Square(c).Centre() }

// hazards are striped, so that they show without colour. One that costs more is darker.
func (s *Scene) hazards(g *battle.Game) {
	var layers [battle.MaxSide * battle.MaxSide]uint16
	for _, c := range g.Hazards {
		layers[g.Rules.Size.Index(c)]++
	}
	b, t, cell := s.painter.Batch, s.painter.Theme, s.view.Cell
	for i, count := range layers[:g.Rules.Size.Area()] {
		if count == 0 {
			continue
		}
		square := s.view.Square(g.Rules.Size.Cell(i))
		if !t.Dotted {
			b.Fill(square, t.Poison.Fade(min(0.8, 0.3+0.15*float32(count))))
		}
		for _, side := range [...]float32{-1, 1} {
			middle, half := square.Centre().Add(quad.V(side, side).Mul(cell/4)), quad.V(1, -1).Mul(cell/4)
			b.Line(middle.Sub(half), middle.Add(half), max(0.5, cell*0.03), t.Ink.Fade(0.6))
		}
	}
}

// snake paints a body that crosses an edge once for each part of it.
func (s *Scene) snake(m *Moment, seat sim.Seat) {
	const lunge = 0.45 // of a cell, into what stops it
	from, to := m.From.Snakes[seat], m.To.Snakes[seat]
	body := chain.Snake{Seat: seat, Cell: s.view.Cell, Size: 1, Facing: art.Direction(m.Facing[seat])}
	share := m.Share
	if to.Out >= battle.HitEdge {
		share = min(share, lunge)
	}
	if to.Out != battle.Alive && m.Share >= lunge {
		body.Eyes = scene.Dead
	}
	if to.Eaten > from.Eaten {
		body.Gape = art.Spoke(m.Share / 2).Y
	}
	s.trace(to.Body, from.Body, share)
	body.Points = s.points
	if len(to.Body) > 1 && to.Body[0] == to.Body[1] {
		s.coil(to.Body[0], seat)
	}
	var shifted quad.Vec
	for _, shift := range s.shifts {
		for i := range s.points {
			s.points[i] = s.points[i].Add(shift.Sub(shifted))
		}
		shifted = shift
		body.Paint(s.painter, s.view.Area)
	}
	if share == 1 {
		s.stayingTail(to.Body, seat)
	}
}

// coil is the body of a snake that has yet to move, under its head.
func (s *Scene) coil(c sim.Cell, seat sim.Seat) {
	t := s.painter.Theme
	s.painter.Batch.Disc(s.centre(c), s.view.Cell*0.55, t.Snakes[seat].Mix(t.Rim, 0.92))
	s.painter.Batch.Disc(s.centre(c), s.view.Cell*0.49, t.Snakes[seat])
}

// stayingTail rings a doubled tail, which the next turn will not free.
func (s *Scene) stayingTail(body []sim.Cell, seat sim.Seat) {
	t, tail := s.painter.Theme, body[len(body)-1]
	if tail != body[0] && tail == body[len(body)-2] {
		s.painter.Batch.Ring(s.centre(tail), s.view.Cell*0.22, s.view.Cell*0.07, t.On(t.Snakes[seat]))
	}
}

// trace lays a body out as if the board had no edges, and lists the shifts that bring each part of it back on.
func (s *Scene) trace(body, before []sim.Cell, share float32) {
	s.points, s.shifts = append(s.points[:0], s.centre(body[0])), append(s.shifts[:0], quad.Vec{})
	for i := 1; i <= len(body); i++ {
		c := before[len(before)-1] // After the body comes the cell that its tail is leaving.
		if i < len(body) {
			c = body[i]
		}
		link := s.centre(c).Sub(s.centre(body[i-1]))
		if link.Len() > 1.5*s.view.Cell {
			link = link.Unit().Mul(-s.view.Cell)
		}
		at := s.points[i-1].Add(link)
		s.points = append(s.points, at)
		shift := s.centre(c).Sub(at)
		if !slices.ContainsFunc(s.shifts, func(known quad.Vec) bool { return known.Sub(shift).Len() < s.view.Cell }) {
			s.shifts = append(s.shifts, shift)
		}
	}
	last := len(s.points) - 1
	s.points[last] = s.points[last].Toward(s.points[last-1], share)
	s.points[0] = s.points[1].Toward(s.points[0], share)
}
