package scene

import (
	"snake/cmd/snake/internal/view/art"
	"snake/cmd/snake/internal/view/camera"
	"snake/cmd/snake/internal/view/pieces"
	"snake/gfx/quad"
	"snake/sim"
)

// Sketch is a level that is being edited.
type Sketch struct {
	Level       *sim.Level
	Edges       sim.Edges
	IsWall      func(sim.Cell) bool
	LonePortals []sim.Cell
	Bodies      [][]sim.Cell // of the starts, each from its head
}

// Sketch paints a level and the window round it, as Game does a game.
func (p *Painter) Sketch(v camera.View, s Sketch) {
	p.view, p.now = v, 0
	p.stage.Backdrop(p.Batch, p.set(v, s.Edges), nil, quad.Vec{})
	p.Batch.Pane = p.scenery().Pane()
	p.scenery().Holes(s.Level.Portals)
	p.scenery().Walls(s.IsWall, false)
	p.portals(s.Level.Portals)
	for _, c := range s.LonePortals {
		p.scenery().Hole(v.Square(c).Centre(), p.scenery().HoleSize(), p.Theme.Gold)
		p.portal(v.Square(c).Centre(), p.scenery().HoleSize(), "?", p.Theme.Gold)
	}
	for _, over := range [...]bool{false, true} {
		p.warps(s.Level.Warps, func(w sim.Warp) sim.Cell { return w.To }, over)
	}
	for _, c := range s.Level.Food {
		if at := v.Square(c).Centre(); v.Shows(at) {
			p.Food(at, v.Cell)
		}
	}
	for _, piece := range s.Level.Pieces {
		if at := v.Square(piece.Cell).Centre(); v.Shows(at) {
			p.Piece(at, v.Cell, piece)
		}
	}
	for seat, body := range s.Bodies {
		fill := p.Theme.Snakes[seat%sim.MaxSnakes]
		for _, l := range [...]layer{{colour: p.rimOf(fill)}, {inset: max(1, v.Cell*rimWidth), colour: fill}} {
			for i := 1; i < len(body); i++ {
				p.Batch.Line(v.Square(body[i-1]).Centre(), v.Square(body[i]).Centre(), v.Cell*0.33-l.inset, l.colour)
			}
		}
	}
	for i, start := range s.Level.Starts {
		p.Start(v.Square(start.Cell).Centre(), v.Cell, start, sim.Seat(i%sim.MaxSnakes))
	}
	p.Batch.Pane.To = len(p.Batch.Quads)
	if v.Partial() && s.Edges == sim.Walls {
		p.scenery().Brink()
	}
}

// Piece paints a level's piece as it is when a game begins.
func (p *Painter) Piece(at quad.Vec, size float32, piece sim.Piece) {
	pen := p.pen(at, size)
	pen.Cell = size
	pieces.PlacedLook(piece.Kind).Paint(pen, piece.Item())
}

// Start paints where a snake begins: an arrow, or a ring if it picks its own way.
func (p *Painter) Start(at quad.Vec, size float32, start sim.Start, seat sim.Seat) {
	fill := p.Theme.Snakes[seat]
	p.Batch.Disc(at, size*0.48, fill)
	along := art.Direction(start.Heading)
	if start.Roomy {
		p.Batch.Ring(at, size*0.26, size*0.1, p.Theme.On(fill))
	} else {
		p.arrowhead(at.Add(along.Mul(size*0.14)), along, size*0.22, p.Theme.On(fill))
	}
}

// Thumbnail paints a level small, to fit a rectangle.
func (p *Painter) Thumbnail(r quad.Rect, l *sim.Level, edges sim.Edges) {
	const mostRuns = 1500
	p.Batch.Box(r, 3*p.Unit, p.look.Land.Colour())
	r = r.Inset(3 * p.Unit)
	v := camera.Scaled(r, l.Size, min(r.W/float32(l.Size.W), r.H/float32(l.Size.H)))
	if edges == sim.Walls {
		p.Batch.Fill(v.Area.Inset(-max(1, art.Floor(1.5*p.Unit))), p.Theme.Wall)
	}
	p.Batch.Fill(v.Area, p.Theme.Field)
	for i := 0; i < len(l.Walls); i += 1 + len(l.Walls)/mostRuns {
		first, count := l.Walls[i], 1
		for ; i+1 < len(l.Walls) && l.Walls[i+1] == l.Walls[i].Step(sim.Right); i++ {
			count++
		}
		run := v.Cells(int(first.X), int(first.Y), count)
		run.W, run.H = max(1, run.W), max(1, run.H)
		p.Batch.Fill(run.Shift(quad.V(0, 1)), p.Theme.WallShade)
		p.Batch.Fill(run, p.Theme.Wall)
	}
	dot := max(1.5, v.Cell*0.7)
	for i, pair := range l.Portals {
		for _, c := range [...]sim.Cell{pair.A, pair.B} {
			p.Batch.Ring(v.Square(c).Centre(), dot*1.2, dot*0.6, p.Theme.Portals[i%len(p.Theme.Portals)])
		}
	}
	for i, w := range l.Warps {
		for mouth := range w.Mouths() {
			p.Batch.Ring(v.Square(mouth).Max(), dot*1.6, dot*0.8, p.Theme.Portals[i%len(p.Theme.Portals)])
		}
	}
	p.thumbnailPieces(&v, l)
	if len(l.Starts) > 0 {
		p.Batch.Disc(v.Square(l.Starts[0].Cell).Centre(), min(dot, max(3, v.Cell*0.45)), p.Theme.Snakes[0])
	}
}

func (p *Painter) thumbnailPieces(v *camera.View, l *sim.Level) {
	const smallest, most = 2.5, 80 // pixels, and pieces
	if v.Cell < smallest {
		return
	}
	for _, piece := range l.Pieces[:min(len(l.Pieces), most)] {
		p.Piece(v.Square(piece.Cell).Centre(), v.Cell, piece)
	}
	for _, c := range l.Food[:min(len(l.Food), most)] {
		p.Food(v.Square(c).Centre(), max(v.Cell, 5*p.Unit))
	}
}

// Vignette paints a small game at rest on a card of its own ground.
func (p *Painter) Vignette(r quad.Rect, radius float32, game *sim.Game) {
	p.Batch.Box(r, radius, p.Theme.Field)
	m := Still(game)
	p.view, p.now = camera.Fit(r.Inset(radius/3), game.Rules().Grid), 0
	p.contents(p.view, &m, false)
}

// Demonstration paints a small game in play, on a card of its own ground.
func (p *Painter) Demonstration(r quad.Rect, m *Moment) {
	p.view = camera.Fit(r.Inset(2*p.Unit), m.Game.Rules().Grid)
	p.Batch.Box(p.view.Area.Inset(-2*p.Unit), 2*p.Unit, p.Theme.Wall)
	p.Batch.Fill(p.view.Area, p.Theme.Field)
	p.Batch.Pane = quad.Pane{From: len(p.Batch.Quads), Area: p.view.Area}
	p.setTime(m.Effects)
	p.contents(p.view, m, false)
	p.sparks(m.Effects)
	p.fog(m)
	p.Batch.Pane.To = len(p.Batch.Quads)
}
