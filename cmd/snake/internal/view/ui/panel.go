package ui

import (
	"cmp"

	"github.com/go-gl/mathgl/mgl32"

	"snake/cmd/snake/internal/words"
	"snake/gfx/quad"
)

// Panel draws a sheet for widgets to stand on, and returns the room on it.
func (u *UI) Panel(r quad.Rect, padding float32) quad.Rect {
	t, box := u.Theme, u.Pixels(r)
	radius, line := t.Roundness*1.5*u.unit, u.line(1.5)
	// The shadow and the border are drawn only where they will show, since a
	// software renderer pays for every pixel that a quad covers.
	end := 2 * (radius + line)
	top, bottom := quad.R(box.X, box.Y, box.W, end), quad.R(box.X, box.Y+box.H-end, box.W, end)
	u.Batch.Box(bottom.Shift(quad.V(0, 2*line)), radius, t.Rim.Fade(0.25))
	u.Batch.Box(top, radius, t.Line)
	u.Batch.Box(bottom, radius, t.Line)
	for _, x := range [...]float32{box.X, box.X + box.W - line} {
		u.Batch.Fill(quad.R(x, box.Y+radius, line, box.H-2*radius), t.Line)
	}
	u.Batch.Box(box.Inset(line), radius-line, t.Panel)
	return r.Inset(padding)
}

// Plate is a strip of the surround's colour, on which text can be read over any scenery.
func (u *UI) Plate(r quad.Rect) {
	u.Batch.Box(u.Pixels(padded(r, -Gap)), u.Theme.Roundness*u.unit, u.Theme.Surround)
}

// GrowingPlate is a Plate whose width is not known until what stands on it has
// been drawn. It then has to be given to Fit.
type GrowingPlate struct {
	from quad.Rect
	quad int
}

// BeginPlate begins a plate at the left of a bar.
func (u *UI) BeginPlate(bar quad.Rect) GrowingPlate {
	u.Batch.Quads = append(u.Batch.Quads, quad.Quad{})
	return GrowingPlate{bar, len(u.Batch.Quads) - 1}
}

// Fit ends the plate where what is left of the bar begins.
func (p GrowingPlate) Fit(u *UI, left quad.Rect) {
	end := len(u.Batch.Quads)
	u.Plate(quad.R(p.from.X, p.from.Y, left.X-p.from.X-Gap/2, p.from.H))
	if len(u.Batch.Quads) > end {
		u.Batch.Quads[p.quad], u.Batch.Quads = u.Batch.Quads[end], u.Batch.Quads[:end]
	}
}

// Backing goes behind a row of buttons that would otherwise stand on scenery.
func (u *UI) Backing(row quad.Rect) {
	const rim = Gap * 2 / 3
	u.Batch.Box(u.Pixels(row.Inset(-rim)), (u.Theme.Roundness+rim/2)*u.unit, u.Theme.Surround)
}

// PlatedLabel is a Label on a plate of its own width, if there is room for it.
func (u *UI) PlatedLabel(r quad.Rect, text words.Text, style Style, align Align) {
	if width := u.Width(text, style); width+Wide <= r.W {
		r = quad.R(r.X+Gap+(r.W-width-Wide)*float32(align), r.Y, width, r.H)
		u.Plate(r)
		u.Label(r, text, style, Middle, u.Theme.OnSurround)
	}
}

// Page is a full sheet: a heading, a body, and a line of help at the foot.
type Page struct {
	Header quad.Rect // what is left beside the heading
	Body   quad.Rect

	heading           words.Text
	title, back, foot quad.Rect
}

// Sheet is the room for a page, which grows with the window and leaves some scenery in view.
func (u *UI) Sheet() quad.Rect {
	const widest, highest = 760, 460
	window := u.Window()
	return quad.Around(quad.V(PageWidth/2, PageHeight/2), mgl32.Clamp(window.W-130, PageWidth, widest), mgl32.Clamp(window.H-70, PageHeight, highest))
}

// BeginPage draws the sheet.
func (u *UI) BeginPage(heading words.Text) Page {
	p := Page{Body: u.Panel(u.Sheet().Inset(Gap), Wide+2)}
	p.Header = CutTop(&p.Body, Row)
	CutTop(&p.Body, 0)
	p.foot = CutBottom(&p.Body, LineHeight)
	p.back = CutRight(&p.Header, 12*Gap)
	p.heading, p.title = heading, CutLeft(&p.Header, min(p.Header.W, u.Width(heading, Heading)))
	return p
}

