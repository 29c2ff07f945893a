package arenascene

import (
	"math"
	"time"

	"snake/cmd/snake/internal/view/art"
	"snake/gfx/quad"
	"snake/sim/arena"
)

const (
	biteTime   = 160 * time.Millisecond
	sparkTime  = 600 * time.Millisecond
	corpseTime = 650 * time.Millisecond
	shakeTime  = 300 * time.Millisecond
)

// effects are what the picture adds to the rules. Each kind is a ring, in which the newest replaces the oldest.
type effects struct {
	now, sinceStep  time.Duration
	chewing, shaken time.Duration // until then

	drawn                           [96]bite
	fallen                          [12]corpse
	flying                          [192]spark
	nextBite, nextCorpse, nextSpark int
}

type bite struct {
	arena.Bite
	until time.Duration
}

type corpse struct {
	seat  arena.Seat
	until time.Duration
}

type spark struct {
	at, speed quad.Vec
	until     time.Duration
}

// left runs from 1 to 0 over the life of an effect.
func (e *effects) left(until, life time.Duration) float32 {
	return art.Clamp(float32(until-e.now) / float32(life))
}

// Busy reports whether an effect is still moving.
func (e *effects) Busy() bool { return e.sinceStep < corpseTime }

// Note starts the effects of the step just made, for what is in view.
func (e *effects) Note(game *arena.Game) {
	followed := game.Followed()
	e.sinceStep = 0
	for _, b := range game.Bites() {
		if followed.Head().Within(followed.View(), b.Pellet.At) {
			e.drawn[e.nextBite%len(e.drawn)] = bite{b, e.now + biteTime}
			e.nextBite++
		}
		if b.By == followed.Seat() {
			e.chewing = e.now + biteTime
		}
	}
	for _, seat := range game.Fallen() {
		if s := game.Snake(seat); followed.Head().Within(followed.View()+s.Length(), s.Head()) {
			e.burst(s)
			if s == followed || s.Death().By == followed.Seat() {
				e.shaken = e.now + shakeTime
			}
		}
	}
	if followed.Boosting() {
		side := art.Scatter(game.Move(), 0, 1)*2 - 1
		along := direction(followed.Angle())
		e.spark(vec(followed.Head()).Add(along.Side().Mul(side*1.6*float32(followed.Radius()))), along.Side().Mul(side*2).Sub(along).Mul(50*arena.Pace))
	}
}

func (e *effects) burst(s *arena.Snake) {
	const count = 22
	e.fallen[e.nextCorpse%len(e.fallen)] = corpse{s.Seat(), e.now + corpseTime}
	e.nextCorpse++
	for i := range count {
		e.spark(vec(s.Head()), art.Spoke(float32(i)/count).Mul(float32(s.Radius()+10*arena.Pace)*(3+6*art.Scatter(i, int(s.Seat()), 2))))
	}
}

func (e *effects) spark(at, speed quad.Vec) {
	e.flying[e.nextSpark%len(e.flying)] = spark{at, speed, e.now + sparkTime}
	e.nextSpark++
}

func (e *effects) shake() quad.Vec {
	left := e.left(e.shaken, shakeTime)
	return art.Spoke(4 * left).Mul(6 * arena.Pace * left)
}

func (sc *Scene) sparks() {
	p := &sc.pen
	for _, s := range sc.flying {
		if left := sc.left(s.until, sparkTime); left > 0 && !p.Calm {
			at := p.at(s.at.Add(s.speed.Mul((1 - left*left) / 2)))
			p.Batch.Line(at, at.Sub(s.speed.Mul(0.07*left*p.scale)), 2.6*p.Unit*left, p.Theme.Gold.Mix(p.Theme.Ink, 0.3*left))
		}
	}
}

