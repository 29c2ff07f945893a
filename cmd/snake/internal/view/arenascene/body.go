package arenascene

import (
	"cmp"
	"math"
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"snake/cmd/snake/internal/display"
	"snake/cmd/snake/internal/view/art"
	"snake/cmd/snake/internal/view/outfit"
	"snake/cmd/snake/internal/view/scene"
	"snake/cmd/snake/internal/view/theme"
	"snake/gfx/quad"
	"snake/sim/arena"
)

// spine is the middle line of a body, as it lies part of the way through a step.
type spine struct {
	*arena.Snake
	behind float32 // how far the picture trails the rules
}

func spineOf(s *arena.Snake, phase float32) spine {
	if !s.Alive() {
		return spine{s, 0}
	}
	return spine{s, (1 - min(1, phase)) * float32(s.Speed())}
}

// at is the place that lies so far back from the head.
func (s spine) at(back float32) quad.Vec {
	back += s.behind - float32(s.Neck())
	if back < 0 {
		return vec(s.Point(0)).Toward(vec(s.Head()), -back/float32(s.Neck()))
	}
	i := min(int(back/arena.Spacing), s.Points()-2)
	return vec(s.Point(i)).Toward(vec(s.Point(i+1)), back/arena.Spacing-float32(i))
}

// joint is where two straight pieces of a body meet, in pixels.
type joint struct {
	at     quad.Vec
	radius float32
	back   float32 // from the head, in pixels
}

// coat is how a snake is coloured.
type coat struct {
	fill, rim, ink quad.Colour
	halo           quad.Colour // round the rim; clear for none
	glow           float32     // how much wider than usual the halo is
	marking        display.Marking
}

// ColourOf is a seat's. No rival has the player's.
func ColourOf(t *theme.Theme, game *arena.Game, seat arena.Seat) quad.Colour {
	switch {
	case isPlayer(game, seat):
		return t.Snakes[0]
	case t.Dotted:
		return t.Field.Mix(t.Ink, 0.55)
	}
	return t.Snakes[1+int(seat)%(len(t.Snakes)-1)]
}

func (p *pen) playersCoat() coat {
	c := coat{fill: p.Theme.Snakes[0], rim: p.Theme.Snakes[0].Mix(p.Theme.Rim, 0.8), halo: p.Theme.Eye}
	c.marking, c.ink = p.Marking()
	return c
}

func (p *pen) rivalsCoat(fill quad.Colour, number int) coat {
	markings := [...]display.Marking{
		display.Bands, display.Spots, display.Chevrons, display.Rings, display.Dashes, display.Pairs, display.Tiger, display.Checks,
	}
	return coat{fill: fill, rim: fill.Mix(p.Theme.Rim, 0.8), ink: fill.Mix(p.Theme.On(fill), 0.4), marking: markings[number%len(markings)]}
}

func (p *pen) coatOf(game *arena.Game, seat arena.Seat) coat {
	if isPlayer(game, seat) {
		return p.playersCoat()
	}
	return p.rivalsCoat(ColourOf(p.Theme, game, seat), int(seat))
}

func (sc *Scene) snake(m *Moment, s *arena.Snake) {
	p, line := &sc.pen, spineOf(s, m.Phase)
	head, radius := p.at(line.at(0)), float32(s.Radius())*p.scale
	if !p.shows(head, float32(s.Length())*p.scale+2*radius) {
		return
	}
	c := p.coatOf(m.Game, s.Seat())
	if s.Boosting() {
		c = sc.boosted(c)
	}
	p.trace(line, 0)
	p.Batch.Disc(head.Sub(direction(s.Angle()).Mul(radius*0.2)), radius*1.25+p.haloWidth(), c.halo)
	p.body(c)
	if !p.shows(head, 3*radius) {
		return
	}
	along, gaze, gape := direction(s.Angle()), direction(s.Steer().Towards), float32(0)
	if s == m.Game.Followed() {
		gaze, gape = cmp.Or(m.Aim, gaze), sc.left(sc.chewing, biteTime)
	}
	p.face(c, along, gaze, gape, false)
	if s == m.Game.Followed() && m.Aim != (quad.Vec{}) {
		p.pointer(head.Add(m.Aim.Mul(radius*1.5+20*p.Unit)), m.Aim)
	}
}

