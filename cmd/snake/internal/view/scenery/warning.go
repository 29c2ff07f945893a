package scenery

import (
	"time"

	"snake/gfx/quad"
	"snake/sim"
)

// Warning stripes the ring that sudden death closes next. The stripes thicken as its time runs out, and at the last they
// throb with a pulse, which runs from -1 to 1.
func (p *Painter) Warning(g *sim.Game, pulse float32) {
	const urgent = 2 * time.Second
	in, coming := g.NextRing()
	if !coming {
		return
	}
	urgency := max(0, 1-float32(in)/float32(urgent))
	strength := 0.5 + urgency*(0.35+0.15*pulse)
	v, near := &p.View, g.Board().ClosedRings()
	right, bottom := v.Grid.W-1-near, v.Grid.H-1-near
	x0, y0, x1, y1 := v.Visible()
	for x := max(x0, near); x <= min(x1, right); x++ {
		p.stripe(g.Board(), x, near, strength)
		p.stripe(g.Board(), x, bottom, strength)
	}
	for y := max(y0, near+1); y <= min(y1, bottom-1); y++ {
		p.stripe(g.Board(), near, y, strength)
		p.stripe(g.Board(), right, y, strength)
	}
}

func (p *Painter) stripe(board *sim.Board, x, y int, strength float32) {
	c := sim.Cell{X: int16(x), Y: int16(y)}
	square, ink := p.View.Square(c), p.Look.Theme.Ink
	if board.At(c) == sim.WallTile || !p.View.Shows(square.Centre()) {
		return
	}
	if !p.Look.Theme.Dotted {
		p.Batch.Fill(square, quad.RGB(0xffc21a).Fade(strength))
		ink = quad.RGB(0xc81432).Fade(0.3 + strength)
	}
	reach := quad.V(square.W, -square.H).Mul(0.33)
	p.Batch.Line(square.Centre().Sub(reach), square.Centre().Add(reach), max(0.6, square.W*0.17*strength), ink)
}
