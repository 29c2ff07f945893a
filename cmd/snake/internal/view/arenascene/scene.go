// Package arenascene describes the arena as quads: only what is in view, over one copy of repeating ground.
package arenascene

import (
	"cmp"
	"slices"
	"time"

	"snake/cmd/snake/internal/view/art"
	"snake/cmd/snake/internal/view/scene"
	"snake/gfx/quad"
	"snake/sim/arena"
)

// Moment is an arena as it looks at one instant.
type Moment struct {
	Game  *arena.Game
	Phase float32 // how much of the last step has been shown
	Area  quad.Rect
	Plain bool // the ground has no pattern
	// Aim is where the player has asked to go, which the eyes show before the snake can turn. It is zero if nobody steers.
	Aim quad.Vec
}

// Scene follows one snake of a game. It keeps the camera and the effects from frame to frame.
type Scene struct {
	view   float32  // how far the camera sees, which trails that of the snake
	lag    quad.Vec // of the camera behind the head
	last   quad.Vec // where the camera was
	scroll quad.Vec // of the ground, in pixels
	effects

	pen pen
}

// pen is one frame's way from the field to the window.
type pen struct {
	*scene.Painter
	area   quad.Rect
	camera quad.Vec
	scale  float32
	joints []joint
}

func vec(p arena.Point) quad.Vec { return quad.V(float32(p.X), float32(p.Y)) }

func direction(a arena.Angle) quad.Vec { return art.Spoke(float32(a) / arena.FullTurn) }

func (p *pen) at(place quad.Vec) quad.Vec {
	return p.area.Centre().Add(place.Sub(p.camera).Mul(p.scale))
}

func (p *pen) shows(pixel quad.Vec, reach float32) bool { return p.area.Inset(-reach).Contains(pixel) }

// Advance moves the camera and the effects on.
func (sc *Scene) Advance(game *arena.Game, elapsed time.Duration) {
	const lagSteps = 5
	followed, seconds := game.Followed(), float32(elapsed.Seconds())
	var behind quad.Vec
	if followed.Alive() {
		behind = direction(followed.Angle()).Mul(float32(lagSteps * followed.Speed()))
	}
	sc.lag = sc.lag.Toward(behind, min(1, 5*seconds))
	if sc.view > 0 {
		sc.view += (float32(followed.View()) - sc.view) * min(1, seconds)
	}
	sc.now += elapsed
	sc.sinceStep += elapsed
}

// HeadAt is where the followed head was last painted.
func (sc *Scene) HeadAt() quad.Vec { return sc.pen.area.Centre().Add(sc.lag.Mul(sc.pen.scale)) }

// Paint describes the arena in a painter's look.
func (sc *Scene) Paint(painter *scene.Painter, m *Moment) {
	sc.aim(painter, m)
	p, b := &sc.pen, painter.Batch
	p.Ground(m.Area, sc.scroll)
	if m.Plain {
		b.Fill(m.Area, p.Theme.Field)
	}
	b.Pane = quad.Pane{From: len(b.Quads), Area: m.Area, Origin: m.Area.Min()}
	if p.Theme.Dotted && p.Unit >= 1 { // In a smaller window a head would be a few dots.
		b.Pane.Grain = max(3, art.Floor(3*p.Unit))
	}
	p.rim(m.Game)
	sc.pellets(m)
	sc.bites(m)
	sc.corpses(m)
	followed := m.Game.Followed()
	for _, seat := range slices.Backward(m.Game.Ranking()) {
		if s := m.Game.Snake(seat); s != followed {
			sc.snake(m, s)
		}
	}
	if followed.Alive() {
		sc.snake(m, followed)
	}
	sc.sparks()
	p.names(m)
	b.Pane.To = len(b.Quads)
}

// aim places the camera. The corners of the area are as far as the snake can see, so no window sees more than another.
func (sc *Scene) aim(painter *scene.Painter, m *Moment) {
	const leastReach = 430 // units, so that a small picture is a close-up
	p, followed := &sc.pen, m.Game.Followed()
	sc.view = cmp.Or(sc.view, float32(followed.View()))
	p.Painter, p.area = painter, m.Area
	p.scale = max(quad.V(m.Area.W, m.Area.H).Len()/2, leastReach*p.Unit) / sc.view
	p.camera = spineOf(followed, m.Phase).at(0)
	if !p.Calm {
		p.camera = p.camera.Sub(sc.lag).Add(sc.shake())
	}
	// The ground keeps its size, so it moves by steps and not from an origin.
	sc.scroll, sc.last = sc.scroll.Sub(p.camera.Sub(sc.last).Mul(p.scale)), p.camera
}