// boosted lights a coat up. The light throbs, unless motion is reduced.
func (sc *Scene) boosted(c coat) coat {
	t, throb := sc.pen.Theme, float32(0.5)
	if !sc.pen.Calm {
		throb += 0.5 * art.Spoke(2.5*float32((sc.now%time.Minute).Seconds())).Y
	}
	c.halo, c.glow = t.Gold.Mix(t.Eye, 0.5*throb), 1+throb
	if onLightGround(t) && !t.Dotted {
		c.halo = quad.RGB(0xff5a1e).Mix(t.Gold, throb)
	}
	c.fill, c.ink = c.fill.Mix(t.Eye, 0.12+0.12*throb), t.Eye
	return c
}

func onLightGround(t *theme.Theme) bool { return t.Field.G > 110 }

// pointer is the small arrow that shows where the player is steering.
func (p *pen) pointer(at, along quad.Vec) {
	size := 6 * p.Unit
	for pass, c := range [...]quad.Colour{p.Theme.Rim, p.Theme.Eye} {
		for _, side := range [...]float32{-1, 1} {
			p.Batch.Line(at, at.Add(along.Side().Mul(side).Sub(along).Mul(size)), size*(0.45-0.2*float32(pass)), c)
		}
	}
}

// trace lists the joints of a body from some way back, with as few as keep its curves smooth.
func (p *pen) trace(s spine, from float32) {
	const mostSag = 0.3 // pixels
	length, radius := float32(s.Length()), float32(s.Radius())
	taper := min(length*0.6, 9*radius)
	jointAt := func(back float32) joint {
		return joint{p.at(s.at(back)), p.scale * radius * min(1, 0.3+0.7*(length-back)/taper), back * p.scale}
	}
	p.joints = append(p.joints[:0], jointAt(from))
	first := float32(s.Neck()) - s.behind
	kept, last := from, from
	for back := first; back < length-arena.Spacing/4; back += arena.Spacing {
		if back < from+arena.Spacing/4 {
			continue
		}
		start, end, middle := p.joints[len(p.joints)-1].at, p.at(s.at(back)), p.at(s.at((kept+back)/2))
		bends := start.Toward(end, 0.5).Sub(middle).Len() > mostSag
		narrows := kept < length-taper-arena.Spacing && back > length-taper
		if last > kept && (bends || narrows || back-kept > 8*arena.Spacing) {
			p.joints, kept = append(p.joints, jointAt(last)), last
		}
		last = back
	}
	if last > kept {
		p.joints = append(p.joints, jointAt(last))
	}
	p.joints = append(p.joints, jointAt(length))
}

// body paints the joints from the tail forwards. Each layer trails the one under it by two
// pieces, so a body that crosses itself keeps its outline.
func (p *pen) body(c coat) {
	const trail = 2
	radius, last := p.joints[0].radius, len(p.joints)-2
	line, gap := max(1.2, radius*0.11, p.Batch.Pane.Grain), radius*2.3
	mark, marked := art.Floor(p.joints[last+1].back/gap-0.4)*gap, last
	for front := last; front >= -2*trail; front-- {
		p.piece(front, p.haloWidth()*(1+c.glow), c.halo)
		p.piece(front+trail, 0, c.rim)
		p.piece(front+2*trail, -line, c.fill)
		filled := p.joints[min(front+2*trail, last+1)].back
		for ; mark > gap/2 && mark-radius >= filled; mark -= gap {
			for p.joints[marked].back > mark {
				marked--
			}
			p.mark(marked, mark, c)
		}
	}
}

