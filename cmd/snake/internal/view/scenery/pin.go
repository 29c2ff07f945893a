package scenery

import (
	"snake/gfx/quad"
)

// Pin rings a point, and points down at it in a colour. It hides little, since play goes on under it, and returns its top.
func (p *Painter) Pin(at quad.Vec, radius float32, colour quad.Colour) (top quad.Vec) {
	t, line := &p.Look.Theme, max(1.5, 2.2*p.Unit)
	if !t.Dotted {
		p.Batch.Ring(at, radius+line/2, 2*line, t.Pupil.Fade(0.6))
		p.Batch.Ring(at, radius, line, t.Eye)
	} else {
		p.Batch.Ring(at, radius, line, t.Ink)
	}
	tip, height := at.Sub(quad.V(0, radius+line)), 11*p.Unit
	top = tip.Sub(quad.V(0, height))
	p.Batch.Wedge(top.Sub(quad.V(0, line)), tip.Add(quad.V(0, 1.5*line)), height*0.6+1.6*line, t.Ink)
	p.Batch.Wedge(top, tip, height*0.6, colour)
	return top
}
