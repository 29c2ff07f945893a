package gfx

import (
	"image"

	"snake/gfx/internal/damage"
	"snake/gfx/quad"
)

// lastFrame is kept so that the next need only be mended where it differs.
type lastFrame struct {
	surface
	ground  ground
	changes damage.Tracker
}

// ground is all that a frame's pixels depend on besides its quads.
type ground struct {
	backdrop quad.Backdrop
	quads    int // of the backdrop
	atlas    *image.Alpha
	origin   quad.Vec // of the grain
}

// mend brings the kept frame up to date. It declines while the ground moves, when all would differ.
func (r *Renderer) mend(b *quad.Batch) (mended bool) {
	last := &r.last
	now := ground{b.Backdrop, r.backdrop.drawn, r.atlas, b.Pane.Origin}
	if now != last.ground || !last.open(b.Size) {
		last.ground = now
		last.changes.Forget()
		return false
	}
	r.pieces = r.pieces[:0]
	for _, patch := range last.changes.Patches(b) {
		var bare bool
		r.pieces, bare = last.changes.AppendPatch(r.pieces, b, patch)
		if bare {
			r.layGround(b, patch)
		}
	}
	r.drawPieces(&b.Pane, last.projection())
	return true
}

func (r *Renderer) layGround(b *quad.Batch, patch quad.Rect) {
	for _, c := range b.Backdrop.Copies {
		part := c.To.Intersect(patch)
		r.backdrop.copyToSurface(quad.Copy{To: part, From: c.From.Add(part.Min().Sub(c.To.Min()))})
	}
}
