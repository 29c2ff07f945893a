package quad

import "github.com/go-gl/mathgl/mgl32"

// Colour is sRGB with straight alpha.
type Colour struct{ R, G, B, A uint8 }

// RGB makes an opaque colour from 0xRRGGBB.
func RGB(hex uint32) Colour { return Colour{uint8(hex >> 16), uint8(hex >> 8), uint8(hex), 255} }

// Fade multiplies the opacity by a number from 0 to 1.
func (c Colour) Fade(opacity float32) Colour {
	c.A = uint8(float32(c.A) * mgl32.Clamp(opacity, 0, 1))
	return c
}

// Mix is the colour a fraction of the way from c to other.
func (c Colour) Mix(other Colour, fraction float32) Colour {
	mix := func(from, to uint8) uint8 { return uint8(float32(from) + (float32(to)-float32(from))*fraction + 0.5) }
	return Colour{mix(c.R, other.R), mix(c.G, other.G), mix(c.B, other.B), mix(c.A, other.A)}
}
