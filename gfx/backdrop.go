package gfx

import (
	"github.com/go-gl/gl/v4.1-core/gl"
	"github.com/go-gl/mathgl/mgl32"

	"snake/gfx/quad"
)

// backdrop is the texture that a quad.Backdrop is kept in.
//
// Mesa's software renderer copies it almost free, but only if it is BGRA like the
// window, and upside down. By any other path the copy costs more than drawing afresh.
type backdrop struct {
	texture, framebuffer uint32
	size                 quad.Vec

	picture *quad.Batch
	edition int
	drawn   int // how many of its quads the texture has; -1 for not even the background

	checked, unfit bool // a driver that forces multisampling on the window refuses the copy
}

// copyBackdrop copies the kept texture to the window, and reports false if the backdrop must be drawn instead. A new
// backdrop is drawn for one frame, because one that lasts no longer, as while resizing, is not worth keeping.
func (r *Renderer) copyBackdrop(b *quad.Batch) bool {
	kept, picture := &r.backdrop, b.Backdrop.Picture
	if kept.picture != picture || kept.edition != b.Backdrop.Edition {
		kept.picture, kept.edition, kept.drawn = picture, b.Backdrop.Edition, -1
		return false
	}
	if kept.unfit || kept.drawn < len(picture.Quads) && !r.updateTexture(picture) {
		return false
	}
	for _, c := range b.Backdrop.Copies {
		from, top := c.From, b.Size.Y-c.To.Y
		if c.To.W > 0 && c.To.H > 0 {
			gl.BlitFramebuffer(int32(from.X), int32(from.Y), int32(from.X+c.To.W), int32(from.Y+c.To.H),
				int32(c.To.X), int32(top), int32(c.To.X+c.To.W), int32(top-c.To.H), gl.COLOR_BUFFER_BIT, gl.NEAREST)
		}
	}
	if !kept.checked {
		kept.checked, kept.unfit = true, gl.GetError() != gl.NO_ERROR
	}
	return !kept.unfit
}

// updateTexture draws the quads that the texture still lacks. It leaves the texture bound for reading.
func (r *Renderer) updateTexture(picture *quad.Batch) (ok bool) {
	kept := &r.backdrop
	if kept.framebuffer == 0 {
		gl.GenFramebuffers(1, &kept.framebuffer)
		gl.GenTextures(1, &kept.texture)
	}
	gl.BindFramebuffer(gl.FRAMEBUFFER, kept.framebuffer)
	defer gl.BindFramebuffer(gl.DRAW_FRAMEBUFFER, 0)
	width, height := int32(picture.Size.X), int32(picture.Size.Y)
	if kept.size != picture.Size {
		gl.BindTexture(gl.TEXTURE_2D, kept.texture)
		gl.TexImage2D(gl.TEXTURE_2D, 0, gl.RGBA, width, height, 0, gl.BGRA, gl.UNSIGNED_BYTE, nil)
		gl.FramebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, kept.texture, 0)
		if gl.GetError() != gl.NO_ERROR || gl.CheckFramebufferStatus(gl.FRAMEBUFFER) != gl.FRAMEBUFFER_COMPLETE {
			kept.size = quad.Vec{} // it is too large
			return false
		}
		kept.size = picture.Size
	}
	gl.Viewport(0, 0, width, height)
	if kept.drawn < 0 {
		fill(picture.Background)
	}
	r.drawQuads(picture, max(0, kept.drawn), mgl32.Ortho2D(0, picture.Size.X, 0, picture.Size.Y))
	kept.drawn = len(picture.Quads)
	return true
}

// drawBackdrop draws the backdrop's quads straight to the window, with the same result as a copy.
func (r *Renderer) drawBackdrop(b *quad.Batch) {
	gl.Viewport(0, 0, int32(b.Size.X), int32(b.Size.Y))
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
