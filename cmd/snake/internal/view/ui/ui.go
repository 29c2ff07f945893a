// Package ui is the game's one set of widgets, in immediate mode.
//
// A screen calls its widgets once for every event, so that none is ever lost
// or reordered, and once for every frame. Widgets are placed in units, on a
// page that is scaled to fit the window. Large text or a tall window leaves room
// for less than a page: then rows reflow, and what is too high scrolls.
package ui

import (
	"math"
	"slices"
	"time"

	"snake/cmd/snake/internal/display"
	"snake/cmd/snake/internal/view/layout"
	"snake/cmd/snake/internal/view/theme"
	"snake/cmd/snake/internal/words"
	"snake/gfx/quad"
)

// The least page and the spacing scale, in units.
const (
	PageWidth  = 540
	PageHeight = 400

	// The interface grows no further than leaves the window this large.
	leastWidth, leastHeight = 332, 250

	Gap    = 6
	Wide   = 2 * Gap
	Margin = 3 * Gap
	Row    = 5 * Gap
)

// Nav is a request from a keyboard or a gamepad.
type Nav uint8

const (
	NoNav Nav = iota
	Up
	Down
	Left
	Right
	Next
	Previous
	Confirm
	Cancel
	Erase
)

// Input is the event of one pass. The zero value only draws.
type Input struct {
	Nav   Nav
	Char  rune
	Click bool
	Wheel float32 // notches, upwards

	Edit           Edit
	Extend, ByWord bool // a move of the caret selects; goes by words
	TypesDigit     bool // the key of the Nav will also type one, as on the number pad
}

// Feedback is what a pass did, for a sound to tell.
type Feedback uint8

const (
	Nothing Feedback = iota
	Moved
	Chose
	WentBack
)

// UI describes widgets into a batch.
type UI struct {
	words.Writer // what it writes lasts until the next pass

	Batch    *quad.Batch
	Theme    *theme.Theme
	Pointer  quad.Vec // in pixels
	Pointing bool     // the mouse was used more recently than the keys
	Held     bool     // its button is down

	Scan *Span // the controls that a switch has come to, in the pointer's place; nil without one

	Clipboard Clipboard
	Noticing  bool   // a Toast will follow this pass
	Read      bool   // Texts is wanted
	Texts     []Text // every line of the pass

	unit     float32
	origin   quad.Vec
	in       Input
	focus    *Focus
	window   quad.Rect // in units
	shift    float32   // pixels that are scrolled out of sight above
	length   float32   // of what scrolls, in units; 0 if nothing does
	layer    int
	widgets  []quad.Rect
	controls []Control
	lead     int   // the first control of the focused widget
	numbers  []int // the places of the widgets that take digits
	help     words.Text
	explains bool // the last widget is the one that the help line is about
	hovering bool
	claims   []claim
	feedback Feedback
	wake     time.Duration
	covered  bool // the pointer is over a panel
	footnote bool // the help's own line may be out of sight
}

// Begin starts a pass. Scale is the player's size of interface, in per cent.
func (u *UI) Begin(window display.Size, scale int, focus *Focus, in Input) {
	w, h := float32(window.W), float32(window.H)
	u.unit = unitFor(window, float32(scale)/100)
	u.origin = quad.V(w-PageWidth*u.unit, h-PageHeight*u.unit).Mul(0.5)
	u.window = quad.Around(quad.V(PageWidth/2, PageHeight/2), w/u.unit, h/u.unit)
	u.claims, u.layer, u.wake = slices.Grow(u.claims[:0], usualClaims), 0, math.MaxInt64
	u.Texts = u.Texts[:0]
	u.Reset()
	u.Restart(focus, in)
}

// Restart begins a second set of widgets over the first, with a focus of its own.
func (u *UI) Restart(focus *Focus, in Input) {
	u.in, u.focus, u.feedback = in, focus, Nothing
	u.widgets, u.controls, u.numbers = u.widgets[:0], slices.Grow(u.controls[:0], usualClaims), u.numbers[:0]
	u.help, u.hovering, u.footnote, u.covered = words.Text{}, false, false, false
	u.shift, u.length, u.lead = 0, 0, 0
	if in.TypesDigit && focus.onNumber {
		u.in.Nav = NoNav
	}
}

// unitFor is the pixels of a unit. Up to the usual scale a whole page fits, unless the window is tall enough for a narrow one.
func unitFor(window display.Size, scale float32) float32 {
	const tallWidth, tallHeight, nearly = 440, 880, 1.1
	w, h := float32(window.W), float32(window.H)
	page := min(w/PageWidth, h/PageHeight)
	usual := min(layout.Unit(window)*1.2*scale, page*max(1, scale))
	if usual < page*nearly { // So little more is not worth a reflow.
		usual = min(usual, page)
	}
	unit := max(usual, min(w/tallWidth, h/tallHeight)*scale)
	return max(0.01, min(unit, w/leastWidth, h/leastHeight))
}

// End finishes a pass: a request that no widget took moves the focus, and the view follows that.
func (u *UI) End() Feedback {
	if u.readsOn() {
		u.in.Nav, u.feedback = NoNav, Moved
	}
	if len(u.widgets) > 0 && u.focus.move(u.widgets, u.in.Nav) {
		u.feedback, u.focus.digitSpent = Moved, u.in.TypesDigit
	} else if u.in.Char != 0 {
		u.focus.digitSpent = false
	}
	u.focus.onNumber = slices.Contains(u.numbers, u.focus.index)
	u.markScan()
	u.endScroll()
	return u.feedback
}

// WakeIn asks for another frame, if nothing brings one sooner.
func (u *UI) WakeIn(wait time.Duration) { u.wake = min(u.wake, max(0, wait)) }

// Wake is the soonest that WakeIn has asked for in this pass.
func (u *UI) Wake() time.Duration { return u.wake }

// Take reports whether the pass has a request, and uses it up.
func (u *UI) Take(nav Nav) bool {
	if u.in.Nav != nav {
		return false
	}
	u.in.Nav = NoNav
	return true
}

// Unit is pixels to a unit.
func (u *UI) Unit() float32 { return u.unit }

// Pixels converts from units, to whole pixels.
func (u *UI) Pixels(r quad.Rect) quad.Rect {
	at := u.Point(r.Min())
	return quad.R(at.X, at.Y, r.W*u.unit, r.H*u.unit).Snap()
}

// Point converts from units.
func (u *UI) Point(p quad.Vec) quad.Vec { return u.origin.Add(p.Mul(u.unit)).Sub(quad.V(0, u.shift)) }

// Units converts from pixels.
func (u *UI) Units(r quad.Rect) quad.Rect {
	at := r.Min().Sub(u.Point(quad.Vec{})).Mul(1 / u.unit)
	return quad.R(at.X, at.Y, r.W/u.unit, r.H/u.unit)
}

// Window is the whole window, in units, as it is when nothing has scrolled.
func (u *UI) Window() quad.Rect { return u.window }

// line is a width in units as whole pixels, at least one.
func (u *UI) line(width float32) float32 { return max(1, float32(int(width*u.unit+0.5))) }
