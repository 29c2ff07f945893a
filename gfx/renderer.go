// Package gfx draws a batch of quads with one instanced call, over copies of what has not changed. It keeps to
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

	"snake/gfx/internal/damage"
	"snake/gfx/quad"
	"snake/shaders"
)

const pieceBytes = int(unsafe.Sizeof(damage.Piece{}))

// Renderer owns the GL objects, which live as long as the context does.
type Renderer struct {
	plain, grainy *program // the second is made when first needed
	projection    [16]float32
	atlasTexture  uint32
	atlas         *image.Alpha
	atlasEdition  int
	backdrop      backdrop
	last          lastFrame
	pieces        []damage.Piece
	calls         int // draw calls, ever

	copied, refusesCopies bool // A driver that forces multisampling on the window refuses them.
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

// describeQuad lays damage.Piece out as the vertex shader's inputs.
func describeQuad() {
	var array, buffer uint32
	gl.GenVertexArrays(1, &array)
	gl.BindVertexArray(array)
	gl.GenBuffers(1, &buffer)
	gl.BindBuffer(gl.ARRAY_BUFFER, buffer)
	var p damage.Piece
	for location, input := range []struct {
		offset uintptr
		count  int32
		kind   uint32
	}{
		{unsafe.Offsetof(p.Centre), 4, gl.FLOAT},
		{unsafe.Offsetof(p.Axis), 4, gl.FLOAT},
		{unsafe.Offsetof(p.Radius), 4, gl.FLOAT},
		{unsafe.Offsetof(p.Colour), 4, gl.UNSIGNED_BYTE},
		{unsafe.Offsetof(p.Part), 4, gl.FLOAT},
		{unsafe.Offsetof(p.Area), 4, gl.FLOAT},
		{unsafe.Offsetof(p.Grain), 1, gl.FLOAT},
	} {
		gl.EnableVertexAttribArray(uint32(location))
		gl.VertexAttribPointerWithOffset(uint32(location), input.count, input.kind, input.kind != gl.FLOAT, int32(pieceBytes), input.offset)
		gl.VertexAttribDivisor(uint32(location), 1)
	}
}

// Draw fills the back buffer with a batch, and returns how many draw calls that
// took: at most one, unless its backdrop is new.
func (r *Renderer) Draw(b *quad.Batch) (calls int) {
	before := r.calls
	r.loadAtlas(b)
	kept := r.keepBackdrop(b)
	mended := kept && r.mend(b)
	openWindow(b.Size)
	switch {
	case mended:
		r.last.copyToWindow(quad.Copy{To: quad.R(0, 0, b.Size.X, b.Size.Y)}, b.Size.Y)
	case kept:
		for _, c := range b.Backdrop.Copies {
			r.backdrop.copyToWindow(c, b.Size.Y)
		}
	}
	if kept && !r.copied {
		r.copied, r.refusesCopies = true, gl.GetError() != gl.NO_ERROR
	}
	if !kept || r.refusesCopies {
		r.drawBackdrop(b)
	}
	if !mended {
		r.drawQuads(b, 0, b.Projection())
	}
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

// drawQuads draws a batch from one quad on.
func (r *Renderer) drawQuads(b *quad.Batch, first int, projection mgl32.Mat4) {
	r.pieces = damage.AppendWhole(r.pieces[:0], b, first)
	r.drawPieces(&b.Pane, projection)
}

// drawPieces is the only place that draws, so that the count is true.
func (r *Renderer) drawPieces(pane *quad.Pane, projection mgl32.Mat4) {
	if len(r.pieces) == 0 {
		return
	}
	p := r.programFor(pane)
	r.projection = projection
	gl.UseProgram(p.id)
	gl.UniformMatrix4fv(p.projection, 1, false, &r.projection[0])
	gl.Uniform2f(p.grainOrigin, pane.Origin.X, pane.Origin.Y)
	gl.BufferData(gl.ARRAY_BUFFER, len(r.pieces)*pieceBytes, unsafe.Pointer(&r.pieces[0]), gl.STREAM_DRAW)
	gl.DrawArraysInstanced(gl.TRIANGLE_STRIP, 0, 4, int32(len(r.pieces)))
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
	gl.ReadPixels(0, 0, int32(w), int32(h), gl.RGBA, gl.UNSIGNED_BYTE, unsafe.Pointer(&picture.Pix[0]))
	bottomUp := slices.Clone(picture.Pix)
	for y := range h {
		copy(picture.Pix[y*picture.Stride:][:picture.Stride], bottomUp[(h-1-y)*picture.Stride:])
	}
	return picture
}

// program is the two shaders, and the places of their uniforms.
type program struct {
	id                      uint32
	projection, grainOrigin int32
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
	return &program{id, at("projection"), at("grainOrigin")}, nil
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
