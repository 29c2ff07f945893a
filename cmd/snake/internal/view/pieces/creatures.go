package pieces

import (
	"snake/cmd/snake/internal/view/art"
	"snake/gfx/quad"
	"snake/sim"
)

// Toadstool is the poison.
func Toadstool(p Pen, _ sim.Item) {
	b, t, size := p.Batch, p.Theme, p.Size
	b.Cone(p.offset(0, 0), p.offset(0, 0.3), size*0.15, size*0.18, t.Poison.Mix(t.Rim, 0.5))
	b.Cone(p.offset(0, 0), p.offset(0, 0.3), size*0.1, size*0.13, t.Eye)
	for _, side := range [...]float32{-1, 1} {
		b.Cone(p.offset(0, -0.17), p.offset(0.28*side, -0.04), size*0.28, size*0.17, t.Poison)
	}
	for _, side := range [...]float32{-0.11, 0.11} {
		b.Line(p.offset(side, -0.27), p.offset(-side, -0.05), max(0.5, size*0.045), t.On(t.Poison))
	}
}

// Beetle is the bonus. The dots round it go out as its time runs down.
func Beetle(p Pen, item sim.Item) {
	b, t, size := p.Batch, p.Theme, p.Size
	const dots = 12
	for i := 0; i*item.Span < dots*item.Life; i++ {
		b.Disc(p.At.Add(art.Spoke(float32(i)/dots-0.25).Mul(size*0.72)), max(0.8, size*0.06), t.Ink)
	}
	for _, y := range [...]float32{-0.12, 0.08, 0.28} {
		kick := 0.04 * p.Flutter
		b.Line(p.offset(-0.42, y*1.3+kick), p.offset(0.42, y*1.3-kick), max(0.5, size*0.035), t.Ink)
	}
	b.Disc(p.offset(0, -0.28), size*0.17, t.Ink)
	b.Line(p.offset(0, 0.02), p.offset(0, 0.12), size*0.32, t.Ink)
	b.Line(p.offset(0, 0.02), p.offset(0, 0.12), size*0.27, t.Gold)
	b.Line(p.offset(0, -0.22), p.offset(0, 0.37), max(0.5, size*0.025), t.On(t.Gold))
	for _, x := range [...]float32{-0.14, 0.14} {
		b.Disc(p.offset(x, 0.07), size*0.06, t.On(t.Gold))
	}
}

// Wings go under a food that flies.
func Wings(p Pen) {
	for _, side := range [...]float32{-1, 1} {
		along := quad.V(side, -0.5+0.35*p.Flutter).Unit()
		middle, half := p.At.Add(along.Mul(p.Size*0.46)), quad.V(0.3, 0.16).Mul(p.Size)
		p.Batch.Turned(middle, along, half.Add(quad.V(1, 1)), p.Size, p.Theme.Pupil.Fade(0.6))
		p.Batch.Turned(middle, along, half, p.Size, p.Theme.Eye)
	}
}

func (p Pen) offset(x, y float32) quad.Vec { return p.At.Add(quad.V(x, y).Mul(p.Size)) }
