// Package paint does on the processor what the shaders do, so that a replay
// can become an animation on a machine with no display.
package paint

import (
	"image"
	"math"

	"snake/gfx/quad"
)

// Onto paints a batch over the whole of a picture. Where the background is
// not opaque, neither is the picture.
func Onto(picture *image.RGBA, b *quad.Batch) {
	clear(picture.Pix)
	for at := 0; at < len(picture.Pix); at += 4 {
		blend(picture.Pix[at:at+4], b.Background, 1)
	}
	atlas, _ := b.Atlas()
	for i := range b.Quads {
		q := &b.Quads[i]
		area := bounds(q).Intersect(picture.Rect)
		for y := area.Min.Y; y < area.Max.Y; y++ {
			for x := area.Min.X; x < area.Max.X; x++ {
				if c := cover(q, quad.V(float32(x)+0.5, float32(y)+0.5), atlas); c > 0 {
					blend(picture.Pix[picture.PixOffset(x, y):][:4], q.Colour, c)
				}
			}
		}
	}
}

func abs(x float32) float32 { return math.Float32frombits(math.Float32bits(x) &^ (1 << 31)) }

func bounds(q *quad.Quad) image.Rectangle {
	along, across := q.Half.X+q.Feather/2, q.Half.Y+abs(q.Taper)*q.Half.X+q.Feather/2
	reach := quad.V(abs(q.Axis.X)*along+abs(q.Axis.Y)*across, abs(q.Axis.Y)*along+abs(q.Axis.X)*across)
	from, to := q.Centre.Sub(reach).Round(), q.Centre.Add(reach).Round()
	return image.Rect(int(from.X), int(from.Y), int(to.X), int(to.Y))
}

// cover is quad.frag.
func cover(q *quad.Quad, pixel quad.Vec, atlas *image.Alpha) float32 {
	p := pixel.Sub(q.Centre)
	if q.Texel.X > 0 {
		return float32(atlas.AlphaAt(int(q.Texel.X+p.X), int(q.Texel.Y+p.Y)).A) / 255
	}
	if q.Feather == 0 {
		return 1
	}
	p = quad.V(p.X*q.Axis.X+p.Y*q.Axis.Y, p.Y*q.Axis.X-p.X*q.Axis.Y)
	height := q.Half.Y + q.Taper*p.X
	radius := min(q.Radius, height)
	x, y := abs(p.X)-q.Half.X+radius, abs(p.Y)-height+radius
	d := quad.V(max(x, 0), max(y, 0)).Len() + min(max(x, y), 0) - radius
	if q.Stroke > 0 {
		d = max(d, -d-q.Stroke)
	}
	return min(1, 0.5-d/q.Feather)
}

func blend(pixel []uint8, c quad.Colour, cover float32) {
	alpha := uint32(float32(c.A)*cover + 0.5)
	for i, channel := range [4]uint8{c.R, c.G, c.B, 255} {
		pixel[i] = uint8((uint32(channel)*alpha + uint32(pixel[i])*(255-alpha) + 127) / 255)
	}
}
