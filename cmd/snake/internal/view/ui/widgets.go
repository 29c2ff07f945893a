package ui

import (
	"slices"
	"strings"

	"github.com/go-gl/mathgl/mgl32"

	"snake/cmd/snake/internal/words"
	"snake/gfx/quad"
)

// surface draws the background of a widget, and returns the colour for its text.
func (u *UI) surface(r quad.Rect, s state, strong bool) quad.Colour {
	t, box := u.Theme, u.Pixels(r)
	radius := t.Roundness * u.unit
	u.claim(r, controlHarm)
	fill, line, ink := t.Button, t.Line, t.Text
	switch {
	case strong && s.hovered:
		fill, line, ink = t.Accent.Mix(t.Text, 0.2), t.Accent, t.OnAccent
	case strong:
		fill, line, ink = t.Accent, t.Accent, t.OnAccent
	case s.hovered:
		fill = t.Hover
	}
	if s.focused && u.Scan == nil {
		// A thick ring, so that focus shows by shape as well as by colour.
		ring := u.line(2.5)
		u.Batch.Box(box.Inset(-ring), radius+ring, t.Text)
		line = t.Panel
	}
	u.Batch.Box(box, radius, line)
	u.Batch.Box(box.Inset(u.line(1)), radius-u.line(1), fill)
	return ink
}

func padded(r quad.Rect, by float32) quad.Rect { return quad.R(r.X+by, r.Y, r.W-2*by, r.H) }

func (u *UI) button(r quad.Rect, label words.Text, strong bool) bool {
	s := u.register(r)
	style := min(Body, Style(r.H-3)) // A low button has smaller words.
	u.Label(padded(r, Gap), label, style, Middle, u.surface(r, s, strong))
	return u.pressed(s)
}

// Button reports whether it was pressed.
func (u *UI) Button(r quad.Rect, label words.Text) bool { return u.button(r, label, false) }

// Key is a button with one letter, and no room to spare round it.
func (u *UI) Key(r quad.Rect, letter rune) bool {
	s := u.register(r)
	u.Label(r, words.Verbatim(string(letter)), Body, Middle, u.surface(r, s, false))
	return u.pressed(s)
}

// Primary is the button that a player most likely wants.
func (u *UI) Primary(r quad.Rect, label words.Text) bool { return u.button(r, label, true) }

// IconButton is a button with a picture.
func (u *UI) IconButton(r quad.Rect, icon Icon) bool {
	s := u.register(r)
	u.Icon(r.Centre(), icon, u.surface(r, s, false))
	return u.pressed(s)
}

// Tool is a button for the mouse alone, where the keys are busy with the game.
// The caller draws on it, in the colour that it returns.
func (u *UI) Tool(r quad.Rect, chosen bool) (ink quad.Colour, clicked bool) {
	s := u.control(r)
	u.hovering, u.explains = u.hovering || s.hovered, s.hovered
	return u.surface(r, s, chosen), u.pressed(s)
}

// Card is a blank button for the caller to draw on.
func (u *UI) Card(r quad.Rect) bool {
	s := u.register(r)
	u.surface(r, s, false)
	return u.pressed(s)
}

// Lead is a blank Primary button. The caller draws on it, in the colour that it returns.
func (u *UI) Lead(r quad.Rect) (ink quad.Colour, pressed bool) {
	s := u.register(r)
	return u.surface(r, s, true), u.pressed(s)
}

// Link is a button that is only small words, until it has attention.
func (u *UI) Link(r quad.Rect, label words.Text) bool {
	s := u.register(r)
	u.claim(r, controlHarm)
	if s.focused && u.Scan == nil || s.hovered {
		u.surface(r, s, false)
	}
	u.Label(padded(r, Gap/2), label, Small, Middle, u.Theme.Text)
	return u.pressed(s)
}

// KeyCap pictures a key, with an arrow for an arrow's name.
func (u *UI) KeyCap(r quad.Rect, label words.Text, lit bool) {
	fill, ink, box, radius := u.Theme.Panel, u.Theme.Text, u.Pixels(r), min(4, u.Theme.Roundness)*u.unit
	if lit {
		fill, ink = u.Theme.Gold, u.Theme.On(u.Theme.Gold)
	}
	u.Batch.Box(quad.R(box.X, box.Y, box.W, box.H+u.line(1.5)), radius, u.Theme.Line)
	u.Batch.Box(box.Inset(u.line(1)), radius-u.line(1), fill)
	if arrow := slices.Index([]string{"Up", "Down", "Left", "Right"}, label.String()); arrow >= 0 {
		u.Icon(r.Centre(), [...]Icon{UpIcon, DownIcon, "523456", "325436"}[arrow], ink)
	} else {
		u.Label(padded(r, 1), words.Verbatim(strings.TrimPrefix(label.String(), "Num")), Small, Middle, ink)
	}
}

// Switch is a blank Chip. The caller draws on it, in the colour that it returns.
func (u *UI) Switch(r quad.Rect, on bool) (ink quad.Colour, pressed, attended bool) {
	s := u.register(r)
	return u.surface(r, s, on), u.pressed(s), u.explains
}

// Chip is a small switch with an icon. It reports whether it was pressed, and
// whether it has the player's attention.
func (u *UI) Chip(r quad.Rect, icon Icon, label words.Text, on bool) (pressed, attended bool) {
	ink, pressed, attended := u.Switch(r, on)
	field := padded(r, Gap/2)
	u.Icon(quad.V(field.X+Gap*1.3, r.Centre().Y), icon, ink)
	u.Label(quad.R(field.X+3*Gap+1, r.Y, field.W-3*Gap, r.H), label, Small, Start, ink)
	return pressed, attended
}

