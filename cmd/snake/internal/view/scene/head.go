package scene

import (
	"time"

	"snake/cmd/snake/internal/view/art"
	"snake/cmd/snake/internal/view/outfit"
	"snake/gfx/quad"
	"snake/sim"
)

const (
	// A head is broad behind and narrow in front, where it stops just short of the next cell.
	jawRadius  = 0.56
	headRadius = 0.385
	snout      = 0.11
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
	fright      float32 // of what is just ahead, from 0 to 1
	blinks      bool
	dead        bool
}

func (p *Painter) faceOf(m *Moment, s *skin) face {
	seat := s.seat
	if !s.snake.Alive() {
		return face{along: art.Direction(s.snake.Heading()).Unit(), dead: true}
	}
	// Leaning into a turn that is not yet made shows it on the very next frame.
	along := s.course(s.head).Add(art.Direction(m.Facing[seat]).Unit().Mul(1.4)).Unit()
	f := face{along: along, gaze: along}
	if toFood, ok := nearestFood(m, seat, s.at(s.head)); ok {
		f.gaze = toFood.Unit()
		ahead := f.gaze.Dot(f.along)
		if gape := art.Clamp((3.2-toFood.Len())/1.5) * art.Clamp(toFood.Len()*2.5); ahead > 0.5 && gape > 0.25 {
			f.gape = gape
		}
	}
	f.fright = fright(m, seat)
	if f.fright > 0 {
		f.gaze, f.gape = f.along, 0
		return f
	}
	now := p.now + time.Duration(seat)*610*time.Millisecond
	f.blinks = p.now > 0 && now%blinkEvery > blinkEvery-blinkTime
	if flick := now%flickEvery - (flickEvery - flickTime); p.now > 0 && flick > 0 && f.gape == 0 {
		f.tongue = art.Spoke(float32(flick) / float32(flickTime) / 2).Y
	}
	return f
}

// fright rises from 0 to 1 as a head comes within two cells of what would kill it.
func fright(m *Moment, seat sim.Seat) float32 {
	s, board, girth := m.Game.Snake(seat), m.Game.Board(), m.Game.Rules().Girth
	at, safe := s.Head(), m.Game.Traits().Forgiving || m.Game.Rules().Puzzle
	for moves := 1; moves <= 2*girth && !safe && m.Game.Status() == sim.Playing; moves++ {
		var open bool
		at, open = board.Next(at, m.Facing[seat])
		if !open || board.At(at) == sim.BodyTile && at != s.Tail() {
			return art.Clamp(2.2 - (float32(moves)+1-min(1, m.Phase))/float32(girth))
		}
	}
	return 0
}

