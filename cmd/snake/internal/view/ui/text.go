package ui

import (
	"strconv"
	"strings"
	"time"
	"unsafe"

	"snake/gfx/quad"
)

// Style is a step of the type scale, as its size in units.
type Style float32

// The type scale.
const (
	Small   Style = 15
	Body    Style = 17
	Heading Style = 25
	Display Style = 48
)

// LineHeight is the height of a line of small text.
const LineHeight = 19

// Align is where text stands in its rectangle.
type Align float32

// The alignments.
const (
	Start  Align = 0
	Middle Align = 0.5
	End    Align = 1
)

// Ellipsis ends a text that has been cut short.
const Ellipsis = "…"

// Text is a line as it was shown.
type Text struct {
	Words  string
	Box    quad.Rect // in pixels
	Colour quad.Colour
	Under  int // how many quads lie under it
}

func (u *UI) font(style Style) quad.Font {
	return quad.Font{Size: float32(int(float32(style)*u.unit + 0.5)), Bold: style > Small}
}

// Width measures text, in units.
func (u *UI) Width(text string, style Style) float32 {
	return (u.Batch.Width(text, u.font(style)) + 2) / u.unit
}

// Label shows a line of text. Text that is too wide is set a little smaller,
// and failing that cut short.
func (u *UI) Label(r quad.Rect, text string, style Style, align Align, c quad.Colour) {
	box, font := u.Pixels(r), u.font(style)
	width := u.Batch.Width(text, font)
	if width > box.W {
		font.Size = max(float32(int(font.Size*box.W/width)), float32(int(font.Size*0.8+0.5)))
		width = u.Batch.Width(text, font)
	}
	if width > box.W {
		text = u.Join(u.Batch.Fit(text, font, box.W-u.Batch.Width(Ellipsis, font)), Ellipsis)
		width = u.Batch.Width(text, font)
	}
	at := quad.V(box.X+(box.W-width)*float32(align), box.Centre().Y)
	if u.Reader != nil && text != "" {
		u.Reader(Text{strings.Clone(text), quad.R(at.X, at.Y-font.Size/2, width, font.Size), c, len(u.Batch.Quads)})
	}
	u.Batch.Text(text, at, font, c)
}

// Lines counts the lines that small text needs at a width.
func (u *UI) Lines(text string, width float32) (lines int) {
	for ; text != ""; lines++ {
		_, text = u.Batch.Wrap(text, u.font(Small), width*u.unit-1)
	}
	return lines
}

// Paragraph shows small text on as many lines as it needs and there is room for.
func (u *UI) Paragraph(r quad.Rect, text string, align Align, c quad.Colour) {
	for row := quad.R(r.X, r.Y, r.W, LineHeight); text != ""; row.Y += LineHeight {
		line, rest := u.Batch.Wrap(text, u.font(Small), r.W*u.unit-1)
		if row.Y+2*LineHeight > r.Y+r.H+1 && rest != "" {
			line, rest = u.Join(line, Ellipsis), ""
		}
		u.Label(row, line, Small, align, c)
		text = rest
	}
}

// Join puts texts together. Like Number and Clock it allocates nothing, and
// its result lasts only until the next pass.
func (u *UI) Join(parts ...string) string {
	start := len(u.scratch)
	for _, part := range parts {
		u.scratch = append(u.scratch, part...)
	}
	return u.since(start)
}

// Number writes a number.
func (u *UI) Number(n int) string {
	start := len(u.scratch)
	u.scratch = strconv.AppendInt(u.scratch, int64(n), 10)
	return u.since(start)
}

// Clock writes a time as minutes and seconds.
func (u *UI) Clock(d time.Duration) string {
	seconds := int(d / time.Second)
	return u.Join(u.Number(seconds/60), ":", u.Number(seconds%60/10), u.Number(seconds%10))
}

func (u *UI) since(start int) string {
	return unsafe.String(unsafe.SliceData(u.scratch[start:]), len(u.scratch)-start)
}
