package gfx

import (
	"github.com/go-gl/gl/v4.1-core/gl"
	"github.com/go-gl/mathgl/mgl32"

	"snake/gfx/quad"
)

// surface is a texture that is drawn in, and copied from.
//
// Mesa's software renderer copies it almost free, but only if it is BGRA like the
// window, and upside down. By any other path the copy costs more than drawing afresh.
type surface struct {
	texture, framebuffer uint32
	size                 quad.Vec
}

// open makes the surface the place to draw in. It fails if the size is too large.
func (s *surface) open(size quad.Vec) (ok bool) {
	if s.framebuffer == 0 {
		gl.GenFramebuffers(1, &s.framebuffer)
		gl.GenTextures(1, &s.texture)
	}
	gl.BindFramebuffer(gl.DRAW_FRAMEBUFFER, s.framebuffer)
	gl.Viewport(0, 0, int32(size.X), int32(size.Y))
	if s.size == size {
		return true
	}
	gl.BindTexture(gl.TEXTURE_2D, s.texture)
	gl.TexImage2D(gl.TEXTURE_2D, 0, gl.RGBA, int32(size.X), int32(size.Y), 0, gl.BGRA, gl.UNSIGNED_BYTE, nil)
	gl.FramebufferTexture2D(gl.DRAW_FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, s.texture, 0)
	s.size = quad.Vec{}
	if gl.GetError() == gl.NO_ERROR && gl.CheckFramebufferStatus(gl.DRAW_FRAMEBUFFER) == gl.FRAMEBUFFER_COMPLETE {
		s.size = size
	}
	return s.size == size
}

func (s *surface) projection() mgl32.Mat4 { return mgl32.Ortho2D(0, s.size.X, 0, s.size.Y) }

// copyToSurface copies a part of the surface to the one that is open.
func (s *surface) copyToSurface(c quad.Copy) { s.blit(c, c.To.Y, c.To.Y+c.To.H) }

// copyToWindow copies a part of the surface to the window, which must be open and has a height.
func (s *surface) copyToWindow(c quad.Copy, height float32) {
	s.blit(c, height-c.To.Y, height-c.To.Y-c.To.H)
}

func (s *surface) blit(c quad.Copy, top, bottom float32) {
	if c.To.W > 0 && c.To.H > 0 {
		gl.BindFramebuffer(gl.READ_FRAMEBUFFER, s.framebuffer)
		gl.BlitFramebuffer(int32(c.From.X), int32(c.From.Y), int32(c.From.X+c.To.W), int32(c.From.Y+c.To.H),
			int32(c.To.X), int32(top), int32(c.To.X+c.To.W), int32(bottom), gl.COLOR_BUFFER_BIT, gl.NEAREST)
	}
}

func openWindow(size quad.Vec) {
	gl.BindFramebuffer(gl.DRAW_FRAMEBUFFER, 0)
	gl.Viewport(0, 0, int32(size.X), int32(size.Y))
}
