// Package sidescene describes a gravity puzzle as quads: seen from the side, under a world's sky and over its water.
package sidescene

import (
	"snake/cmd/snake/internal/view/camera"
	"snake/cmd/snake/internal/view/pieces"
	"snake/cmd/snake/internal/view/scene"
	"snake/cmd/snake/internal/view/world"
	"snake/gfx/quad"
	"snake/sim"
	"snake/sim/gravity"
)

// Scene keeps buffers and the backdrop from frame to frame.
type Scene struct {
	painter *scene.Painter
	view    camera.View

	set      set
	backdrop quad.Batch
	edition  int

	from, to []sim.Cell
	points   []quad.Vec
}

// set is all that the backdrop depends on.
type set struct {
	look   *world.Look
	window quad.Vec
	view   camera.View
	level  *gravity.Level
}

// Paint fills the window with a puzzle in play. The painter must wear the look.
func (s *Scene) Paint(p *scene.Painter, look *world.Look, view camera.View, m *Moment) {
	l := m.To.Level()
	s.begin(p, look, view, l)
	s.exit(l.Exit, m.To.FoodLeft() == 0)
	for i, c := range l.Food {
		size := float32(1)
		if !m.To.HasFood(i) {
			size = 1 - m.Share
		}
		if m.From.HasFood(i) && size > 0 {
			p.Food(s.centre(c), view.Cell*0.95*size)
		}
	}
	for i := range l.Blocks {
		s.from, s.to = m.From.AppendBlock(s.from[:0], i), m.To.AppendBlock(s.to[:0], i)
		s.movingBlock(m, i)
	}
	for seat := range sim.Seat(len(l.Snakes)) {
		s.from, s.to = m.From.AppendBody(s.from[:0], seat), m.To.AppendBody(s.to[:0], seat)
		s.movingSnake(m, seat)
	}
	s.coveredPortals(l)
	s.hint(m)
	s.surface(look)
}

// Sketch fills the window with a level that is being edited, and may make no sense.
func (s *Scene) Sketch(p *scene.Painter, look *world.Look, view camera.View, l *gravity.Level) {
	s.begin(p, look, view, l)
	s.start(l)
}

// Thumbnail paints a puzzle small, as it begins.
func (s *Scene) Thumbnail(p *scene.Painter, look *world.Look, r quad.Rect, l *gravity.Level) {
	const mostRocks = 300
	p.Batch.Box(r, 3*p.Unit, skyOf(look))
	r = r.Inset(2 * p.Unit)
	s.painter, s.view = p, camera.Scaled(r, l.Size, min(r.W/float32(l.Size.W), r.H/float32(l.Size.H)))
	p.Batch.Fill(quad.R(r.X, r.Y+r.H-r.H/16, r.W, r.H/16), waterOf(look))
	if len(l.Rocks)+len(l.Spikes) > mostRocks {
		return
	}
	terrain(p.Batch, look, s.view, l)
	s.start(l)
}

func (s *Scene) begin(p *scene.Painter, look *world.Look, view camera.View, l *gravity.Level) {
	s.painter, s.view = p, view
	if now := (set{look, p.Batch.Size, view, l}); now != s.set {
		s.set, s.edition = now, s.edition+1
		s.backdrop = quad.Batch{Size: now.window, Background: skyOf(look), Quads: s.backdrop.Quads[:0]}
		landscape(&s.backdrop, look, view, p.Unit)
		terrain(&s.backdrop, look, view, l)
	}
	p.Batch.Backdrop = quad.Backdrop{Picture: &s.backdrop, Edition: s.edition}
	p.Batch.Backdrop.Copies[0].To = quad.R(0, 0, p.Batch.Size.X, p.Batch.Size.Y)
	p.Batch.Pane.Area = view.Area
}

// start paints all that can move, as a level has it.
func (s *Scene) start(l *gravity.Level) {
	if l.Size.Contains(l.Exit) {
		s.exit(l.Exit, len(l.Food) == 0)
	}
	for _, c := range l.Food {
		s.painter.Food(s.centre(c), s.view.Cell*0.95)
	}
	for i, cells := range l.Blocks {
		s.block(cells, i, quad.Vec{}, 1)
	}
	for seat, body := range l.Snakes {
		s.trace(body, quad.Vec{})
		s.snake(sim.Seat(seat%sim.MaxSnakes), 1, 0, scene.Awake)
	}
}

func (s *Scene) centre(c sim.Cell) quad.Vec { return s.view.Square(c).Centre() }

func (s *Scene) exit(at sim.Cell, open bool) {
	item := sim.Piece{Kind: sim.ExitItem}.Item()
	if open {
		item = sim.Item{Kind: sim.ExitItem}
	}
	pieces.Exit(pieces.Pen{Batch: s.painter.Batch, Theme: s.painter.Theme, At: s.centre(at), Size: s.view.Cell * 1.05, Cell: s.view.Cell}, item)
}

// coveredPortals rings each portal again, so that one can be seen under whatever lies on it.
func (s *Scene) coveredPortals(l *gravity.Level) {
	for _, c := range l.Portals {
		s.painter.Batch.Ring(s.centre(c), s.view.Cell*0.53, max(1, s.view.Cell*0.05), s.painter.Theme.Portals[0].Fade(0.8))
	}
}

func (s *Scene) hint(m *Moment) {
	s.to = m.To.AppendBody(s.to[:0], m.Hint.Seat)
	if m.Hint.Turn == sim.NoTurn || len(s.to) == 0 {
		return
	}
	b, t, cell, along := s.painter.Batch, s.painter.Theme, s.view.Cell, Direction(m.Hint.Turn)
	at := s.centre(s.to[0]).Add(along.Mul(cell * 0.85))
	b.Disc(at, cell*0.32, t.Pupil)
	b.Disc(at, cell*0.27, t.Highlight())
	b.Wedge(at.Sub(along.Mul(cell*0.11)), at.Add(along.Mul(cell*0.19)), cell*0.16, t.Pupil)
}

// Direction is that of a turn that names one.
func Direction(turn sim.Turn) quad.Vec {
	return [...]quad.Vec{sim.TurnUp: {Y: -1}, sim.TurnDown: {Y: 1}, sim.TurnLeft: {X: -1}, sim.TurnRight: {X: 1}}[turn]
}

// surface lays the top of the water over whatever has fallen in.
func (s *Scene) surface(look *world.Look) {
	board := s.view.Board()
	s.painter.Batch.Fill(quad.R(board.X, board.Y+board.H+s.view.Cell*0.2, board.W, s.view.Cell*1.8), waterOf(look).Fade(0.6))
}
