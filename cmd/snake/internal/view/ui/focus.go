package ui

import (
	"github.com/go-gl/mathgl/mgl32"

	"snake/cmd/snake/internal/words"
	"snake/gfx/quad"
)

// Focus is the widget that the keys work, by the order in which a screen calls
// its widgets. The zero value is the first. Pointing at a widget does not move
// it, so a mouse that lies idle never takes Enter away.
type Focus struct {
	index      int
	editing    bool
	dragged    bool
	caret      selection
	pressed    bool // the field itself, so an on-screen keyboard is wanted
	shown      Typing
	scroll     scroll
	counting   bool // digits have been typed into the widget, so the next one follows them
	onNumber   bool // the widget takes digits
	digitSpent bool // the next digit is that of the key that moved the focus here
}

// Editing reports whether typed characters belong to a text field.
func (f *Focus) Editing() bool { return f.editing }

// Set moves the focus to a widget by its place in the order.
func (f *Focus) Set(index int) { *f = Focus{index: index, scroll: f.scroll} }

// Type moves the focus into a text field that is blank.
func (f *Focus) Type(index int) { *f = Focus{index: index, editing: true, scroll: f.scroll} }

// HasKeyboard says that the player types on a real one.
func (f *Focus) HasKeyboard() { f.pressed = false }

// WantsKeyboard reports whether the player has pressed a text field, and is still in it.
func (f *Focus) WantsKeyboard() bool { return f.editing && f.pressed }

// Index is the focused widget's place in the order.
func (f *Focus) Index() int { return f.index }

func (f *Focus) move(widgets []quad.Rect, nav Nav) (moved bool) {
	f.index = min(f.index, len(widgets)-1)
	from, count := f.index, len(widgets)
	switch nav {
	case Next:
		f.index = (from + 1) % count
	case Previous:
		f.index = (from + count - 1) % count
	case Up, Down, Left, Right:
		f.index = neighbour(widgets, from, nav)
	}
	f.counting = f.counting && nav == NoNav
	return f.index != from
}

// neighbour finds the nearest widget in a direction, going round at the end.
func neighbour(widgets []quad.Rect, from int, nav Nav) int {
	const roundTrip = 10_000
	along := [...]quad.Vec{Up: {Y: -1}, Down: {Y: 1}, Left: {X: -1}, Right: {X: 1}}[nav]
	here, best, least := widgets[from], from, float32(3*roundTrip)
	for i, r := range widgets {
		d := r.Centre().Sub(here.Centre())
		ahead, aside := d.Dot(along), max(0, mgl32.Abs(d.X)-here.W/2)
		sameRow := r.Y < here.Y+here.H && here.Y < r.Y+r.H
		if i == from || sameRow != (along.Y == 0) {
			continue
		}
		if ahead < 0 {
			ahead += roundTrip
		}
		// Of two that are as near, the earlier wins, whatever the rounding.
		if cost := ahead + aside*along.Y*along.Y/50; cost < least-0.01 {
			best, least = i, cost
		}
	}
	if best == from && along.Y != 0 {
		return (from + len(widgets) + int(along.Y)) % len(widgets) // there is only one row
	}
	return best
}

// state is how the player is treating a widget in this pass.
type state struct{ focused, hovered, clicked bool }

// register adds a widget that is one control to the order of focus, and returns its state.
func (u *UI) register(r quad.Rect) state {
	first := len(u.controls)
	return u.focusable(r, first, u.control(r))
}

// focusable adds a widget to the order of focus, given the first of its controls and how those are being pointed at.
func (u *UI) focusable(r quad.Rect, firstControl int, s state) state {
	index := len(u.widgets)
	u.widgets = append(u.widgets, r)
	if s.clicked && u.focus.index != index {
		u.focus.Set(index)
	}
	s.focused = u.focus.index == index
	if s.focused {
		u.lead = firstControl
	}
	u.attend(s.hovered, s.focused && u.Scan == nil)
	return s
}

// attend gives the line of help to the last widget, if it is pointed at, or else has the focus.
func (u *UI) attend(hovered, focused bool) {
	u.hovering = u.hovering || hovered
	u.explains = hovered || focused && !u.hovering
	if u.explains {
		u.help = words.Text{}
	}
}

// Attended reports whether the last widget is the one that the player is looking at.
func (u *UI) Attended() bool { return u.explains }

// Focused is the pixels of the widget that had the focus in the last pass.
func (u *UI) Focused() quad.Rect {
	if len(u.widgets) == 0 {
		return quad.Rect{}
	}
	return u.PixelsOf(Control{Area: u.widgets[min(u.focus.index, len(u.widgets)-1)], Scrolls: u.length > 0})
}

// pressed reports whether a widget was clicked, or confirmed while focused.
func (u *UI) pressed(s state) bool {
	if s.clicked || s.focused && u.Take(Confirm) {
		u.feedback = Chose
		return true
	}
	return false
}

// sideways takes Left and Right from a focused widget, as -1 and 1.
func (u *UI) sideways(s state) (step int) {
	switch {
	case s.focused && u.Take(Left):
		step = -1
	case s.focused && u.Take(Right):
		step = 1
	default:
		return 0
	}
	u.feedback = Moved
	return step
}

// Explain gives the last widget a line of help, shown while it has attention.
func (u *UI) Explain(text words.Text) {
	if u.explains {
		u.help = text
	}
}

// FocusLast moves the focus to the last widget, and reports whether it moved.
func (u *UI) FocusLast() bool {
	last := len(u.widgets) - 1
	moved := u.focus.index != last
	u.focus.Set(last)
	return moved
}
