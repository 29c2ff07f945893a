package ui

import (
	"strings"

	"github.com/go-gl/mathgl/mgl32"

	"snake/cmd/snake/internal/words"
	"snake/gfx/quad"
)

// Edit is a request that only a text field understands.
type Edit uint8

const (
	NoEdit Edit = iota
	ToStart
	ToEnd
	Delete
	SelectAll
	Copy
	Cut
	Paste
)

// Clipboard is the system's clipboard.
type Clipboard interface {
	Copy(text string)
	Paste() string
}

// Field is a line of text that a player can change after pressing it, which selects
// it all. It reports whether the text has changed.
func (u *UI) Field(r quad.Rect, label words.Text, text *string, most int) bool {
	return u.field(r, label, u.Say("press to type"), text, most)
}

// BareField is a Field with no label, which shows some words while it is blank.
func (u *UI) BareField(r quad.Rect, blank words.Text, text *string, most int) bool {
	return u.field(r, words.Text{}, blank, text, most)
}

func (u *UI) field(r quad.Rect, label, blank words.Text, text *string, most int) bool {
	s, before, line := u.register(r), *text, padded(r, Gap*1.5)
	ink, caret := u.surface(r, s, false), &u.focus.caret
	if !label.Empty() {
		u.Label(CutLeft(&line, min(line.W/2, u.Width(label, Body)+Gap)), label, Body, Start, ink)
	}
	if s.focused && u.focus.editing {
		caret.keepWithin(*text)
		u.point(line, *text, s.clicked && u.Scan == nil)
		u.focus.pressed = u.focus.pressed || s.clicked
		u.edit(text, most)
	} else if u.pressed(s) {
		u.focus.editing, u.focus.pressed, *caret = true, true, selection{head: len(*text)}
	}
	switch {
	case s.focused && u.focus.editing:
		u.focus.shown = Typing{*text, *caret}
		u.showEditing(line, *text, ink)
	case *text == "":
		u.Label(line, blank, Small, Start, u.Theme.Muted)
	default:
		u.Caption(line, words.Verbatim(*text), Start, ink)
	}
	return *text != before
}

// point moves the caret to a click, and selects while the mouse drags.
func (u *UI) point(line quad.Rect, text string, clicked bool) {
	u.focus.dragged = clicked || u.focus.dragged && u.Held
	if !u.focus.dragged {
		return
	}
	caret, box := &u.focus.caret, u.Pixels(line)
	shown, x := u.Batch.Fit(text[caret.scroll:], u.font(Small), box.W), u.Pointer.X-box.X
	away := func(at int) float32 { return mgl32.Abs(u.caretX(shown, at) - x) }
	nearest := 0
	for at := 0; at < len(shown); {
		at = after(shown, at, false)
		if away(at) < away(nearest) {
			nearest = at
		}
	}
	nearest += caret.scroll
	switch {
	case x >= 0 && x <= box.W: // Outside the box the text scrolls.
	case nearest == caret.scroll:
		nearest = before(text, nearest, false)
	default:
		nearest = after(text, nearest, false)
	}
	caret.moveTo(nearest, !clicked)
}

// caretX is where the caret is drawn: after the letter before a place, or before the first letter.
func (u *UI) caretX(text string, at int) float32 {
	if at == 0 {
		x, _ := u.Batch.Span(text, 0, after(text, 0, false), u.font(Small))
		return x
	}
	_, x := u.Batch.Span(text, before(text, at, false), at, u.font(Small))
	return x
}

func (u *UI) edit(text *string, most int) {
	caret, in, back, forth := &u.focus.caret, u.in, Left, Right
	if u.caretX(*text, 0) > u.caretX(*text, len(*text)) {
		back, forth = Right, Left
	}
	switch {
	case in.Edit != NoEdit:
		u.command(text, most)
	case in.Char != 0:
		caret.insert(text, string(in.Char), most)
	case u.Take(Erase):
		caret.erase(text, before(*text, caret.head, in.ByWord))
	case u.Take(back):
		caret.step(before(*text, caret.head, in.ByWord), min(caret.head, caret.anchor), in.Extend)
	case u.Take(forth):
		caret.step(after(*text, caret.head, in.ByWord), max(caret.head, caret.anchor), in.Extend)
	case u.Take(Confirm) || u.Take(Cancel):
		u.focus.editing, u.feedback = false, Chose
	case in.Nav != NoNav:
		u.focus.editing = false
	}
}

func (u *UI) command(text *string, most int) {
	caret := &u.focus.caret
	from, to := caret.span()
	switch edit := u.in.Edit; edit {
	case ToStart:
		caret.moveTo(0, u.in.Extend)
	case ToEnd:
		caret.moveTo(len(*text), u.in.Extend)
	case Delete:
		caret.erase(text, after(*text, caret.head, u.in.ByWord))
	case SelectAll:
		caret.anchor, caret.head = 0, len(*text)
	case Paste:
		caret.insert(text, strings.TrimSpace(u.Clipboard.Paste()), most)
	case Copy, Cut:
		if from < to {
			u.Clipboard.Copy((*text)[from:to])
		}
		if edit == Cut {
			caret.erase(text, caret.head)
		}
	}
}

// showEditing scrolls the text to keep the caret in view.
func (u *UI) showEditing(line quad.Rect, text string, ink quad.Colour) {
	caret, font, box := &u.focus.caret, u.font(Small), u.Pixels(quad.Around(line.Centre(), line.W, LineHeight))
	caret.scroll = min(caret.scroll, caret.head)
	for caret.scroll < caret.head && u.Batch.Width(text[caret.scroll:caret.head], font) > box.W-u.line(2) {
		caret.scroll = min(caret.head, after(text, caret.scroll, false))
	}
	shown := u.Batch.Fit(text[caret.scroll:], font, box.W)
	from, to := caret.span()
	for at := max(0, from-caret.scroll); at < min(len(shown), to-caret.scroll); at = after(shown, at, false) {
		start, end := u.Batch.Span(shown, at, after(shown, at, false), font)
		u.Batch.Fill(quad.R(box.X+min(start, end), box.Y, mgl32.Abs(end-start), box.H), u.Theme.Accent.Fade(0.3))
	}
	u.Label(padded(line, -1).Shift(quad.V(1, 0)), words.Verbatim(shown), Small, Start, ink)
	u.Batch.Fill(quad.R(box.X+u.caretX(shown, min(len(shown), caret.head-caret.scroll)), box.Y, u.line(2), box.H).Snap(), u.Theme.Accent)
}

// Typing is the text of the field that has the keys, with its caret.
type Typing struct {
	text  string
	caret selection
}

// Typing is what the last pass showed in that field.
func (f *Focus) Typing() Typing { return f.shown }

// Echo shows a field's text a second time, for when the field itself is covered.
func (u *UI) Echo(r quad.Rect, typing Typing) {
	u.focus.caret = typing.caret
	u.showEditing(r, typing.text, u.Theme.Text)
}
