package gfx

import (
	"github.com/go-gl/gl/v4.1-core/gl"
	"github.com/go-gl/mathgl/mgl32"

	"snake/gfx/quad"
)

// backdrop is the surface that a quad.Backdrop is kept in.
type backdrop struct {
	surface
	picture *quad.Batch
	edition int
	drawn   int // how many of its quads the surface has; -1 for not even the background
}

// keepBackdrop brings the surface up to date, and reports false if the backdrop must be drawn instead. A new
// backdrop is drawn for one frame, because one that lasts no longer, as while resizing, is not worth keeping.
func (r *Renderer) keepBackdrop(b *quad.Batch) (ready bool) {
	kept, picture := &r.backdrop, b.Backdrop.Picture
	switch {
	case picture == nil || r.refusesCopies:
		return false
	case kept.picture != picture || kept.edition != b.Backdrop.Edition:
		kept.picture, kept.edition, kept.drawn = picture, b.Backdrop.Edition, -1
		return false
	case kept.drawn == len(picture.Quads):
		return true
	case !kept.open(picture.Size):
		return false
	case kept.drawn < 0:
		fill(picture.Background)
	}
	r.drawQuads(picture, max(0, kept.drawn), kept.projection())
	kept.drawn = len(picture.Quads)
	return true
}

// drawBackdrop draws the backdrop's quads straight to the window, with the same result as a copy.
func (r *Renderer) drawBackdrop(b *quad.Batch) {
	if b.Backdrop.Picture == nil {
		fill(b.Background)
		return
	}
	gl.Enable(gl.SCISSOR_TEST)
	defer gl.Disable(gl.SCISSOR_TEST)
	for _, c := range b.Backdrop.Copies {
		shift := c.To.Min().Sub(c.From)
		if c.To.W > 0 && c.To.H > 0 {
			gl.Scissor(int32(c.To.X), int32(b.Size.Y-c.To.Y-c.To.H), int32(c.To.W), int32(c.To.H))
			fill(b.Backdrop.Picture.Background)
			r.drawQuads(b.Backdrop.Picture, 0, b.Projection().Mul4(mgl32.Translate3D(shift.X, shift.Y, 0)))
		}
	}
}
