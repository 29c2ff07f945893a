package kind

import (
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"snake/cmd/snake/internal/app/screen"
	"snake/cmd/snake/internal/input"
	"snake/cmd/snake/internal/view/layout"
	"snake/cmd/snake/internal/view/ui"
	"snake/gfx/quad"
	"snake/sim"
)

const (
	// A held button moves again after repeatDelay, and then every repeatEvery.
	repeatDelay, repeatEvery = 400 * time.Millisecond, 200 * time.Millisecond
	// dwell is how long a pointer rests on an arrow to take it, under pointer steering.
	dwell = 500 * time.Millisecond
)

// Way is a move that a waiting snake can make.
type Way struct {
	Turn  sim.Turn // NoTurn if there is no such way
	Along quad.Vec
	Fatal bool // so only a click takes it, and never a button that is merely held
}

// Bearings are a waiting snake and its ways, straight on first. They are in pixels.
type Bearings struct {
	Board quad.Rect
	Head  quad.Vec
	Cell  float32
	Ways  [4]Way
}

// towards is the way that leads most nearly to a pixel, if any leads nearer.
func (b *Bearings) towards(pixel quad.Vec) (best Way) {
	offset, most := pixel.Sub(b.Head).Mul(1/b.Cell).Round(), float32(0.01)
	for _, way := range b.Ways {
		if gain := offset.Dot(way.Along); way.Turn != sim.NoTurn && gain > most {
			best, most = way, gain
		}
	}
	return best
}

// Compass lets the pointer or the switch choose each move of a snake that waits for it.
type Compass struct {
	holding bool
	resting Way       // the arrow under the pointer
	due     time.Time // when the held button or the resting pointer moves the snake
	first   *quad.Vec // where the pointer lay when the game opened
}

// Turn shows the arrows that the player's steering needs, and returns the move that is asked for now, if any.
func (c *Compass) Turn(u *screen.Canvas, needs Needs, b Bearings) sim.Turn {
	now, style := needs.Now(), needs.Preferences.Steering
	var hovered, clicked Way
	if style != input.ByKeys {
		hovered, clicked = arrows(u, &b)
	}
	if clicked.Turn == sim.NoTurn && u.Clicked(b.Board) {
		clicked, c.holding, c.due = b.towards(u.Pointer), true, now.Add(repeatDelay)
	}
	c.holding = c.holding && u.Held
	switch {
	case clicked.Turn != sim.NoTurn:
		c.resting, c.due = Way{}, now.Add(repeatDelay)
		return clicked.Turn
	case c.holding:
		return c.whenDue(u, now, b.towards(u.Pointer), repeatEvery)
	case style != input.ByPointer || !c.stirred(u.Pointer):
		return sim.NoTurn
	case hovered != c.resting:
		c.resting, c.due = hovered, now.Add(dwell)
	}
	return c.whenDue(u, now, hovered, dwell)
}

// stirred reports whether the pointer has left the place where it pressed the last menu.
func (c *Compass) stirred(pointer quad.Vec) bool {
	if c.first == nil {
		c.first = new(pointer)
	}
	return pointer != *c.first
}

func (c *Compass) whenDue(u *screen.Canvas, now time.Time, way Way, again time.Duration) sim.Turn {
	if way.Turn == sim.NoTurn || way.Fatal {
		return sim.NoTurn
	}
	u.WakeIn(c.due.Sub(now))
	if now.Before(c.due) {
		return sim.NoTurn
	}
	c.due = now.Add(again)
	return way.Turn
}

func arrows(u *screen.Canvas, b *Bearings) (hovered, clicked Way) {
	side := max(b.Cell, (ui.Row-ui.Gap)*min(u.Unit(), 1.5*layout.Unit(u.Size)))
	for _, way := range b.Ways {
		if way.Turn == sim.NoTurn {
			continue
		}
		at := b.Head.Add(way.Along.Mul(side / max(mgl32.Abs(way.Along.X), mgl32.Abs(way.Along.Y))))
		over, pressed := u.Spot(u.Units(quad.Around(at, side, side)))
		Arrow(u, at, way.Along, side, over)
		if over {
			hovered = way
		}
		if pressed {
			clicked = way
		}
	}
	return hovered, clicked
}

// Arrow marks a way in a cell of so many pixels. It is small, so that what lies there still shows.
func Arrow(u *screen.Canvas, at, along quad.Vec, cell float32, lit bool) {
	radius, fill := max(cell*0.15, 7.5*layout.Unit(u.Size)), u.Theme.Eye
	if lit {
		radius, fill = radius*1.5, u.Theme.Highlight()
	}
	u.Batch.Disc(at, radius*1.2, u.Theme.Pupil)
	u.Batch.Disc(at, radius, fill)
	u.Batch.Wedge(at.Sub(along.Mul(radius*0.4)), at.Add(along.Mul(radius*0.7)), radius*0.6, u.Theme.Pupil)
}