// Cards is a row of blank cards of which one is chosen. It reports whether the keys pressed the chosen one.
func (u *UI) Cards(cards Cells, chosen *int) (pressed bool) {
	first, all, hovered := len(u.controls), state{}, -1
	for i := range cards.count {
		one := u.control(cards.At(i))
		all = all.or(one)
		if one.hovered {
			hovered = i
		}
	}
	s := u.focusable(cards.Area, first+*chosen, all)
	*chosen = (*chosen + u.sideways(s) + cards.count) % cards.count
	if s.clicked {
		*chosen, u.feedback = hovered, Chose
	}
	for i := range cards.count {
		u.surface(cards.At(i), state{focused: s.focused && i == *chosen, hovered: i == hovered}, i == *chosen)
	}
	return u.pressed(state{focused: s.focused})
}

// Chooser shows a label and one of several values. It returns -1 or 1 to step.
func (u *UI) Chooser(r quad.Rect, label, value words.Text) (step int) {
	field, name := padded(r, Gap/2), quad.Rect{}
	if !label.Empty() {
		const leastValue = 100
		usual := min(field.W*0.4, field.W-max(170, u.Width(value, Body)*Tightest+2*Margin+Wide))
		name = CutLeft(&field, max(u.Width(label, Body)+Wide, usual))
		if u.Narrow() && field.W < leastValue {
			name.W, field.X, field.W = name.W+field.W-leastValue, field.X+field.W-leastValue, leastValue
		}
	}
	back, forth := CutLeft(&field, Margin), CutRight(&field, Margin)
	// The left arrow steps back, and all the rest steps on. A switch is offered the arrows alone.
	first, onward := len(u.controls), r
	if u.Scan != nil {
		onward = padded(forth, -Gap/2)
	}
	backwards := u.control(padded(back, -Gap/2))
	s := u.focusable(r, first, backwards.or(u.control(onward)))
	ink := u.surface(r, s, false)
	u.Label(quad.R(name.X+Gap*1.5, name.Y, max(0, name.W-Gap), name.H), label, Body, Start, ink)
	u.Icon(back.Centre(), LeftIcon, ink)
	u.Icon(forth.Centre(), RightIcon, ink)
	u.Label(padded(field, -Gap), value, Body, Middle, ink)
	if !u.pressed(s) {
		return u.sideways(s)
	}
	u.feedback = Moved
	if backwards.clicked || s.clicked && u.Scan == nil && u.Pixels(back.Inset(-Wide)).Contains(u.Pointer) {
		return -1
	}
	return 1
}

// Toggle is a box with a tick. It reports whether it was pressed.
func (u *UI) Toggle(r quad.Rect, label words.Text, on bool) bool {
	s := u.register(r)
	ink := u.surface(r, s, false)
	field := padded(r, Gap*1.5)
	box := quad.Around(CutRight(&field, Margin).Centre(), Margin, Margin)
	u.Label(field, label, Body, Start, ink)
	radius := u.Theme.Roundness * u.unit / 2
	if on {
		u.Batch.Box(u.Pixels(box), radius, u.Theme.Accent)
		u.Icon(box.Centre(), TickIcon, u.Theme.OnAccent)
	} else {
		u.Batch.Outline(u.Pixels(box), radius, u.line(2), u.Theme.Muted)
	}
	return u.pressed(s)
}

// Slider shows a fraction, and returns another while the mouse drags it.
func (u *UI) Slider(r quad.Rect, fraction float32) (to float32, dragged bool) {
	box, t := u.Pixels(padded(r, Gap)), u.Theme
	u.claim(r, controlHarm)
	u.focus.dragged = u.Held && u.focus.dragged || u.Clicked(u.Pixels(r))
	from, end := quad.V(box.X, box.Centre().Y), quad.V(box.X+box.W, box.Centre().Y)
	knob := from.Toward(end, fraction)
	u.Batch.Line(from, end, u.line(2), t.OnSurround.Fade(0.35))
	u.Batch.Line(from, knob, u.line(3), t.OnSurround)
	u.Batch.Disc(knob, u.line(Gap+1), t.OnSurround)
	return mgl32.Clamp((u.Pointer.X-box.X)/max(1, box.W), 0, 1), u.focus.dragged
}

// Progress is a bar that is filled to a share.
func (u *UI) Progress(r quad.Rect, share float32) {
	box := u.Pixels(r)
	radius := min(box.H/2, u.Theme.Roundness*u.unit)
	u.Batch.Outline(box, radius, u.line(1), u.Theme.Muted)
	box = box.Inset(u.line(3))
	box.W *= mgl32.Clamp(share, 0, 1)
	u.Batch.Box(box, max(0, radius-u.line(3)), u.Theme.Accent)
}

// Tabs is Cards with a word on each.
func (u *UI) Tabs(tabs Cells, chosen *int, names ...words.Phrase) {
	if u.Cards(tabs, chosen) {
		*chosen = (*chosen + 1) % len(names)
	}
	for i, name := range names {
		ink := u.Theme.Text
		if i == *chosen {
			ink = u.Theme.OnAccent
		}
		u.Label(padded(tabs.At(i), Gap/2), u.Say(name), Body, Middle, ink)
	}
}