// corpses flash, and then burn away from the head, leaving their pellets.
func (sc *Scene) corpses(m *Moment) {
	const flash = 0.25
	p := &sc.pen
	for _, c := range sc.fallen {
		s, gone := m.Game.Snake(c.seat), 1-sc.left(c.until, corpseTime)
		if gone == 1 || s.Alive() {
			continue
		}
		pale := p.coatOf(m.Game, c.seat)
		pale.fill = pale.fill.Mix(p.Theme.Eye, 0.7*min(1, gone/flash))
		p.trace(spineOf(s, 1), float32(s.Length())*0.95*max(0, gone-flash)/(1-flash))
		p.body(pale)
		if gone < flash {
			p.face(pale, direction(s.Angle()), quad.Vec{}, 0, true)
		}
		if !p.Calm {
			reach := float32(s.Radius()+12*arena.Pace) * p.scale * (0.5 + 3*gone*(2-gone))
			p.Batch.Ring(p.at(vec(s.Head())), reach, 5*p.Unit*(1-gone)+0.5, p.Theme.Gold.Fade(1-gone))
		}
	}
}

// bites are the pellets on their way into a mouth.
func (sc *Scene) bites(m *Moment) {
	p := &sc.pen
	for _, b := range sc.drawn {
		if left := sc.left(b.until, biteTime); left > 0 {
			mouth := spineOf(m.Game.Snake(b.By), m.Phase).at(0)
			p.pellet(p.at(mouth.Toward(vec(b.Pellet.At), left*(2-left))), p.pelletRadius(b.Pellet)*(0.4+0.6*left), p.pelletColour(m.Game, b.Pellet), 1)
		}
	}
}

func (sc *Scene) pellets(m *Moment) {
	const growSteps, fadeSteps = 14, 5 * arena.StepsPerSecond
	p := &sc.pen
	around := arena.Point{X: int32(p.camera.X), Y: int32(p.camera.Y)}
	// After the last step its pellets still have to grow.
	now, seconds := float32(m.Game.Move())+float32(sc.sinceStep/arena.StepTime), float32((sc.now % time.Hour).Seconds())
	for pellet := range m.Game.Pellets(around, int(sc.view)+20*arena.Pace) {
		at, radius, age := p.at(vec(pellet.At)), p.pelletRadius(pellet), now-float32(pellet.Born)
		if !p.shows(at, 2*radius) {
			continue
		}
		if !p.Calm {
			sway := art.Spoke(0.4*seconds + art.Scatter(int(pellet.At.X), int(pellet.At.Y), 0))
			at, radius = at.Add(sway.Mul(1.5*arena.Pace*p.scale)), radius*(1+0.1*sway.X)*art.Clamp(age/growSteps+0.2)
		}
		p.pellet(at, radius, p.pelletColour(m.Game, pellet), 0.3+0.7*art.Clamp((arena.PelletLife-age)/fadeSteps))
	}
}

func (p *pen) pelletRadius(pellet arena.Pellet) float32 {
	return max(2, min(17, 3+1.8*float32(math.Sqrt(float64(pellet.Mass))))*arena.Pace*p.scale)
}

func (p *pen) pelletColour(game *arena.Game, pellet arena.Pellet) quad.Colour {
	if pellet.From == arena.Wild {
		return p.wildColour(int(pellet.At.X ^ pellet.At.Y))
	}
	return ColourOf(p.Theme, game, arena.Seat(pellet.From))
}

func (p *pen) wildColour(number int) quad.Colour {
	hues := [...]uint32{0xff4d79, 0xffb020, 0x2fb8ff, 0xb56bff, 0x19d89a, 0xff6fd8}
	return quad.RGB(hues[uint(number)%uint(len(hues))])
}

// pellet glows on a dark ground. On a light one it needs an outline as well.
func (p *pen) pellet(at quad.Vec, radius float32, c quad.Colour, strength float32) {
	b, t := p.Batch, p.Theme
	if t.Dotted {
		b.Disc(at, radius, t.Food.Fade(strength))
		return
	}
	b.Soft(quad.Around(at, 2.7*radius, 2.7*radius), 2*radius, 1.7*radius, c.Fade(0.55*strength))
	if onLightGround(t) {
		b.Disc(at, radius+1, c.Mix(t.Rim, 0.65).Fade(strength))
	}
	b.Disc(at, radius, c.Fade(strength))
	b.Disc(at.Sub(quad.V(radius, radius).Mul(0.2)), radius*0.45, c.Mix(t.Eye, 0.75).Fade(strength))
}
