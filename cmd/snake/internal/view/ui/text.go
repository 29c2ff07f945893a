package ui

import (
	"strings"

	"snake/cmd/snake/internal/words"
	"snake/gfx/quad"
)

// Style is a step of the type scale, as its size in units.
type Style float32

// The type scale.
const (
	Fine    Style = 12 // only where small text would hide the board
	Small   Style = 15
	Body    Style = 17
	Heading Style = 25
	Display Style = 48
)

// LineHeight is the height of a line of small text.
const LineHeight = 19

// Align is where text stands in its rectangle.
type Align float32

const (
	Start  Align = 0
	Middle Align = 0.5
	End    Align = 1
)

// Tightest is the least share of its size at which a Label is set.
const Tightest = 0.75

// Ellipsis ends a text that has been cut short.
const Ellipsis = "…"

// Text is a line as it was shown.
type Text struct {
	Words  string
	Box    quad.Rect // in pixels
	Colour quad.Colour
	Under  int       // how many quads lie under it
	Layer  int       // a later one may cover an earlier
	Reach  quad.Rect // the pixels that are in the window, or can be scrolled into it
}

func (u *UI) font(style Style) quad.Font {
	return quad.Font{Size: float32(int(float32(style)*u.unit + 0.5)), Bold: style > Small}
}

// Width measures text, in units.
func (u *UI) Width(text words.Text, style Style) float32 {
	return (u.Batch.Width(text.String(), u.font(style)) + 2) / u.unit
}

// Label shows a line of text. Text that is too wide is set a little smaller,
// and failing that cut short.
func (u *UI) Label(r quad.Rect, label words.Text, style Style, align Align, c quad.Colour) {
	text, box, font := label.String(), u.Pixels(r), u.font(style)
	width := u.Batch.Width(text, font)
	if width > box.W {
		font.Size = max(float32(int(font.Size*box.W/width)), float32(int(float32(style)*u.unit*Tightest)))
		width = u.Batch.Width(text, font)
	}
	if width > box.W {
		text = u.cutShort(u.Batch.Fit(text, font, box.W-u.Batch.Width(Ellipsis, font)))
		width = u.Batch.Width(text, font)
	}
	at := quad.V(box.X+(box.W-width)*float32(align), box.Centre().Y)
	if u.Read && text != "" {
		u.Texts = append(u.Texts, Text{strings.Clone(text), quad.R(at.X, at.Y-font.Size/2, width, font.Size), c, len(u.Batch.Quads), u.layer, u.reach()})
	}
	u.claim(u.Units(quad.R(at.X, at.Y-font.Size/2, width, font.Size)), textHarm)
	u.Batch.Text(text, at, font, c)
}

// Lines counts the lines that small text needs at a width.
func (u *UI) Lines(text words.Text, width float32) int { return u.LinesIn(Small, text, width) }

// LinesIn is Lines for any style.
func (u *UI) LinesIn(style Style, text words.Text, width float32) (lines int) {
	for rest := text.String(); rest != ""; lines++ {
		_, rest = u.Batch.Wrap(rest, u.font(style), width*u.unit-1)
	}
	return lines
}

// Paragraph shows small text on as many lines as it needs and there is room for.
func (u *UI) Paragraph(r quad.Rect, paragraph words.Text, align Align, c quad.Colour) {
	u.ParagraphIn(Small, LineHeight, r, paragraph, align, c)
}

// ParagraphIn is Paragraph for any style, with lines of a height.
func (u *UI) ParagraphIn(style Style, height float32, r quad.Rect, paragraph words.Text, align Align, c quad.Colour) {
	text := paragraph.String()
	for row := quad.R(r.X, r.Y, r.W, height); text != ""; row.Y += height {
		line, rest := u.Batch.Wrap(text, u.font(style), r.W*u.unit-1)
		if row.Y+2*height > r.Y+r.H+1 && rest != "" {
			line, rest = u.cutShort(line), ""
		}
		u.Label(row, words.Verbatim(line), style, align, c)
		text = rest
	}
}

func (u *UI) cutShort(start string) string {
	return u.Say("{start}"+Ellipsis, words.Verbatim(start)).String()
}

// CanDraw reports whether the fonts have all of a text, and whether that is known yet.
func (u *UI) CanDraw(text words.Text) (can, known bool) {
	return u.Batch.CanDraw(text.String(), u.font(Body))
}

func (u *UI) reach() quad.Rect {
	if u.shift == 0 && u.length == 0 {
		return quad.R(0, 0, u.Batch.Size.X, u.Batch.Size.Y)
	}
	return quad.R(0, -u.shift, u.Batch.Size.X, u.length*u.unit)
}

// Height is the height that small text needs at a width.
func (u *UI) Height(text words.Text, width float32) float32 {
	return float32(u.Lines(text, width)) * LineHeight
}

// Caption is small text in the middle of a height: on one line, or on more if it needs them and they have room.
func (u *UI) Caption(r quad.Rect, text words.Text, align Align, c quad.Colour) {
	if r.H < 2*LineHeight-1 {
		u.Label(r, text, Small, align, c)
		return
	}
	u.Paragraph(quad.Around(r.Centre(), r.W, min(r.H, u.Height(text, r.W))), text, align, c)
}

const headingPitch = float32(Heading) + 3

// HeadingHeight is the height that a Headline needs at a width.
func (u *UI) HeadingHeight(text words.Text, width float32) float32 {
	if u.Width(text, Heading)*Tightest+Gap < width || !u.Narrow() {
		return float32(Heading)
	}
	return float32(u.LinesIn(Heading, text, width)) * headingPitch
}

// Headline is a heading, on more than one line if it has the height.
func (u *UI) Headline(r quad.Rect, text words.Text, align Align, c quad.Colour) {
	height := u.HeadingHeight(text, r.W)
	if height == float32(Heading) || height > r.H+1 {
		u.Label(r, text, Heading, align, c)
		return
	}
	u.ParagraphIn(Heading, headingPitch, quad.Around(r.Centre(), r.W, height), text, align, c)
}
