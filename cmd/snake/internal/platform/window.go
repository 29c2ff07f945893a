package platform

import (
	"cmp"
	"time"

	"snake/cmd/snake/internal/display"
)

// Scale is the factor by which the system enlarges the size that a window asks for.
func (s System) Scale(contentScale float32) float32 {
	if s == MacOS || contentScale <= 0 { // a Mac's units are scaled already
		return 1
	}
	return contentScale
}

// Fit shrinks a remembered window to a monitor's work area, with room for a title
// bar. An area that is not known is zero.
func Fit(window, workArea display.Size, scale float32) display.Size {
	const titleBar = 32
	if workArea.W <= 0 || workArea.H <= 0 {
		return window
	}
	return display.Size{
		W: min(window.W, int(float32(workArea.W)/scale)),
		H: min(window.H, int(float32(workArea.H)/scale)-titleBar),
	}.Clamped()
}

// PlainSize follows the size that a window has while it is neither maximised,
// minimised nor fullscreen. The new size may come before the news of the new
// state, so a size counts only once it has stood for a moment, or is the last.
type PlainSize struct {
	settled, latest display.Size // latest is zero unless the window is plain
	since           time.Time
}

// NewPlainSize begins with the size that a window opens with.
func NewPlainSize(size display.Size) PlainSize { return PlainSize{settled: size} }

// Observe takes the window's size and state, whenever either changes.
func (p *PlainSize) Observe(size display.Size, plain bool, now time.Time) {
	const moment = 300 * time.Millisecond
	if now.Sub(p.since) >= moment {
		p.Settle()
	}
	if !plain || size.W <= 0 || size.H <= 0 {
		p.latest = display.Size{}
	} else if size != p.latest {
		p.latest, p.since = size, now
	}
}

// Settle accepts the latest size, and returns the plain one.
func (p *PlainSize) Settle() display.Size {
	p.settled = cmp.Or(p.latest, p.settled)
	return p.settled
}

// Fullscreen reconciles the game's wish with the window's state, which the system
// may change too: a Mac at its own shortcut, and any when a monitor is unplugged.
type Fullscreen struct{ asked, was bool }

// Step reports whether to ask the system for the wanted state, or else whether to
// tell the game that the system has changed it.
func (f *Fullscreen) Step(wanted, is bool) (ask, tell bool) {
	changed := is != f.was
	f.was = is
	switch {
	case changed && is != f.asked:
		f.asked = is
		return false, is != wanted
	case wanted != f.asked:
		f.asked = wanted
		return true, false
	}
	return false, false
}
