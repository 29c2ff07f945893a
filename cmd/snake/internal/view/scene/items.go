package scene

import (
	"strconv"

	"snake/gfx/quad"
	"snake/sim"
)

func (p *Painter) items(m *Moment) {
	phase, girth := clamp(m.Phase), m.Game.Rules().Girth
	if blocky(m.Game) {
		phase = 1
	}
	for _, item := range m.Game.Items() {
		p.item(m.Game, item, centre(item.From, girth).Toward(centre(item.Cell, girth), phase), 1)
	}
	// The rules have eaten these, but the mouth is still on its way.
	for _, e := range m.Game.Events() {
		if e.Kind == sim.Ate && phase < 1 && m.Game.Snake(e.Seat).Moved() {
			p.item(m.Game, e.Item, centre(e.Cell, girth).Toward(m.Head(e.Seat), phase*phase), 1-phase*phase*0.6)
		}
	}
}

func (p *Painter) item(g *sim.Game, item sim.Item, point quad.Vec, scale float32) {
	at := p.view.At(point)
	if !p.view.shows(at) {
		return
	}
	size := max(p.findable(1.7), 4) * scale
	switch item.Kind {
	case sim.PoisonItem:
		p.toadstool(at, size)
	case sim.BonusItem:
		p.beetle(at, size, item)
	case sim.FoodItem:
		if g.Rules().Twists.Has(sim.WingedTwist) {
			p.wings(at, size)
		}
		if item.Pair > 0 {
			p.pairRing(at, size, item.Pair, g.Rules().Food > 1)
			size *= 0.8
		}
		if blocky(g) {
			p.Batch.Disc(at, max(2, p.view.Cell*0.55), p.Theme.Food)
		} else {
			p.Apple(at, size*(1+0.04*p.wave(1.2)))
		}
	}
}

// Apple paints a food of a size in pixels.
func (p *Painter) Apple(at quad.Vec, size float32) {
	b, t := p.Batch, &p.Theme
	offset := func(x, y float32) quad.Vec { return at.Add(quad.V(x, y).Mul(size)) }
	b.Line(offset(0, -0.2), offset(-0.05, -0.43), size*0.04, t.WallShade.Mix(t.Ink, 0.3))
	b.Turned(offset(0.17, -0.39), quad.V(0.88, -0.47), quad.V(0.18, 0.085).Mul(size), size, t.Leaf)
	for _, layer := range [...]struct {
		inset  float32
		colour quad.Colour
	}{{0, t.Food.Mix(t.Rim, 0.6)}, {max(1.2, size*0.05), t.Food}} {
		b.Disc(offset(-0.08, 0.06), size*0.35-layer.inset, layer.colour)
		b.Disc(offset(0.08, 0.06), size*0.35-layer.inset, layer.colour)
	}
	b.Line(offset(-0.22, 0), offset(-0.15, -0.1), size*0.05, t.Food.Mix(t.Eye, 0.7))
}

func (p *Painter) wings(at quad.Vec, size float32) {
	for _, side := range [...]float32{-1, 1} {
		along := quad.V(side, -0.5+0.35*p.wave(2.5)).Unit()
		middle, half := at.Add(along.Mul(size*0.46)), quad.V(0.3, 0.16).Mul(size)
		p.Batch.Turned(middle, along, half.Add(quad.V(1, 1)), size, p.Theme.Pupil.Fade(0.6))
		p.Batch.Turned(middle, along, half, size, p.Theme.Eye)
	}
}

// pairRing marks a food as a portal, with a number if there are several pairs.
func (p *Painter) pairRing(at quad.Vec, size float32, pair int, numbered bool) {
	colour := p.Theme.Portals[(pair-1)%len(p.Theme.Portals)]
	p.Batch.Ring(at, size*0.6, max(1, size*0.1), colour)
	if numbered {
		p.badge(at.Add(quad.V(0.55, 0.5).Mul(size)), size*0.28, pair, colour)
	}
}

// badge is a number on a disc.
func (p *Painter) badge(at quad.Vec, radius float32, number int, c quad.Colour) {
	radius = floor(max(radius, 6))
	p.Batch.Disc(at, radius, c)
	p.Batch.Centred(strconv.Itoa(number%100), at, quad.Font{Size: radius * 1.45, Bold: true}, p.Theme.On(c))
}

func (p *Painter) toadstool(at quad.Vec, size float32) {
	b, t := p.Batch, &p.Theme
	offset := func(x, y float32) quad.Vec { return at.Add(quad.V(x, y).Mul(size)) }
	b.Cone(offset(0, 0), offset(0, 0.3), size*0.15, size*0.18, t.Poison.Mix(t.Rim, 0.5))
	b.Cone(offset(0, 0), offset(0, 0.3), size*0.1, size*0.13, t.Eye)
	for _, side := range [...]float32{-0.28, 0.28} {
		b.Cone(offset(0, -0.17), offset(side, -0.04), size*0.28, size*0.17, t.Poison)
	}
	p.cross(offset(0, -0.16), size*0.11, max(0.5, size*0.045), t.On(t.Poison))
}

// beetle is the bonus. The dots round it go out as its time runs down.
func (p *Painter) beetle(at quad.Vec, size float32, item sim.Item) {
	b, t := p.Batch, &p.Theme
	offset := func(x, y float32) quad.Vec { return at.Add(quad.V(x, y).Mul(size)) }
	const dots = 12
	for i := 0; i*item.Span < dots*item.Life; i++ {
		b.Disc(at.Add(spoke(float32(i)/dots-0.25).Mul(size*0.72)), max(0.8, size*0.06), t.Ink)
	}
	for _, y := range [...]float32{-0.12, 0.08, 0.28} {
		kick := 0.04 * p.wave(2)
		b.Line(offset(-0.42, y*1.3+kick), offset(0.42, y*1.3-kick), max(0.5, size*0.035), t.Ink)
	}
	b.Disc(offset(0, -0.28), size*0.17, t.Ink)
	b.Line(offset(0, 0.02), offset(0, 0.12), size*0.32, t.Ink)
	b.Line(offset(0, 0.02), offset(0, 0.12), size*0.27, t.Gold)
	b.Line(offset(0, -0.22), offset(0, 0.37), max(0.5, size*0.025), t.On(t.Gold))
	for _, x := range [...]float32{-0.14, 0.14} {
		b.Disc(offset(x, 0.07), size*0.06, t.On(t.Gold))
	}
}
