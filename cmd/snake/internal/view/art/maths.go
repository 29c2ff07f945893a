package art

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"snake/gfx/quad"
	"snake/sim"
)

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
