package scene

import (
	"snake/cmd/snake/internal/display"
	"snake/cmd/snake/internal/view/art"
	"snake/cmd/snake/internal/view/camera"
	"snake/gfx/quad"
	"snake/sim"
)

// Ground fills an area with the world's ground, moved by some pixels. Land and a frame surround it, unless it fills the window.
func (p *Painter) Ground(area quad.Rect, scroll quad.Vec) {
	view := camera.View{Area: area, Origin: scroll.Round(), Cell: art.Floor(30 * max(1, p.Unit)), Grid: sim.Size{W: sim.MaxSide, H: sim.MaxSide}}
	set := p.set(view, sim.Wrap)
	set.Open = area.Min() == quad.Vec{}
	p.stage.Backdrop(p.Batch, set, nil, quad.Vec{})
	copies := &p.Batch.Backdrop.Copies
	if set.Open {
		*copies = [2]quad.Copy{copies[1]}
	}
}

// Marking is that of the player's outfit, with its ink.
func (p *Painter) Marking() (display.Marking, quad.Colour) { return p.dress.Markings[0], p.dress.Ink }

// Eyes are how those of a Face look.
type Eyes uint8

// The kinds of eyes.
const (
	Awake Eyes = iota
	Dozing
	Dead
)

// Face paints the head of a snake that is on no grid, with a mouth that is open from 0 to 1.
func (p *Painter) Face(at, along, gaze quad.Vec, radius, gape float32, fill, rim quad.Colour, eyes Eyes) {
	p.looseHead(skin{fill: fill, rim: rim, scale: radius / 0.47}, face{along: along, gaze: gaze, gape: gape}, at, eyes)
}

// SeatFace is Face for a seat, which may be a rival's.
func (p *Painter) SeatFace(seat sim.Seat, at, along quad.Vec, radius, gape float32, rim quad.Colour, eyes Eyes) {
	s := skin{fill: p.Theme.Snakes[seat], rim: rim, scale: radius / 0.47, rival: p.Lineup.Rivals[seat]}
	p.looseHead(s, face{along: along, gaze: along, gape: gape}, at, eyes)
}

func (p *Painter) looseHead(s skin, f face, at quad.Vec, eyes Eyes) {
	f.dead, f.blinks = eyes == Dead, eyes == Dozing
	p.headRim(&s, &f, at)
	p.head(&s, &f, at)
}

// Stamp paints one marking of a seat's snake.
func (p *Painter) Stamp(seat sim.Seat, at, along quad.Vec, radius float32) {
	p.marking(seat, at, along, radius, p.markingsOf(seat))
}
