package scene

import (
	"strconv"
	"time"

	"snake/cmd/snake/internal/view/art"
	"snake/cmd/snake/internal/view/pieces"
	"snake/cmd/snake/internal/view/theme"
	"snake/gfx/quad"
	"snake/sim"
)

const (
	burstTime  = 450 * time.Millisecond
	popupTime  = 800 * time.Millisecond
	shakeTime  = 300 * time.Millisecond
	witherTime = 600 * time.Millisecond
	deathTime  = 1500 * time.Millisecond
	cheerTime  = 1400 * time.Millisecond
	bulgeCells = 16 // how far a swallowed food travels before it is gone
)

// FastestEffects is the most times faster than life that a game is shown with effects.
const FastestEffects = 4

// Effects remember the last few events, so that their traces can be worked out
// from the time alone. The zero value has none.
type Effects struct {
	now       time.Duration
	busyUntil time.Duration
	bursts    [16]burst
	bulges    [12]bulge
	count     int
	crashed   [sim.MaxSnakes]time.Duration // when each has withered away
	shaken    time.Duration                // when the shaking stops
	cheered   time.Duration                // when the confetti is gone
}

type burst struct {
	blast  bool
	start  time.Duration
	at     quad.Vec
	event  sim.EventKind
	sparks func(*theme.Board) quad.Colour
	points int
}

type bulge struct {
	seat sim.Seat
	move int
}

// Advance lets time pass.
func (e *Effects) Advance(elapsed time.Duration) { e.now += elapsed }

// Busy reports whether any effect is still moving.
func (e *Effects) Busy() bool { return e.now < e.busyUntil }

// Cheer throws confetti.
func (e *Effects) Cheer() {
	e.cheered = e.now + cheerTime
	e.busyUntil = max(e.busyUntil, e.cheered)
}

// Bump shakes the board a little.
func (e *Effects) Bump() {
	e.shaken = e.now + shakeTime/2
	e.busyUntil = max(e.busyUntil, e.shaken)
}

// Note takes in what happened on a game's last move.
func (e *Effects) Note(g *sim.Game) {
	for _, event := range g.Events() {
		look := pieces.LookOf(g, event.Item.Kind)
		b := burst{start: e.now, at: centre(event.Cell, g.Rules().Girth), event: event.Kind, sparks: look.Sparks}
		switch event.Kind {
		case sim.Ate:
			b.start, b.points = e.now+g.MoveTime()*2/3, event.Item.Points
			if rules := g.Rules(); rules.Snakes() > 1 && int(g.Snake(event.Seat).Owner()) >= rules.Players {
				b.points = 0 // A rival's points are no news.
			}
			if !look.Hard {
				e.bulges[e.count%len(e.bulges)] = bulge{event.Seat, g.Move()}
			}
		case sim.Acted:
			b.blast = event.Item.Life == 1 // its fuse has run out
		case sim.Crashed:
			e.crashed[event.Seat], e.busyUntil = e.now+witherTime, max(e.busyUntil, e.now+deathTime)
			if g.Status() == sim.Over && g.Snake(event.Seat).Crash().Cause != sim.OutOfTime {
				e.shaken = e.now + shakeTime
			}
		}
		e.bursts[e.count%len(e.bursts)] = b
		e.count++
		e.busyUntil = max(e.busyUntil, b.start+popupTime)
	}
}

// left is the share of a span of time that remains until it ends.
func (e *Effects) left(until, span time.Duration) float32 {
	return art.Clamp(float32(until-e.now) / float32(span))
}

func (e *Effects) withering(seat sim.Seat) float32 {
	if e == nil {
		return 0
	}
	return e.left(e.crashed[seat], witherTime)
}

// dying runs from 0 to 1 after a crash. It is 1 for a crash that was not shown.
func (e *Effects) dying(seat sim.Seat) float32 {
	if e == nil || e.crashed[seat] == 0 {
		return 1
	}
	return 1 - e.left(e.crashed[seat]-witherTime+deathTime, deathTime)
}

// shake is how far a crash has thrown the board, in units.
func (e *Effects) shake() quad.Vec {
	left := e.left(e.shaken, shakeTime)
	return quad.V(art.Sin(left*19), art.Sin(left*13)).Mul(4 * left)
}

// place is how far back a swallowed food is, and how large.
func (b bulge) place(m *Moment, girth int) (back, size float32) {
	if b.move == 0 {
		return 0, 0
	}
	back = 1.3 * (float32(m.Game.Move()-b.move) + m.Phase - 1)
	return back, 1 - back/float32(bulgeCells*girth)
}

func (p *Painter) sparks(e *Effects) {
	if e == nil {
		return
	}
	for i, b := range e.bursts[:min(e.count, len(e.bursts))] {
		at, age := p.view.At(b.at), e.now-b.start
		if age < 0 || age >= popupTime || !p.view.Shows(at) {
			continue
		}
		if age < burstTime && !p.Calm {
			p.burst(b, at, float32(i)*0.37, float32(age)/float32(burstTime))
		}
		if b.points > 0 {
			p.popup(b.points, at, float32(age)/float32(popupTime))
		}
	}
	if left := e.left(e.cheered, cheerTime); left > 0 && !p.Calm {
		p.scenery().Confetti(p.Theme, 1-left)
	}
}

func (p *Painter) burst(b burst, at quad.Vec, twist, progress float32) {
	size, colour := max(p.view.Cell, 14*p.Unit), p.Theme.Ink
	eased := 1 - (1-progress)*(1-progress)
	switch {
	case b.blast:
		p.Batch.Soft(quad.Around(at, 3*size*eased, 3*size*eased), size, size/2, p.Theme.Gold.Fade(1-progress))
		size *= 1.8
	case b.event != sim.Ate && b.event != sim.Crashed:
		p.Batch.Ring(at, size*(0.5+0.7*eased), size*0.1, colour.Fade(0.6*(1-progress)))
		return
	case b.event == sim.Ate:
		colour = b.sparks(&p.Theme.Board)
	}
	const sparks = 8
	for i := range sparks {
		reach := size * (0.5 + eased*(0.55+0.3*float32(i%2)))
		p.Batch.Disc(at.Add(art.Spoke(twist+float32(i)/sparks).Mul(reach)), size*0.1*(1-progress), colour)
	}
}

func (p *Painter) popup(points int, at quad.Vec, progress float32) {
	font := quad.Font{Size: max(10, 15*p.Unit), Bold: true}
	rise := max(p.view.Cell*0.9, font.Size)
	if !p.Calm {
		rise += font.Size * progress
	}
	at.Y -= rise
	if at.Y < p.view.Area.Y+font.Size/2 {
		at.Y += 2 * rise
	}
	var digits [8]byte
	text := string(strconv.AppendInt(append(digits[:0], '+'), int64(points), 10))
	opacity := 3 * (1 - progress)
	p.Batch.Box(quad.Around(at, p.Batch.Width(text, font)+font.Size/2, font.Size*1.15), font.Size/2, p.Theme.Panel.Fade(opacity*0.9))
	p.Batch.Centred(text, at, font, p.Theme.Text.Fade(opacity))
}