// nearestFood is the way from a head to the nearest food. That includes one which is eaten but still drawn.
func nearestFood(m *Moment, seat sim.Seat, head quad.Vec) (to quad.Vec, ok bool) {
	consider := func(item sim.Item) {
		d := centre(item.Cell, m.Game.Rules().Girth).Sub(head)
		if item.Tempting() && (!ok || d.Len() < to.Len()) {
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

// headPlace is where a head is drawn, and how large: less as it goes down a hole.
type headPlace struct {
	at   quad.Vec
	size float32
}

// heads appends where the head is drawn: on both sides of an edge or a portal that it is crossing.
func (p *Painter) heads(s *skin, places []headPlace) []headPlace {
	here := headPlace{p.view.At(s.arriving(0, s.head)), 1}
	if s.girth > 1 {
		here.at = p.view.At(s.at(s.head))
	}
	if s.head <= 0 || !s.jumps(0) {
		return append(places, here)
	}
	before, link := headPlace{p.view.At(s.leaving(0, s.head)), 1}, s.snake.Segment(0)
	if s.burrows(0) {
		return append(places, before)
	}
	if s.board.At(s.behind(0).Cell.Step(link.Heading)) == sim.PortalTile {
		before.size, here.size = 0.6+0.4*s.head, 1-0.4*s.head
	}
	return append(places, before, here)
}

func (p *Painter) plainHead(s *skin, f *face, at quad.Vec) {
	p.Batch.Disc(at, max(1.5, s.scale*0.6), s.fill)
	p.Batch.Disc(at.Add(f.along.Mul(s.scale*0.2)), max(0.8, s.scale*0.25), p.Theme.On(s.fill))
}

func (p *Painter) headRim(s *skin, f *face, at quad.Vec) {
	if tongue := p.Theme.Markings; f.tongue > 0 {
		if !p.Theme.Dotted {
			tongue = quad.RGB(0xe0204a)
		}
		root, fork := at.Add(f.along.Mul(s.scale*0.4)), at.Add(f.along.Mul(s.scale*(0.4+0.35*f.tongue)))
		p.Batch.Line(root, fork, s.scale*0.04, tongue)
		for _, side := range [...]float32{-0.7, 0.7} {
			p.Batch.Line(fork, fork.Add(f.along.Add(f.along.Side().Mul(side)).Mul(s.scale*0.11)), s.scale*0.03, tongue)
		}
	}
	line := max(1, s.scale*rimWidth)
	p.skull(s, f, at.Add(quad.V(0, line/2)), -line/4, s.rim)
}

// skull paints the shape of a head, which fright or a crash squashes.
func (p *Painter) skull(s *skin, f *face, at quad.Vec, inset float32, c quad.Colour) {
	squash := f.fright
	if f.dead {
		squash = 1.3
	}
	jaw, nose := at.Sub(f.along.Mul(s.scale*0.2)), at.Add(f.along.Mul(s.scale*(snout-0.14*squash)))
	p.Batch.Cone(jaw, nose, s.scale*(jawRadius+0.04*squash)-inset, s.scale*(headRadius+0.08*(f.gape+squash))-inset, c)
}

func eyeAt(s *skin, f *face, head quad.Vec, side float32) quad.Vec {
	return head.Add(f.along.Mul(-0.1 - 0.1*(f.gape+f.fright)).Add(f.along.Side().Mul(side * 0.25)).Mul(s.scale))
}

func (p *Painter) head(s *skin, f *face, at quad.Vec) {
	b, size, across := p.Batch, s.scale, f.along.Side()
	features := outfit.Head{Batch: b, Theme: p.Theme, At: at, Along: f.along, Size: size, Fill: s.fill}
	features.Behind(s.rival)
	p.skull(s, f, at, max(1, size*rimWidth), s.fill)
	features.Over(s.rival)
	if p.Theme.Dotted { // a few dots have room for no more than eyes
		for _, side := range [...]float32{-1, 1} {
			eye := eyeAt(s, f, at, side*0.9)
			if f.dead {
				p.cross(eye, size*0.12, size*0.05, p.Theme.Eye)
			} else if !f.blinks {
				b.Disc(eye, size*(0.13+0.05*f.fright), p.Theme.Eye)
			}
		}
		return
	}
	if !f.dead { // a blaze between the eyes
		b.Wedge(at.Sub(f.along.Mul(size*0.62)), at.Sub(f.along.Mul(size*0.2)), size*0.17, s.fill.Mix(p.Theme.Markings, 0.9))
	}
	if f.gape > 0 {
		mouth := at.Add(f.along.Mul(size * 0.27))
		lips := p.Theme.Pupil
		b.Turned(mouth, across, quad.V(0.14+0.14*f.gape, 0.18*f.gape).Mul(size), size, lips)
		b.Disc(mouth.Add(f.along.Mul(size*0.05)), size*0.09*f.gape, lips.Mix(s.fill, 0.7))
	}
	for _, side := range [...]float32{-1, 1} {
		if f.gape == 0 && !f.dead {
			b.Disc(at.Add(f.along.Mul(0.3-0.1*f.fright).Add(across.Mul(side*0.1)).Mul(size)), size*0.035, s.rim)
		}
		p.eye(s, f, eyeAt(s, f, at, side))
	}
	if f.fright > 0 && !p.Calm { // drops of sweat fly off
		for _, side := range [...]float32{-1, 1} {
			out := across.Mul(side).Sub(f.along.Mul(0.3)).Mul(size)
			b.Cone(at.Add(out.Mul(0.66)), at.Add(out.Mul(0.66+0.22*f.fright)), size*0.02, size*0.08*f.fright, p.Theme.Ink)
		}
	}
}

func (p *Painter) eye(s *skin, f *face, at quad.Vec) {
	b, size := p.Batch, s.scale
	if f.blinks {
		lid := f.along.Side().Mul(size * 0.12)
		b.Line(at.Add(lid), at.Sub(lid), size*0.04, p.Theme.On(s.fill))
		return
	}
	white := size * (0.18 + 0.05*f.fright)
	b.Disc(at, white+max(0.7, size*0.04), s.rim)
	b.Disc(at, white, p.Theme.Eye)
	if f.dead {
		p.cross(at, size*0.085, size*0.035, p.Theme.Pupil)
		return
	}
	pupil := quad.V(0.115-0.06*f.fright, 0.075-0.02*f.fright).Mul(size)
	b.Turned(at.Add(f.gaze.Mul(size*0.06)), f.along, pupil, size, p.Theme.Pupil)
}

func (p *Painter) cross(at quad.Vec, reach, radius float32, c quad.Colour) {
	for _, arm := range [...]quad.Vec{{X: reach, Y: reach}, {X: reach, Y: -reach}} {
		p.Batch.Line(at.Add(arm), at.Sub(arm), radius, c)
	}
}
