package scene

import (
	"snake/cmd/snake/internal/view/art"
	"snake/gfx/quad"
	"snake/sim"
)

// fog covers what no player's head is near, with a soft light round each. It
// lifts when the game ends.
func (p *Painter) fog(m *Moment) {
	const fade = 3 // cells, ending one beyond the sight
	g, v := m.Game, &p.view
	if g.Sight() == 0 || g.Status() != sim.Playing {
		return
	}
	eyes := make([]quad.Vec, 0, sim.MaxSnakes)
	for seat := range g.Seats() {
		if s := g.Snake(seat); s.Alive() && int(s.Owner()) < max(1, g.Rules().Players) {
			eyes = append(eyes, m.Head(seat))
		}
	}
	x0, y0, x1, y1 := v.Visible()
	for y := y0; y < y1 && len(eyes) > 0; y++ {
		// Each run of cells is lit by the head nearest to it, since darkness that overlapped would add up.
		start, light := x0, nearestEye(g.Rules(), eyes, x0, y)
		for x := x0 + 1; x <= x1; x++ {
			if next := nearestEye(g.Rules(), eyes, x, y); next != light || x == x1 {
				p.Batch.Veil(v.Cells(start, y, x-start), v.At(light), (float32(g.Sight()+1)-fade/2.0)*v.Cell, fade*v.Cell, p.Theme.Fog)
				start, light = x, next
			}
		}
	}
}

// nearestEye returns the head nearest to a cell. One that is nearest across a wrapping edge is placed off the board.
func nearestEye(r *sim.Rules, eyes []quad.Vec, x, y int) (nearest quad.Vec) {
	cell, w, h := quad.V(float32(x)+0.5, float32(y)+0.5), float32(r.Grid.W), float32(r.Grid.H)
	for i, eye := range eyes {
		d := cell.Sub(eye)
		if r.Edges == sim.Wrap {
			eye = eye.Add(quad.V(w*art.Floor(d.X/w+0.5), h*art.Floor(d.Y/h+0.5)))
		}
		if i == 0 || eye.Sub(cell).Len() < nearest.Sub(cell).Len() {
			nearest = eye
		}
	}
	return nearest
}
