package scene

import (
	"strconv"

	"snake/cmd/snake/internal/view/art"
	"snake/cmd/snake/internal/view/pieces"
	"snake/gfx/quad"
	"snake/sim"
)

func (p *Painter) items(m *Moment) {
	phase, girth := art.Clamp(m.Phase), m.Game.Rules().Girth
	if blocky(m.Game) {
		phase = 1
	}
	for _, mark := range m.Game.Marks() {
		p.item(m.Game, mark, centre(mark.Cell, girth), 1)
	}
	for _, item := range m.Game.Items() {
		p.item(m.Game, item, centre(item.From, girth).Toward(centre(item.Cell, girth), phase), 1)
	}
	// The rules have eaten these, but the mouth is still on its way.
	for _, e := range m.Game.Events() {
		if e.Kind == sim.Ate && e.Item.Kind != sim.BoxItem && phase < 1 && m.Game.Snake(e.Seat).Moved() {
			p.item(m.Game, e.Item, centre(e.Cell, girth).Toward(m.Head(e.Seat), phase*phase), 1-phase*phase*0.6)
		}
	}
}

func (p *Painter) item(g *sim.Game, item sim.Item, point quad.Vec, scale float32) {
	at := p.view.At(point)
	if !p.view.Shows(at) && !item.Crated {
		return
	}
	size := max(p.visibleSize(1.7), 4) * scale
	pen := p.pen(at, size)
	pen.Slid = at.Sub(p.view.At(centre(item.Cell, 1)))
	if paint := pieces.LookOf(g, item.Kind).Paint; paint != nil {
		paint(pen, item)
		return
	}
	p.food(g, item, at, size)
	for _, cover := range item.Covers() {
		if cover != sim.FoodItem {
			pieces.LookOf(g, cover).Paint(pen, item)
		}
	}
}

func (p *Painter) pen(at quad.Vec, size float32) pieces.Pen {
	return pieces.Pen{Batch: p.Batch, Theme: p.Theme, At: at, Size: size, Cell: p.view.Cell, Wave: p.wave(1.2), Flutter: p.wave(2.4)}
}

// alongBody lets each twist draw at every segment in view, before or after the snake is painted.
func (p *Painter) alongBody(m *Moment, seat sim.Seat, over bool) {
	g, s := m.Game, m.Game.Snake(seat)
	for twist := range g.Rules().Twists.Each() {
		row := pieces.TwistRow(twist)
		paint := row.UnderBody
		if over {
			paint = row.OverBody
		}
		for i := 1; paint != nil && m.presence(seat) == 1 && i < s.Len(); i++ {
			segment := s.Segment(i)
			at := p.view.Square(segment.Cell).Centre()
			if underHead := over && (segment.Cell == s.Head() || segment.Cell == s.Segment(1).Cell); !underHead && p.view.Shows(at) {
				paint(p.pen(at, p.view.Cell), pieces.Link{Segment: segment, Index: i, Length: s.Len(), Crossable: g.Crossable(seat, segment.Cell)})
			}
		}
	}
}

func (p *Painter) food(g *sim.Game, item sim.Item, at quad.Vec, size float32) {
	for twist := range g.Rules().Twists.Each() {
		if under := pieces.TwistRow(twist).UnderFood; under != nil {
			under(p.pen(at, size))
		}
	}
	if item.Pair > 0 {
		p.pairRing(at, size, item.Pair, g.Rules().Food > 1)
		size *= 0.8
	}
	if blocky(g) {
		p.Batch.Box(quad.Around(at, max(4, p.view.Cell), max(4, p.view.Cell)), p.Theme.Roundness, p.Theme.Food)
	} else {
		p.Food(at, size*(1+0.04*p.wave(1.2)))
	}
}

// Food paints the ordinary food, of a size in pixels.
func (p *Painter) Food(at quad.Vec, size float32) {
	p.dress.DrawFood(p.Batch, p.Theme, art.Pose{At: at, Size: size})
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
	radius = art.Floor(max(radius, 6))
	p.Batch.Disc(at, radius, c)
	p.Batch.Centred(strconv.Itoa(number%100), at, quad.Font{Size: radius * 1.45, Bold: true}, p.Theme.On(c))
}
