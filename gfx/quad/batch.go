// Package quad describes a picture as a list of instances of one quad.
// It draws nothing, and needs no window. All sizes are in pixels.
package quad

import (
	"image"

	"github.com/go-gl/mathgl/mgl32"
)

// Quad is one instance: a rounded box that may be turned, tapered, hollow
// or a glyph. The vertex shader reads it as it lies in memory.
type Quad struct {
	Centre  Vec
	Half    Vec // half the size along the axis and across it
	Axis    Vec
	Texel   Vec // a glyph's centre in the atlas; zero for any other shape
	Radius  float32
	Stroke  float32 // the width of a hollow shape's line; 0 for a filled one
	Taper   float32 // how much Half.Y grows for each pixel along the axis
	Feather float32 // the width of the fading edge: one pixel, or none
	Colour  Colour
	Part    Rect // all that is drawn of the shape, from its centre and along its axis; zero for the whole
}

// Batch is one frame. Later quads lie over earlier ones.
type Batch struct {
	Size       Vec
	Background Colour
	Quads      []Quad
	Pane       Pane
	Backdrop   Backdrop     // in place of the background, if it has a picture
	Fonts      *SystemFonts // nil for the built-in font alone

	atlas atlas
}

// Reset begins a new frame, and keeps the memory of the last.
func (b *Batch) Reset(size Vec, background Colour) {
	b.Size, b.Background, b.Quads = size, background, b.Quads[:0]
	b.Pane, b.Backdrop = Pane{}, Backdrop{}
	b.atlas.resetIfStale(b.Fonts)
	if b.Fonts != nil {
		b.Fonts.setter.Poll()
	}
}

// Atlas returns the glyphs, and a number that changes whenever they do.
func (b *Batch) Atlas() (pixels *image.Alpha, edition int) { return b.atlas.pixels, b.atlas.edition }

// Projection takes pixels to clip space.
func (b *Batch) Projection() mgl32.Mat4 { return mgl32.Ortho2D(0, b.Size.X, b.Size.Y, 0) }

func (b *Batch) add(q Quad) {
	if q.Half.X > 0 && q.Half.Y > 0 && q.Colour.A > 0 {
		b.Quads = append(b.Quads, q)
	}
}

func upright(r Rect, radius float32, c Colour) Quad {
	return Quad{
		Centre: r.Centre(), Half: Vec{r.W / 2, r.H / 2}, Axis: Vec{1, 0},
		Radius: min(radius, r.W/2), Feather: 1, Colour: c,
	}
}

// Fill adds a rectangle with hard edges, so that neighbours meet without a seam.
func (b *Batch) Fill(r Rect, c Colour) {
	q := upright(r.Snap(), 0, c)
	q.Feather = 0
	b.add(q)
}

// Box adds a rectangle with round corners.
func (b *Batch) Box(r Rect, radius float32, c Colour) { b.add(upright(r, radius, c)) }

// Outline adds a line of a width just inside a rectangle with round corners.
func (b *Batch) Outline(r Rect, radius, width float32, c Colour) {
	q := upright(r, radius, c)
	q.Stroke = width
	b.add(q)
}

// Disc adds a filled circle.
func (b *Batch) Disc(centre Vec, radius float32, c Colour) {
	b.Box(Around(centre, 2*radius, 2*radius), radius, c)
}

// Ring adds a line of a width just inside a circle.
func (b *Batch) Ring(centre Vec, radius, width float32, c Colour) {
	b.Outline(Around(centre, 2*radius, 2*radius), radius, width, c)
}

// Turned adds a box with round corners that lies along a unit axis.
func (b *Batch) Turned(centre, axis, half Vec, radius float32, c Colour) {
	b.add(Quad{Centre: centre, Half: half, Axis: axis, Radius: min(radius, half.X), Feather: 1, Colour: c})
}

// Line adds a capsule.
func (b *Batch) Line(from, to Vec, radius float32, c Colour) { b.Cone(from, to, radius, radius, c) }

// Cone adds a capsule whose radius changes gently from one end to the other.
func (b *Batch) Cone(from, to Vec, fromRadius, toRadius float32, c Colour) {
	span := to.Sub(from)
	axis, length := span.Unit(), span.Len()
	taper := (toRadius - fromRadius) / max(length, fromRadius/4, toRadius/4, 1e-3)
	shift := (toRadius - fromRadius) / 2
	b.add(Quad{
		Centre: from.Toward(to, 0.5).Add(axis.Mul(shift)), Axis: axis,
		Half:   Vec{(length + fromRadius + toRadius) / 2, (fromRadius+toRadius)/2 + taper*shift},
		Radius: max(fromRadius, toRadius), Taper: taper, Feather: 1, Colour: c,
	})
}

// Soft adds a box whose edge fades over a width, as a shadow's or a glow's does.
func (b *Batch) Soft(r Rect, radius, feather float32, c Colour) {
	q := upright(r, radius, c)
	q.Feather = max(1, feather)
	b.add(q)
}

// Wedge adds a triangle, from the middle of its base to its tip.
func (b *Batch) Wedge(base, tip Vec, halfBase float32, c Colour) {
	span := tip.Sub(base)
	length := max(span.Len(), 1e-3)
	b.add(Quad{Centre: base.Toward(tip, 0.5), Axis: span.Unit(), Half: Vec{length / 2, halfBase / 2}, Taper: -halfBase / length, Feather: 1, Colour: c})
}

// Bend adds a quarter of a ring, clockwise from a unit axis. Its line is centred on the radius.
func (b *Batch) Bend(centre, axis Vec, radius, halfWidth float32, c Colour) {
	const overlap = 0.4 // or two that meet could leave a seam
	outer := radius + halfWidth
	b.add(Quad{
		Centre: centre, Axis: axis, Half: Vec{outer, outer}, Radius: outer, Stroke: 2 * halfWidth, Feather: 1, Colour: c,
		Part: Rect{-overlap, -overlap, outer + 2*overlap, outer + 2*overlap},
	})
}

// Veil covers a rectangle, but for a round light whose edge fades over a width.
func (b *Batch) Veil(r Rect, light Vec, radius, feather float32, c Colour) {
	r = r.Snap()
	if r.W > 0 && r.H > 0 {
		outer := r.Centre().Sub(light).Len() + r.W + r.H + radius + feather
		b.add(Quad{
			Centre: light, Axis: Vec{1, 0}, Half: Vec{outer, outer}, Radius: outer, Stroke: outer - radius, Feather: feather, Colour: c,
			Part: r.Shift(light.Mul(-1)),
		})
	}
}

// Pane is a run of a batch's quads that is seen only within an area, as what is on a board is.
type Pane struct {
	From, To int // indexes of the quads
	Area     Rect
	// Grain, unless 0, shows their shapes in square dots of that size, which begin
	// at Origin and have a gap of one pixel. Text is left as it is.
	Grain  float32
	Origin Vec
}

// Backdrop is what stands still. It is drawn once, and then copied into every frame.
type Backdrop struct {
	// Picture has no text, and no backdrop of its own. While Edition stays the
	// same, quads may be added to it, and nothing else may change.
	Picture *Batch
	Edition int
	Copies  [2]Copy // the first must fill the frame; the second may be empty
}

// Copy puts a part of a backdrop's picture into the frame. Both are in whole pixels.
type Copy struct {
	To   Rect
	From Vec // the corner of that part
}
