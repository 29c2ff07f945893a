// Package gfx draws a batch of quads with one copy and one instanced call. It keeps to
// OpenGL 4.1, which is where macOS stops.
package gfx

import (
	"cmp"
	"fmt"
	"image"
	"slices"
	"unsafe"

	"github.com/go-gl/gl/v4.1-core/gl"
	"github.com/go-gl/mathgl/mgl32"

	"snake/gfx/quad"
	"snake/shaders"
)

const quadBytes = int(unsafe.Sizeof(quad.Quad{}))

// Renderer owns the GL objects, which live as long as the context does.
type Renderer struct {
	plain, grainy *program // the second is made when first needed
	projection    [16]float32
	atlasTexture  uint32
	atlas         *image.Alpha
	atlasEdition  int
	backdrop      backdrop
	calls         int // draw calls, ever
}

// New prepares the current context for drawing.
func New() (*Renderer, error) {
	if err := gl.Init(); err != nil {
		return nil, fmt.Errorf("loading OpenGL 4.1: %w", err)
	}
	plain, err := newProgram(shaders.Quad())
	if err != nil {
		return nil, err
	}
	describeQuad()

	r := &Renderer{plain: plain}
	gl.GenTextures(1, &r.atlasTexture)
	gl.BindTexture(gl.TEXTURE_RECTANGLE, r.atlasTexture)
	gl.TexParameteri(gl.TEXTURE_RECTANGLE, gl.TEXTURE_MIN_FILTER, gl.NEAREST)
	gl.TexParameteri(gl.TEXTURE_RECTANGLE, gl.TEXTURE_MAG_FILTER, gl.NEAREST)

	gl.Enable(gl.BLEND)
	// The framebuffer stays opaque, or a compositor would show the desktop through it.
	gl.BlendFuncSeparate(gl.SRC_ALPHA, gl.ONE_MINUS_SRC_ALPHA, gl.ONE, gl.ONE_MINUS_SRC_ALPHA)
	gl.Disable(gl.DITHER)
	for side := range uint32(4) {
		gl.Enable(gl.CLIP_DISTANCE0 + side)
	}
	return r, nil
}

// describeQuad lays quad.Quad out as the vertex shader's inputs.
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
		{unsafe.Offsetof(q.Part), gl.FLOAT},
	} {
		gl.EnableVertexAttribArray(uint32(location))
		gl.VertexAttribPointerWithOffset(uint32(location), 4, input.kind, input.kind != gl.FLOAT, int32(quadBytes), input.offset)
		gl.VertexAttribDivisor(uint32(location), 1)
	}
}

// Draw fills the back buffer with a batch, and returns how many draw calls that
// took: one, unless its backdrop is new.
func (r *Renderer) Draw(b *quad.Batch) (calls int) {
	before := r.calls
	r.loadAtlas(b)
	if b.Backdrop.Picture == nil {
		fill(b.Background)
	} else if !r.copyBackdrop(b) {
		r.drawBackdrop(b)
	}
	gl.Viewport(0, 0, int32(b.Size.X), int32(b.Size.Y))
	r.drawQuads(b, 0, b.Projection())
	return r.calls - before
}

func fill(c quad.Colour) {
	gl.ClearColor(float32(c.R)/255, float32(c.G)/255, float32(c.B)/255, 1)
	gl.Clear(gl.COLOR_BUFFER_BIT)
}

func (r *Renderer) loadAtlas(b *quad.Batch) {
	if atlas, edition := b.Atlas(); atlas != nil && (atlas != r.atlas || edition != r.atlasEdition) {
		r.atlas, r.atlasEdition = atlas, edition
		size := atlas.Rect.Size()
		// One channel would do, but software GL reads four bytes faster than one.
		gl.TexImage2D(gl.TEXTURE_RECTANGLE, 0, gl.RGBA8, int32(size.X), int32(size.Y), 0, gl.RED, gl.UNSIGNED_BYTE, unsafe.Pointer(&atlas.Pix[0]))
	}
}

