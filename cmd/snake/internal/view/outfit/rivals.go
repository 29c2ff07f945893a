package outfit

import (
	"snake/cmd/snake/internal/view/art"
	"snake/cmd/snake/internal/view/theme"
	"snake/cmd/snake/internal/words"
	"snake/gfx/quad"
	"snake/sim"
)

// Rival is the character that the computer plays in a seat. Each has an outline of its own, which shows in one ink too.
type Rival uint8

// The rivals. The zero value is a person, whose face is bare.
const (
	rosie Rival = 1 + iota
	pip
	bandit
	toro
	baron
	hops
	otto
	leo
)

// RivalIn is who plays a seat that no person has.
func RivalIn(seat sim.Seat) Rival { return rosie + Rival(seat) }

// Name is what a rival is called.
func (r Rival) Name() words.Phrase {
	return [...]words.Phrase{rosie: "Rosie", pip: "Pip", bandit: "Bandit", toro: "Toro", baron: "Baron", hops: "Hops", otto: "Otto", leo: "Leo"}[r]
}

// Head is where a rival's features go. They are measured in cells from its middle, forwards and sideways.
type Head struct {
	Batch     *quad.Batch
	Theme     *theme.Theme
	At, Along quad.Vec
	Size      float32 // pixels to a cell
	Fill      quad.Colour
}

// Behind paints the features that stick out from under a head.
func (h Head) Behind(r Rival) {
	for _, side := range [...]float32{-1, 1} {
		switch r {
		case pip: // feelers
			h.limb(0, 0.2*side, 0.5, 0.62*side, 0.025, 0.025, h.Theme.Pupil)
			h.limb(0.5, 0.62*side, 0.51, 0.63*side, 0.13, 0.13, h.Theme.Gold)
		case toro: // horns
			h.limb(-0.25, 0.4*side, -0.15, 0.8*side, 0.17, 0.12, h.Theme.Eye)
			h.limb(-0.15, 0.8*side, 0.35, 0.88*side, 0.12, 0.02, h.Theme.Eye)
		case hops: // long ears
			h.limb(-0.35, 0.3*side, -1.05, 0.72*side, 0.12, 0.22, h.Theme.Eye)
			h.patch(-0.65, 0.48*side, -1.03, 0.71*side, 0.04, 0.11, quad.RGB(0xff8cb4))
		case bandit: // the ends of a mask
			h.limb(-0.15, 0.5, -0.35+0.3*side, 0.92, 0.04, 0.11, h.Theme.Pupil)
		case leo: // a mane
			for i := range 4 {
				out := art.Spoke(0.17 + 0.085*float32(i))
				h.limb(-0.2, 0, -0.2+0.78*out.X, 0.78*out.Y*side, 0.34, 0.09, quad.RGB(0xe07a14))
			}
		}
	}
}

// Over paints the features that lie on a head, under its eyes.
func (h Head) Over(r Rival) {
	for _, side := range [...]float32{-1, 1} {
		switch r {
		case rosie: // a bow
			h.limb(-0.62, 0, -0.66, 0.5*side, 0.05, 0.24, quad.RGB(0xff5c9e))
		case bandit:
			h.limb(-0.1, 0, -0.14, 0.3*side, 0.17, 0.27, h.Theme.Pupil)
		case baron: // a moustache
			h.limb(0.36, 0.1*side, 0.3, 0.5*side, 0.11, 0.07, h.Theme.Pupil)
			h.limb(0.3, 0.5*side, 0.55, 0.74*side, 0.07, 0.02, h.Theme.Pupil)
		case otto: // goggles
			h.limb(-0.1, 0.34*side, -0.1, 0.42*side, 0.33, 0.33, quad.RGB(0x9fe6ff))
			if h.Theme.Dotted {
				h.Batch.Ring(h.point(-0.1, 0.42*side), 0.3*h.Size, 0.09*h.Size, h.Theme.Eye)
			}
		}
	}
}

func (h Head) point(forward, sideways float32) quad.Vec {
	return h.At.Add(h.Along.Mul(forward).Add(h.Along.Side().Mul(sideways)).Mul(h.Size))
}

// limb is a patch with an outline.
func (h Head) limb(x0, y0, x1, y1, from, to float32, c quad.Colour) {
	const line = 0.045
	rim := h.Theme.Pupil
	if h.Theme.Dotted {
		rim = h.Fill
	} else if c == rim && theme.Contrast(rim, h.Theme.Field) < 3 {
		rim = h.Theme.Ink
	}
	h.Batch.Cone(h.point(x0, y0), h.point(x1, y1), (from+line)*h.Size, (to+line)*h.Size, rim)
	h.patch(x0, y0, x1, y1, from, to, c)
}

// patch runs between two points, with a radius at each. A theme of one ink leaves it out.
func (h Head) patch(x0, y0, x1, y1, from, to float32, c quad.Colour) {
	if !h.Theme.Dotted {
		h.Batch.Cone(h.point(x0, y0), h.point(x1, y1), from*h.Size, to*h.Size, c)
	}
}
