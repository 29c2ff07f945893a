// Package gfx draws a batch of quads with one instanced call. It keeps to
// OpenGL 4.1, which is where macOS stops.
package gfx

import (
	"fmt"
	"image"
	"slices"
	"unsafe"

	"github.com/go-gl/gl/v4.1-core/gl"

	"snake/gfx/quad"
	"snake/shaders"
)

const quadBytes = int(unsafe.Sizeof(quad.Quad{}))

// Renderer owns the GL objects, which live as long as the context does.
type Renderer struct {
	projectionAt int32
	projection   [16]float32
	atlas        *image.Alpha
	atlasEdition int
	calls        int // draw calls, ever
}

// New prepares the current context for drawing.
func New() (*Renderer, error) {
	if err := gl.Init(); err != nil {
		return nil, fmt.Errorf("loading OpenGL 4.1: %w", err)
	}
	program, err := link(shaders.Quad())
	if err != nil {
		return nil, err
	}
	gl.UseProgram(program)
	describeQuad()

	var texture uint32
	gl.GenTextures(1, &texture)
	gl.BindTexture(gl.TEXTURE_RECTANGLE, texture)
	gl.TexParameteri(gl.TEXTURE_RECTANGLE, gl.TEXTURE_MIN_FILTER, gl.NEAREST)
	gl.TexParameteri(gl.TEXTURE_RECTANGLE, gl.TEXTURE_MAG_FILTER, gl.NEAREST)

	gl.Enable(gl.BLEND)
	// The framebuffer stays opaque, or a compositor would show the desktop through it.
	gl.BlendFuncSeparate(gl.SRC_ALPHA, gl.ONE_MINUS_SRC_ALPHA, gl.ONE, gl.ONE_MINUS_SRC_ALPHA)
	gl.Disable(gl.DITHER)
	return &Renderer{projectionAt: gl.GetUniformLocation(program, gl.Str("projection\x00"))}, nil
}

// describeQuad lays quad.Quad out as the vertex shader's four inputs.
func describeQuad() {
	var array, buffer uint32
	gl.GenVertexArrays(1, &array)
	gl.BindVertexArray(array)
	gl.GenBuffers(1, &buffer)
	gl.BindBuffer(gl.ARRAY_BUFFER, buffer)

	var q quad.Quad
	for location, input := range []struct {
		offset uintptr
		kind   uint32
	}{
		{unsafe.Offsetof(q.Centre), gl.FLOAT},
		{unsafe.Offsetof(q.Axis), gl.FLOAT},
		{unsafe.Offsetof(q.Radius), gl.FLOAT},
		{unsafe.Offsetof(q.Colour), gl.UNSIGNED_BYTE},
	} {
		gl.EnableVertexAttribArray(uint32(location))
		gl.VertexAttribPointerWithOffset(uint32(location), 4, input.kind, input.kind != gl.FLOAT, int32(quadBytes), input.offset)
		gl.VertexAttribDivisor(uint32(location), 1)
	}
}

// Draw fills the back buffer with a batch, and returns how many draw calls that took.
func (r *Renderer) Draw(b *quad.Batch) (calls int) {
	before := r.calls
	r.draw(b)
	return r.calls - before
}

func (r *Renderer) draw(b *quad.Batch) {
	gl.Viewport(0, 0, int32(b.Size.X), int32(b.Size.Y))
	gl.ClearColor(float32(b.Background.R)/255, float32(b.Background.G)/255, float32(b.Background.B)/255, 1)
	gl.Clear(gl.COLOR_BUFFER_BIT)
	if len(b.Quads) == 0 {
		return
	}
	if atlas, edition := b.Atlas(); atlas != r.atlas || edition != r.atlasEdition {
		r.atlas, r.atlasEdition = atlas, edition
		size := atlas.Rect.Size()
		// One channel would do, but software GL reads four bytes faster than one.
		gl.TexImage2D(gl.TEXTURE_RECTANGLE, 0, gl.RGBA8, int32(size.X), int32(size.Y), 0, gl.RED, gl.UNSIGNED_BYTE, unsafe.Pointer(&atlas.Pix[0]))
	}
	r.projection = b.Projection()
	gl.UniformMatrix4fv(r.projectionAt, 1, false, &r.projection[0])
	gl.BufferData(gl.ARRAY_BUFFER, len(b.Quads)*quadBytes, unsafe.Pointer(&b.Quads[0]), gl.STREAM_DRAW)
	r.drawQuads(len(b.Quads))
}

// drawQuads is the only place that draws, so that the count is true.
func (r *Renderer) drawQuads(count int) {
	r.calls++
	gl.DrawArraysInstanced(gl.TRIANGLE_STRIP, 0, 4, int32(count))
}

// Capture draws a batch and reads it back.
func (r *Renderer) Capture(b *quad.Batch) *image.RGBA {
	r.Draw(b)
	w, h := int(b.Size.X), int(b.Size.Y)
	picture := image.NewRGBA(image.Rect(0, 0, w, h))
	if w == 0 || h == 0 {
		return picture
	}
	gl.ReadPixels(0, 0, int32(w), int32(h), gl.RGBA, gl.UNSIGNED_BYTE, unsafe.Pointer(&picture.Pix[0]))
	bottomUp := slices.Clone(picture.Pix)
	for y := range h {
		copy(picture.Pix[y*picture.Stride:][:picture.Stride], bottomUp[(h-1-y)*picture.Stride:])
	}
	return picture
}