func (p *pen) haloWidth() float32 { return max(1.5, 2*p.Unit, 1.5*p.Batch.Pane.Grain) }

// piece paints from one joint to the next. Its round ends are cut to what the bend needs, since software pays for every pixel.
func (p *pen) piece(i int, grow float32, c quad.Colour) {
	if i < 0 || i > len(p.joints)-2 || c.A == 0 {
		return
	}
	a, b := p.joints[i], p.joints[i+1]
	span := b.at.Sub(a.at)
	if !p.shows(a.at.Toward(b.at, 0.5), span.Len()/2+a.radius+grow) {
		return
	}
	before := len(p.Batch.Quads)
	p.Batch.Cone(a.at, b.at, a.radius+grow, max(0.5, b.radius+grow), c)
	if len(p.Batch.Quads) == before || i == 0 || i == len(p.joints)-2 {
		return
	}
	q, reach := &p.Batch.Quads[before], a.radius+grow+1
	overlap := func(other quad.Vec) float32 { return 1.5 + 1.2*reach*mgl32.Abs(other.Unit().Dot(q.Axis.Side())) }
	start := a.at.Sub(q.Centre).Dot(q.Axis) - overlap(a.at.Sub(p.joints[i-1].at))
	end := b.at.Sub(q.Centre).Dot(q.Axis) + overlap(p.joints[i+2].at.Sub(b.at))
	q.Part = quad.R(start, -reach, end-start, 2*reach)
}

func (p *pen) mark(piece int, back float32, c coat) {
	a, b := p.joints[piece], p.joints[piece+1]
	share := (back - a.back) / max(b.back-a.back, 1e-3)
	at, radius := a.at.Toward(b.at, share), a.radius+(b.radius-a.radius)*share
	if p.shows(at, radius) {
		outfit.Stamp{Batch: p.Batch, Theme: p.Theme, At: at, Along: a.at.Sub(b.at).Unit(), Radius: radius * 0.85, Ink: c.ink}.Mark(c.marking)
	}
}

// face paints the head on the first joint.
func (p *pen) face(c coat, along, gaze quad.Vec, gape float32, dead bool) {
	if gape < 0.3 {
		gape = 0
	}
	head := p.joints[0]
	eyes := scene.Awake
	if dead {
		eyes = scene.Dead
	}
	p.Face(head.at, along, gaze, head.radius, gape, c.fill, c.rim, eyes)
}

// Emblem pictures the arena without a game: the player's snake coiled round a rival, among pellets.
func Emblem(painter *scene.Painter, r quad.Rect, corner float32) {
	var room [28]joint
	p, side := pen{Painter: painter, area: r}, min(r.W, r.H)
	p.Batch.Box(r, corner, p.Theme.Field)
	for i := range 14 {
		inner := r.Inset(side * 0.1)
		at := inner.Min().Add(quad.V(inner.W*art.Scatter(i, 0, 3), inner.H*art.Scatter(i, 1, 3)))
		p.pellet(at, side*(0.022+0.018*art.Scatter(i, 2, 3)), p.wildColour(i), 1)
	}
	coil := func(c coat, joints int, orbit, radius, from, turns float32) {
		p.joints = room[:0]
		for i := range joints {
			share := float32(i) / float32(joints-1)
			at := r.Centre().Add(art.Spoke(from - share*turns).Mul(orbit * side))
			p.joints = append(p.joints, joint{at, radius * side * min(1, 2.4-2.1*share), share * turns * 2 * math.Pi * orbit * side})
		}
		p.body(c)
		p.face(c, art.Spoke(from+0.25), art.Spoke(from+0.4), 0, false)
	}
	coil(p.rivalsCoat(p.Theme.Snakes[1], 1), 10, 0.1, 0.05, 0.4, 0.5)
	coil(p.playersCoat(), len(room), 0.33, 0.085, 0.9, 0.82)
}