// drawQuads draws a batch from one quad on. It is the only place that draws, so that the count is true.
func (r *Renderer) drawQuads(b *quad.Batch, first int, projection mgl32.Mat4) {
	quads, pane, p := b.Quads[first:], &b.Pane, r.programFor(&b.Pane)
	if len(quads) == 0 {
		return
	}
	r.projection = projection
	gl.UseProgram(p.id)
	gl.UniformMatrix4fv(p.projection, 1, false, &r.projection[0])
	gl.Uniform2i(p.paneRun, int32(pane.From-first), int32(pane.To-first))
	gl.Uniform4f(p.paneArea, pane.Area.X, pane.Area.Y, pane.Area.X+pane.Area.W, pane.Area.Y+pane.Area.H)
	gl.Uniform3f(p.paneGrain, pane.Origin.X, pane.Origin.Y, pane.Grain)
	gl.BufferData(gl.ARRAY_BUFFER, len(quads)*quadBytes, unsafe.Pointer(&quads[0]), gl.STREAM_DRAW)
	gl.DrawArraysInstanced(gl.TRIANGLE_STRIP, 0, 4, int32(len(quads)))
	r.calls++
}

func (r *Renderer) programFor(pane *quad.Pane) *program {
	if pane.Grain == 0 {
		return r.plain
	}
	if r.grainy == nil {
		grainy, _ := newProgram(shaders.GrainyQuad())
		r.grainy = cmp.Or(grainy, r.plain) // If it does not compile, smooth shapes are better than none.
	}
	return r.grainy
}

// Capture draws a batch and reads it back.
func (r *Renderer) Capture(b *quad.Batch) *image.RGBA {
	r.Draw(b)
	w, h := int(b.Size.X), int(b.Size.Y)
	picture := image.NewRGBA(image.Rect(0, 0, w, h))
	if w == 0 || h == 0 {
		return picture
	}
	gl.BindFramebuffer(gl.READ_FRAMEBUFFER, 0)
	defer gl.BindFramebuffer(gl.READ_FRAMEBUFFER, r.backdrop.framebuffer)
	gl.ReadPixels(0, 0, int32(w), int32(h), gl.RGBA, gl.UNSIGNED_BYTE, unsafe.Pointer(&picture.Pix[0]))
	bottomUp := slices.Clone(picture.Pix)
	for y := range h {
		copy(picture.Pix[y*picture.Stride:][:picture.Stride], bottomUp[(h-1-y)*picture.Stride:])
	}
	return picture
}

// program is the two shaders, and the places of their uniforms.
type program struct {
	id                                       uint32
	projection, paneRun, paneArea, paneGrain int32
}

func newProgram(vertexSource, fragmentSource string) (*program, error) {
	id := gl.CreateProgram()
	if err := attach(id, gl.VERTEX_SHADER, vertexSource); err != nil {
		return nil, fmt.Errorf("compiling the vertex shader: %w", err)
	}
	if err := attach(id, gl.FRAGMENT_SHADER, fragmentSource); err != nil {
		return nil, fmt.Errorf("compiling the fragment shader: %w", err)
	}
	gl.LinkProgram(id)
	if err := checkStatus(id, gl.LINK_STATUS, gl.GetProgramiv, gl.GetProgramInfoLog); err != nil {
		return nil, fmt.Errorf("linking the shaders: %w", err)
	}
	at := func(name string) int32 { return gl.GetUniformLocation(id, gl.Str(name+"\x00")) }
	return &program{id, at("projection"), at("paneRun"), at("paneArea"), at("paneGrain")}, nil
}

func attach(program, stage uint32, source string) error {
	shader := gl.CreateShader(stage)
	defer gl.DeleteShader(shader)
	text, free := gl.Strs(source + "\x00")
	defer free()
	gl.ShaderSource(shader, 1, text, nil)
	gl.CompileShader(shader)
	gl.AttachShader(program, shader)
	return checkStatus(shader, gl.COMPILE_STATUS, gl.GetShaderiv, gl.GetShaderInfoLog)
}

// checkStatus turns a failed status into an error that holds the driver's log.
func checkStatus(object, status uint32, get func(uint32, uint32, *int32), getLog func(uint32, int32, *int32, *uint8)) error {
	var ok, length int32
	get(object, status, &ok)
	if ok == gl.TRUE {
		return nil
	}
	log := make([]byte, 4096)
	getLog(object, int32(len(log)), &length, &log[0])
	return fmt.Errorf("the driver says %q", log[:length])
}
