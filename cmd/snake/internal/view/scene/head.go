package scene

import (
	"time"

	"snake/gfx/quad"
	"snake/sim"
)

const (
	headRadius = 0.47
	snout      = 0.025 // with the radius, just short of the next cell
	blinkEvery = 3700 * time.Millisecond
	blinkTime  = 130 * time.Millisecond
	flickEvery = 2900 * time.Millisecond
	flickTime  = 360 * time.Millisecond
)

// face is the expression of a head.
type face struct {
	along, gaze quad.Vec
	gape        float32 // how far the mouth is open, from 0 to 1
	tongue      float32
	blinks      bool
	dead        bool
}

func (p *Painter) faceOf(m *Moment, s *skin, seat sim.Seat) face {
	// Leaning into a turn that is not yet made shows it on the very next frame.
	f := face{along: s.course(s.head).Add(direction(m.Facing[seat]).Unit().Mul(1.4)).Unit()}
	if cause := s.snake.Crash().Cause; cause != sim.NoCause {
		return face{along: direction(s.snake.Heading()).Unit(), dead: true}
	}
	f.gaze = f.along
	if toFood, ok := nearestFood(m, seat, s.at(s.head)); ok {
		f.gaze = toFood.Unit()
		ahead := f.gaze.X*f.along.X + f.gaze.Y*f.along.Y
		if gape := clamp((3.2-toFood.Len())/1.5) * clamp(toFood.Len()*2.5); ahead > 0.5 && gape > 0.25 {
			f.gape = gape
		}
	}
	now := p.now + time.Duration(seat)*610*time.Millisecond
	f.blinks = p.now > 0 && now%blinkEvery > blinkEvery-blinkTime
	if flick := now%flickEvery - (flickEvery - flickTime); p.now > 0 && flick > 0 && f.gape == 0 {
		f.tongue = spoke(float32(flick) / float32(flickTime) / 2).Y
	}
	return f
}

// nearestFood counts the food that the rules have eaten but the picture has not.
func nearestFood(m *Moment, seat sim.Seat, head quad.Vec) (to quad.Vec, ok bool) {
	consider := func(item sim.Item) {
		d := centre(item.Cell, m.Game.Rules().Girth).Sub(head)
		if !item.Harmful() && (!ok || d.Len() < to.Len()) {
			to, ok = d, true
		}
	}
	for _, item := range m.Game.Items() {
		consider(item)
	}
	for _, e := range m.Game.Events() {
		if e.Kind == sim.Ate && e.Seat == seat && m.Phase < 1 {
			consider(e.Item)
		}
	}
	return to, ok
}

// heads appends where the head is drawn: on both sides of an edge that it is crossing.
func (p *Painter) heads(s *skin, places []quad.Vec) []quad.Vec {
	crossing := s.head > 0 && s.jumps(0)
	if crossing {
		places = append(places, p.view.At(s.leaving(0, s.head)))
	}
	if !crossing || !s.burrows(0) {
		places = append(places, p.view.At(s.at(s.head)))
	}
	return places
}

func (p *Painter) plainHead(s *skin, f *face, at quad.Vec) {
	p.Batch.Disc(at, max(1.5, s.scale*0.6), s.fill)
	p.Batch.Disc(at.Add(f.along.Mul(s.scale*0.2)), max(0.8, s.scale*0.25), p.Theme.On(s.fill))
}

func (p *Painter) headRim(s *skin, f *face, at quad.Vec) {
	if f.tongue > 0 {
		root, fork := at.Add(f.along.Mul(s.scale*0.4)), at.Add(f.along.Mul(s.scale*(0.4+0.3*f.tongue)))
		p.Batch.Line(root, fork, s.scale*0.04, p.Theme.Food)
		for _, side := range [...]float32{-0.7, 0.7} {
			p.Batch.Line(fork, fork.Add(f.along.Add(f.along.Side().Mul(side)).Mul(s.scale*0.11)), s.scale*0.03, p.Theme.Food)
		}
	}
	p.skull(s, f, at, 0, s.rim)
}

func (p *Painter) skull(s *skin, f *face, at quad.Vec, inset float32, c quad.Colour) {
	p.Batch.Line(at.Sub(f.along.Mul(s.scale*0.12)), at.Add(f.along.Mul(s.scale*snout)), s.scale*(headRadius+0.05*f.gape)-inset, c)
	for _, side := range [...]float32{-1, 1} {
		p.Batch.Disc(eyeAt(s, f, at, side), s.scale*0.29-inset, c)
	}
}

func eyeAt(s *skin, f *face, head quad.Vec, side float32) quad.Vec {
	return head.Add(f.along.Mul(-0.14 - 0.06*f.gape).Add(f.along.Side().Mul(side * 0.26)).Mul(s.scale))
}

func (p *Painter) head(s *skin, f *face, at quad.Vec) {
	b, size := p.Batch, s.scale
	p.skull(s, f, at, max(1, size*rimWidth), s.fill)
	across := f.along.Side()
	if f.gape > 0 {
		mouth := at.Add(f.along.Mul(size * 0.26))
		lips := p.Theme.Pupil
		if p.Theme.OneInk {
			lips = p.Theme.Eye
		}
		b.Turned(mouth, across, quad.V(0.16+0.14*f.gape, 0.19*f.gape).Mul(size), size, lips)
		b.Disc(mouth.Add(f.along.Mul(size*0.04)), size*0.11*f.gape, p.Theme.Food)
	}
	for _, side := range [...]float32{-1, 1} {
		if f.gape == 0 {
			b.Disc(at.Add(f.along.Mul(0.31).Add(across.Mul(side*0.11)).Mul(size)), size*0.035, s.rim)
		}
		p.eye(s, f, eyeAt(s, f, at, side))
	}
}

func (p *Painter) eye(s *skin, f *face, at quad.Vec) {
	b, size := p.Batch, s.scale
	if f.blinks {
		lid := f.along.Side().Mul(size * 0.11)
		b.Line(at.Add(lid), at.Sub(lid), size*0.04, p.Theme.On(s.fill))
		return
	}
	b.Disc(at, size*0.19, p.Theme.Eye)
	if f.dead {
		p.cross(at, size*0.085, size*0.035, p.Theme.Pupil)
		return
	}
	b.Disc(at.Add(f.gaze.Mul(size*0.07)), size*0.105, p.Theme.Pupil)
}

func (p *Painter) cross(at quad.Vec, reach, radius float32, c quad.Colour) {
	for _, arm := range [...]quad.Vec{{X: reach, Y: reach}, {X: reach, Y: -reach}} {
		p.Batch.Line(at.Add(arm), at.Sub(arm), radius, c)
	}
}
