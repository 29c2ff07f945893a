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
	if look := LookOf(g, item.Kind); look.paint != nil {
		look.paint(p, at, size, item)
		return
	}
	for twist := range g.Rules().Twists.Each() {
		if under := TwistRow(twist).underFood; under != nil {
			under(p, at, size)
		}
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