// rim darkens what lies beyond it, behind a bright line.
func (p *pen) rim(game *arena.Game) {
	const tile, line = 8, 9 * arena.Pace
	middle, radius := p.at(quad.Vec{}), float32(game.Radius())*p.scale
	// Only the tiles that reach the rim are covered, since software pays for every pixel.
	for i := range tile * tile {
		w, h := p.area.W/tile, p.area.H/tile
		r := quad.R(p.area.X+float32(i%tile)*w, p.area.Y+float32(i/tile)*h, w, h)
		beyond, slack := r.Centre().Sub(middle).Len()-radius, quad.V(w, h).Len()/2+1
		if beyond > -slack && beyond < slack+line*p.scale {
			p.Batch.Veil(r, middle, radius, 1, p.danger())
		}
		if beyond > -slack {
			p.Batch.Veil(r, middle, radius+line*p.scale, 1, p.Theme.Fog.Mix(p.danger(), 0.25))
		}
	}
}

func (p *pen) danger() quad.Colour {
	if p.Theme.Dotted {
		return p.Theme.Ink
	}
	return quad.RGB(0xff3355)
}

// names label the rivals' heads, and mark the leader's with a crown.
func (p *pen) names(m *Moment) {
	font := quad.Font{Size: art.Floor(max(9, 12*p.Unit)), Bold: true}
	for _, seat := range m.Game.Ranking() {
		s := m.Game.Snake(seat)
		at, radius := p.at(spineOf(s, m.Phase).at(0)), float32(s.Radius())*p.scale
		if !p.shows(at, 0) {
			continue
		}
		// A name stands on the side that the body does not trail to.
		lift := radius*1.4 + font.Size*0.8
		if direction(s.Angle()).Y > 0.5 {
			lift = -lift
		}
		if s.Rank() == 1 && lift > 0 {
			lift += 17 * p.Unit
		}
		if !isPlayer(m.Game, seat) {
			p.Batch.Centred(m.Game.Name(seat), at.Sub(quad.V(0, lift)), font, p.Theme.Ink)
		}
		if s.Rank() == 1 {
			p.crown(at.Sub(quad.V(0, radius*1.3+2*p.Unit)), 9*p.Unit)
		}
	}
}

func (p *pen) crown(foot quad.Vec, size float32) {
	for pass, c := range [...]quad.Colour{p.Theme.Rim, p.Theme.Gold} {
		grow := float32(1-pass) * 1.5
		for _, x := range [...]float32{-1, 0, 1} {
			p.Batch.Cone(foot.Add(quad.V(x*size*0.5, -size*0.3)), foot.Add(quad.V(x*size*0.9, -size*1.3)), size*0.4+grow, size*0.14+grow, c)
		}
	}
}

func isPlayer(game *arena.Game, seat arena.Seat) bool { return int(seat) < game.Setup().Players }

// Map paints the whole field into a circle: the larger snakes as dots, and the followed one as a ring.
func Map(p *scene.Painter, game *arena.Game, at quad.Vec, radius float32) {
	const shown = 40
	t, b := p.Theme, p.Batch
	b.Disc(at, radius, t.Surround)
	b.Ring(at, radius, max(1, p.Unit), t.OnSurround)
	scale := (radius - 3*p.Unit) / float32(max(1, game.Radius()))
	for _, seat := range slices.Backward(game.Ranking()[:min(shown, len(game.Ranking()))]) {
		size, ink := float32(1.2), t.OnSurround.Fade(0.55)
		if game.Snake(seat).Rank() == 1 {
			size, ink = 2.8, t.Gold
		}
		b.Disc(at.Add(vec(game.Snake(seat).Head()).Mul(scale)), size*p.Unit, ink)
	}
	own := at.Add(vec(game.Followed().Head()).Mul(scale))
	b.Disc(own, 4.6*p.Unit, t.OnSurround)
	b.Disc(own, 3.2*p.Unit, t.Snakes[0])
}
