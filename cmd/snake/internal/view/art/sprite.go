// Package art is small pictures as data: lists of shapes, sharp at any size.
//
// A sprite is drawn in a square of side 1 round the origin, with Y downwards. One
// that stands on the ground has its foot at the origin instead.
package art

import (
	"cmp"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"snake/gfx/quad"
	"snake/sim"
)

// Sprite is shapes, of which later ones lie over earlier.
type Sprite []Shape

// Shape is one quad of a sprite.
type Shape struct {
	kind   kind
	a, b   quad.Vec
	ra, rb float32
	colour quad.Colour
}

type kind uint8

const (
	cone kind = iota
	box
	wedge
	ring
	glow
)

// Hex is a colour as 0xRRGGBB, or as 0xTTRRGGBB with a transparency.
type Hex uint32

// Colour converts it.
func (h Hex) Colour() quad.Colour {
	c := quad.RGB(uint32(h))
	c.A -= uint8(h >> 24)
	return c
}

// HexOf is the inverse of Colour.
func HexOf(c quad.Colour) Hex { return Hex(255-c.A)<<24 | Hex(c.R)<<16 | Hex(c.G)<<8 | Hex(c.B) }

// Disc is a filled circle.
func Disc(x, y, radius float32, c Hex) Shape { return Box(x, y, 2*radius, 2*radius, radius, c) }

// Line is a capsule.
func Line(x1, y1, x2, y2, radius float32, c Hex) Shape {
	return Cone(x1, y1, x2, y2, radius, radius, c)
}

// Cone is a capsule with a radius for each end.
func Cone(x1, y1, x2, y2, r1, r2 float32, c Hex) Shape {
	return Shape{cone, quad.V(x1, y1), quad.V(x2, y2), r1, r2, c.Colour()}
}

// Box is a rectangle round a point, with round corners.
func Box(x, y, w, h, radius float32, c Hex) Shape {
	return Shape{box, quad.V(x, y), quad.V(w, h), radius, 0, c.Colour()}
}

// Wedge is a triangle, from the middle of its base to its tip.
func Wedge(x1, y1, x2, y2, halfBase float32, c Hex) Shape {
	return Shape{wedge, quad.V(x1, y1), quad.V(x2, y2), halfBase, 0, c.Colour()}
}

// Ring is a line just inside a circle.
func Ring(x, y, radius, width float32, c Hex) Shape {
	return Shape{kind: ring, a: quad.V(x, y), ra: radius, rb: width, colour: c.Colour()}
}

// Glow is a light that fades from its middle to a radius.
func Glow(x, y, radius float32, c Hex) Shape {
	return Shape{kind: glow, a: quad.V(x, y), ra: radius, colour: c.Colour()}
}

// Inked is shapes with one outline of a width round them all.
func Inked(width float32, ink Hex, shapes ...Shape) (s Sprite) {
	for _, shape := range shapes {
		s = append(s, shape.outline(width, ink))
	}
	return append(s, shapes...)
}

func (shape Shape) outline(width float32, ink Hex) Shape {
	shape.colour = ink.Colour()
	switch shape.kind {
	case box:
		shape.b, shape.ra = shape.b.Add(quad.V(2*width, 2*width)), shape.ra+width
	case wedge:
		along := shape.b.Sub(shape.a)
		grown := width * along.Len() / shape.ra
		shape.a, shape.b, shape.ra = shape.a.Sub(along.Unit().Mul(width)), shape.b.Add(along.Unit().Mul(grown)), shape.ra+1.8*width
	case ring:
		shape.ra, shape.rb = shape.ra+width, shape.rb+2*width
	default:
		shape.ra, shape.rb = shape.ra+width, shape.rb+width
	}
	return shape
}

// DrawHalo draws an outline of a width, for the sprite itself to be drawn over.
func (s Sprite) DrawHalo(b *quad.Batch, pose Pose, width float32, ink Hex) {
	for _, shape := range s {
		if shape.colour.A == 255 {
			Sprite{shape.outline(width, ink)}.Draw(b, pose)
		}
	}
}

// With adds shapes on top.
func (s Sprite) With(shapes ...Shape) Sprite { return slices.Concat(s, shapes) }

// Recoloured is a copy with every colour changed.
func (s Sprite) Recoloured(change func(quad.Colour) quad.Colour) Sprite {
	s = slices.Clone(s)
	for i := range s {
		s[i].colour = change(s[i].colour)
	}
	return s
}

// Pose is where a sprite is drawn, and how.
type Pose struct {
	At       quad.Vec
	Size     float32  // in pixels
	Along    quad.Vec // the unit vector that its right becomes; zero leaves it upright
	Mirrored bool
	Faded    float32 // from 0, as it is, to 1, unseen
}

// Draw adds the sprite to a batch.
func (s Sprite) Draw(b *quad.Batch, pose Pose) {
	along, size := cmp.Or(pose.Along, quad.V(1, 0)), pose.Size
	right, down := along.Mul(size), along.Side().Mul(size)
	if pose.Mirrored {
		right = right.Mul(-1)
	}
	place := func(p quad.Vec) quad.Vec { return pose.At.Add(right.Mul(p.X)).Add(down.Mul(p.Y)) }
	for i := range s {
		shape, at, c := &s[i], place(s[i].a), s[i].colour.Fade(1-pose.Faded)
		switch shape.kind {
		case cone:
			b.Cone(at, place(shape.b), shape.ra*size, shape.rb*size, c)
		case box:
			b.Turned(at, along, shape.b.Mul(size/2), shape.ra*size, c)
		case wedge:
			b.Wedge(at, place(shape.b), shape.ra*size, c)
		case ring:
			b.Ring(at, shape.ra*size, shape.rb*size, c)
		case glow:
			b.Soft(quad.Around(at, shape.ra*size, shape.ra*size), shape.ra*size, shape.ra*size, c)
		}
	}
}

// Floor, Sin and Abs are the usual functions, for float32.
func Floor(x float32) float32 { return float32(math.Floor(float64(x))) }
func Sin(x float32) float32   { return float32(math.Sin(float64(x))) }

// Clamp keeps a number from 0 to 1.
func Clamp(x float32) float32 { return mgl32.Clamp(x, 0, 1) }

// Spoke is the unit vector a fraction of the way round a circle, clockwise from the right.
func Spoke(turns float32) quad.Vec {
	return quad.V(Sin((turns+0.25)*2*math.Pi), Sin(turns*2*math.Pi))
}

// Scatter looks random, from 0 up to 1, and is always the same for the same numbers.
func Scatter(x, y, salt int) float32 {
	h := uint32(x)*0x9e3779b1 ^ uint32(y)*0x85ebca6b ^ uint32(salt+1)*0xc2b2ae35
	h = (h ^ h>>15) * 0x2c1b3c6d
	h = (h ^ h>>12) * 0x297a2d39
	return float32((h^h>>15)>>8) / (1 << 24)
}

// Direction is the change of place that one move makes, in cells.
func Direction(h sim.Heading) quad.Vec { return quad.V(float32(h.Delta().X), float32(h.Delta().Y)) }
