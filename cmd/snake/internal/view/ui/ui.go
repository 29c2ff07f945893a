// Package ui is the game's one set of widgets, in immediate mode.
//
// A screen calls its widgets once for every event, so that none is ever lost
// or reordered, and once for every frame. Widgets are placed in units, on a
// page that is scaled to fit the window, so what fits the least page fits all.
package ui

import (
	"slices"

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

	Clipboard Clipboard
	Noticing  bool       // a Toast will follow this pass
	Reader    func(Text) // told of every line of text, if set

	unit     float32
	origin   quad.Vec
	in       Input
	focus    *Focus
	widgets  []quad.Rect
	numbers  []int // the places of the widgets that take digits
	help     words.Text
	explains bool // the last widget is the one that the help line is about
	hovering bool
	claims   []claim
	feedback Feedback
}

// Begin starts a pass. Scale is the player's size of interface, in per cent.
func (u *UI) Begin(window display.Size, scale int, focus *Focus, in Input) {
	w, h := float32(window.W), float32(window.H)
	u.unit = max(0.01, min(layout.Unit(window)*1.2*float32(scale)/100, w/PageWidth, h/PageHeight))
	u.origin = quad.V(w-PageWidth*u.unit, h-PageHeight*u.unit).Mul(0.5)
	u.in, u.focus, u.feedback, u.claims = in, focus, Nothing, slices.Grow(u.claims[:0], usualClaims)
	u.widgets, u.help, u.hovering = u.widgets[:0], words.Text{}, false
	u.numbers = u.numbers[:0]
	if in.TypesDigit && focus.onNumber {
		u.in.Nav = NoNav
	}
	u.Reset()
}

// End finishes a pass: a request that no widget took moves the focus.
func (u *UI) End() Feedback {
	if len(u.widgets) > 0 && u.focus.move(u.widgets, u.in.Nav) {
		u.feedback, u.focus.digitSpent = Moved, u.in.TypesDigit
	} else if u.in.Char != 0 {
		u.focus.digitSpent = false
	}
	u.focus.onNumber = slices.Contains(u.numbers, u.focus.index)
	return u.feedback
}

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
func (u *UI) Point(p quad.Vec) quad.Vec { return u.origin.Add(p.Mul(u.unit)) }

// Units converts from pixels.
func (u *UI) Units(r quad.Rect) quad.Rect {
	at := r.Min().Sub(u.origin).Mul(1 / u.unit)
	return quad.R(at.X, at.Y, r.W/u.unit, r.H/u.unit)
}

// Window is the whole window, in units.
func (u *UI) Window() quad.Rect { return u.Units(quad.R(0, 0, u.Batch.Size.X, u.Batch.Size.Y)) }

// line is a width in units as whole pixels, at least one.
func (u *UI) line(width float32) float32 { return max(1, float32(int(width*u.unit+0.5))) }
