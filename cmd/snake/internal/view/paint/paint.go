// Package paint does on the processor what the shaders do, so that a replay
// can become an animation on a machine with no display.
package paint

import (
	"image"
	"image/color"
	"image/draw"
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"snake/gfx/quad"
)

// Onto paints a batch over the whole of a picture. Where the background is
// not opaque, neither is the picture.
func Onto(picture *image.RGBA, b *quad.Batch) {
	atlas, _ := b.Atlas()
	if b.Backdrop.Picture == nil {
		fill(picture, b.Background)
	}
	for _, c := range b.Backdrop.Copies {
		// The same pixels, under the coordinates of the backdrop's picture.
		if part := *picture.SubImage(pixels(c.To)).(*image.RGBA); !part.Rect.Empty() {
			part.Rect = part.Rect.Add(point(c.From.Sub(c.To.Min())))
			Onto(&part, b.Backdrop.Picture)
		}
	}
	quads(picture, b, atlas)
}

// Easel paints one frame after another, and their backdrop only once.
type Easel struct {
	backdrop       *image.RGBA
	edition, quads int
}

// Onto is the function of that name.
func (e *Easel) Onto(picture *image.RGBA, b *quad.Batch) {
	still := b.Backdrop.Picture
	if still == nil {
		Onto(picture, b)
		return
	}
	if e.backdrop == nil || e.edition != b.Backdrop.Edition || e.quads != len(still.Quads) {
		*e = Easel{image.NewRGBA(image.Rectangle{Max: point(still.Size)}), b.Backdrop.Edition, len(still.Quads)}
		Onto(e.backdrop, still)
	}
	for _, c := range b.Backdrop.Copies {
		draw.Draw(picture, pixels(c.To), e.backdrop, point(c.From), draw.Src)
	}
	atlas, _ := b.Atlas()
	quads(picture, b, atlas)
}

func point(v quad.Vec) image.Point { return image.Pt(int(v.Round().X), int(v.Round().Y)) }

func pixels(r quad.Rect) image.Rectangle { return image.Rectangle{point(r.Min()), point(r.Max())} }

func fill(picture *image.RGBA, c quad.Colour) {
	draw.Draw(picture, picture.Rect, image.NewUniform(color.NRGBA(c)), image.Point{}, draw.Src)
}

func quads(picture *image.RGBA, b *quad.Batch, atlas *image.Alpha) {
	for i := range b.Quads {
		q, area, grain := &b.Quads[i], picture.Rect, float32(0)
		if i >= b.Pane.From && i < b.Pane.To {
			area = area.Intersect(pixels(b.Pane.Area))
			if q.Texel.X == 0 {
				grain = b.Pane.Grain
			}
		}
		area = area.Intersect(bounds(q, grain))
		for y := area.Min.Y; y < area.Max.Y; y++ {
			for x := area.Min.X; x < area.Max.X; x++ {
				if at, lit := onGrain(quad.V(float32(x)+0.5, float32(y)+0.5), b.Pane.Origin, grain); lit {
					if c := cover(q, at, grain, atlas); c > 0 {
						blend(picture.Pix[picture.PixOffset(x, y):][:4], q.Colour, c)
					}
				}
			}
		}
	}
}

// onGrain is the middle of the dot that a pixel is in, unless it is in a gap.
func onGrain(pixel, origin quad.Vec, grain float32) (middle quad.Vec, lit bool) {
	if grain == 0 {
		return pixel, true
	}
	within := func(x float32) float32 { return x - grain*float32(math.Floor(float64(x/grain))) }
	in := quad.V(within(pixel.X-origin.X), within(pixel.Y-origin.Y))
	return pixel.Sub(in).Add(quad.V(grain/2, grain/2)), max(in.X, in.Y) <= grain-1
}

// bounds is exact for a part only if its axis is upright, as all the game's are.
func bounds(q *quad.Quad, grain float32) image.Rectangle {
	centre, along, across := q.Centre, q.Half.X+q.Feather/2+grain, q.Half.Y+mgl32.Abs(q.Taper)*q.Half.X+q.Feather/2+grain
	if part := q.Part; part.W > 0 {
		centre, along, across = centre.Add(q.Axis.Mul(part.Centre().X)).Add(q.Axis.Side().Mul(part.Centre().Y)), part.W/2, part.H/2
	}
	reach := quad.V(mgl32.Abs(q.Axis.X)*along+mgl32.Abs(q.Axis.Y)*across, mgl32.Abs(q.Axis.Y)*along+mgl32.Abs(q.Axis.X)*across)
	return image.Rectangle{point(centre.Sub(reach)), point(centre.Add(reach))}
}

// cover is quad.frag.
func cover(q *quad.Quad, pixel quad.Vec, grain float32, atlas *image.Alpha) float32 {
	p := pixel.Sub(q.Centre)
	if q.Texel.X > 0 {
		return float32(atlas.AlphaAt(int(q.Texel.X+p.X), int(q.Texel.Y+p.Y)).A) / 255
	}
	if q.Feather == 0 && grain == 0 {
		return 1
	}
	p = quad.V(p.X*q.Axis.X+p.Y*q.Axis.Y, p.Y*q.Axis.X-p.X*q.Axis.Y)
	height := q.Half.Y + q.Taper*p.X
	radius := min(q.Radius, height)
	x, y := mgl32.Abs(p.X)-q.Half.X+radius, mgl32.Abs(p.Y)-height+radius
	d := quad.V(max(x, 0), max(y, 0)).Len() + min(max(x, y), 0) - radius
	if q.Stroke > 0 {
		d = max(d, -d-q.Stroke)
	}
	return min(1, 0.5-(d-0.15*grain)/max(q.Feather, 1e-3))
}

func blend(pixel []uint8, c quad.Colour, cover float32) {
	alpha := uint32(float32(c.A)*cover + 0.5)
	for i, channel := range [4]uint8{c.R, c.G, c.B, 255} {
		pixel[i] = uint8((uint32(channel)*alpha + uint32(pixel[i])*(255-alpha) + 127) / 255)
	}
}
