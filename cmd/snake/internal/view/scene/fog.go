package scene

import (
	"snake/gfx/quad"
	"snake/sim"
)

// fog covers what no player's head is near. It lifts when the game ends.
func (p *Painter) fog(m *Moment) {
	g, v := m.Game, &p.view
	if g.Sight() == 0 || g.Status() != sim.Playing {
		return
	}
	var eyes [sim.MaxSnakes]quad.Vec
	count := 0
	for seat := range sim.Seat(max(1, g.Rules().Players)) {
		if g.Snake(seat).Alive() {
			eyes[count] = m.Head(seat)
			count++
		}
	}
	if count == 0 {
		return
	}
	x0, y0, x1, y1 := v.visible()
	for y := y0; y < y1; y++ {
		start, opacity := x0, fogAt(g, eyes[:count], x0, y)
		for x := x0 + 1; x <= x1; x++ {
			if next := fogAt(g, eyes[:count], x, y); next != opacity || x == x1 {
				p.Batch.Fill(v.cells(start, y, x-start), p.Theme.Fog.Fade(opacity))
				start, opacity = x, next
			}
		}
	}
}

// fogAt is 0 in plain sight and 1 beyond it, and thickens over two cells.
func fogAt(g *sim.Game, eyes []quad.Vec, x, y int) float32 {
	r, opacity := g.Rules(), float32(1)
	for _, eye := range eyes {
		d := quad.V(abs(float32(x)+0.5-eye.X), abs(float32(y)+0.5-eye.Y))
		if r.Edges == sim.Wrap {
			d = quad.V(min(d.X, float32(r.Grid.W)-d.X), min(d.Y, float32(r.Grid.H)-d.Y))
		}
		opacity = min(opacity, clamp((d.Len()-float32(g.Sight()-1))/2))
	}
	return opacity
}