// EndPage draws the heading, in the room that the header has left it, the Back button and the help, or else a note. It reports
// whether the player wants to go back.
func (u *UI) EndPage(p Page, note words.Text) (back bool) {
	p.title.W += min(0, p.Header.W+Gap)
	u.Label(p.title, p.heading, Heading, Start, u.Theme.Text)
	back = u.Button(p.back, u.Say("Back")) || u.Take(Cancel)
	u.Label(p.foot, u.Help(note), Small, Middle, u.Theme.Muted)
	if back {
		u.feedback = WentBack
	}
	return back
}

// Help is the help of the widget that has attention, or else a note. It is empty while a notice needs its line.
func (u *UI) Help(note words.Text) words.Text {
	if u.Noticing && u.Window().H < u.Sheet().H+2*Row {
		return words.Text{}
	}
	return cmp.Or(u.help, note)
}

// claim is a part of the window that a notice should keep off.
type claim struct {
	area quad.Rect
	harm float32 // the cost of covering one square unit
}

const (
	boardHarm   = 1
	textHarm    = 30
	controlHarm = 1e6

	usualClaims = 128
)

// Spare asks notices to keep off a board if they can.
func (u *UI) Spare(board quad.Rect) { u.claims = append(u.claims, claim{board, boardHarm}) }

// Toast shows a notice where it hides least. It is cut short rather than cover a control.
func (u *UI) Toast(text words.Text) {
	const mostLines, padding = 5, Gap / 2
	width := min(u.Window().W-4*Gap, u.Sheet().W, u.Width(text, Small))
	var box quad.Rect
	for lines, harm := min(mostLines, u.Lines(text, width)), float32(controlHarm); lines > 0 && harm >= controlHarm; lines-- {
		box, harm = u.bestToastPlace(width+2*Wide, float32(lines)*LineHeight+2*padding)
	}
	u.Batch.Box(u.Pixels(box), u.Theme.Roundness*u.unit, u.Theme.Text)
	u.Paragraph(padded(box, Wide-padding).Inset(padding), text, Middle, u.Theme.Panel)
}

// bestToastPlace finds the place where a notice hides least. Of equal places it takes the lowest.
func (u *UI) bestToastPlace(width, height float32) (best quad.Rect, least float32) {
	const places = 120
	window := u.Window()
	for i := range places + 1 {
		r, harm := quad.R((PageWidth-width)/2, window.Y+(window.H-height)*float32(places-i)/places, width, height), float32(0)
		if i == 0 || i == places {
			harm = 1 // the very edge looks cramped
		}
		for _, c := range u.claims {
			if shared := r.Intersect(c.area); shared.W > 0 && shared.H > 0 {
				harm += c.harm * max(1, shared.W*shared.H)
			}
		}
		if i == 0 || harm < least {
			best, least = r, harm
		}
	}
	return best, least
}

// CutTop takes a strip, and the gap after it, off the top of a rectangle.
func CutTop(r *quad.Rect, height float32) quad.Rect {
	strip := quad.R(r.X, r.Y, r.W, height)
	r.Y, r.H = r.Y+height+Gap, r.H-height-Gap
	return strip
}

// CutBottom is CutTop from the bottom.
func CutBottom(r *quad.Rect, height float32) quad.Rect {
	r.H -= height + Gap
	return quad.R(r.X, r.Y+r.H+Gap, r.W, height)
}

// CutLeft is CutTop from the left.
func CutLeft(r *quad.Rect, width float32) quad.Rect {
	strip := quad.R(r.X, r.Y, width, r.H)
	r.X, r.W = r.X+width+Gap, r.W-width-Gap
	return strip
}

// CutRight is CutTop from the right.
func CutRight(r *quad.Rect, width float32) quad.Rect {
	r.W -= width + Gap
	return quad.R(r.X+r.W+Gap, r.Y, width, r.H)
}

// Column is one of so many equal columns, with gaps between them.
func Column(r quad.Rect, index, count int) quad.Rect {
	width := (r.W - Gap*float32(count-1)) / float32(count)
	return quad.R(r.X+float32(index)*(width+Gap), r.Y, width, r.H)
}

// Cell is one of a grid of equal cells, in reading order.
func Cell(r quad.Rect, index, columns, rows int) quad.Rect {
	r.H = (r.H - Gap*float32(rows-1)) / float32(rows)
	r.Y += float32(index/columns) * (r.H + Gap)
	return Column(r, index%columns, columns)
}
