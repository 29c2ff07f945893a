package scenery

import (
	"snake/cmd/snake/internal/view/art"
	"snake/gfx/quad"
	"snake/sim"
)

// Fog covers what is near none of some eyes, with a soft light round each.
func (p *Painter) Fog(g *sim.Game, eyes []quad.Vec, colour quad.Colour) {
	const fade = 3 // cells, ending one beyond the sight
	v := &p.View
	x0, y0, x1, y1 := v.Visible()
	for y := y0; y < y1 && len(eyes) > 0; y++ {
		// Each run of cells is lit by the head nearest to it, since darkness that overlapped would add up.
		start, light := x0, nearestEye(g.Rules(), eyes, x0, y)
		for x := x0 + 1; x <= x1; x++ {
			if next := nearestEye(g.Rules(), eyes, x, y); next != light || x == x1 {
				p.Batch.Veil(v.Cells(start, y, x-start), v.At(light), (float32(g.Sight()+1)-fade/2.0)*v.Cell, fade*v.Cell, colour)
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
