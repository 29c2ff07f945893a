package ui

import (
	"cmp"

	"github.com/go-gl/mathgl/mgl32"

	"snake/cmd/snake/internal/words"
	"snake/gfx/quad"
)

// Page is a full sheet: a heading, a body, and help at the foot.
type Page struct {
	Header quad.Rect // what is left beside the heading, or in a narrow window the room under it
	Body   quad.Rect

	heading           words.Text
	title, back, foot quad.Rect
	actions, taken    int // of a narrow page: how many its header holds, and has handed out
}

// Reflow is the room that a page needs in a narrow window.
type Reflow struct {
	Rows    int // of the body
	Actions int // in the header
}

// Sheet is the room for a page, which grows with the window and leaves some scenery in view.
func (u *UI) Sheet() quad.Rect {
	const widest, highest = 760, 460
	width := mgl32.Clamp(u.window.W-130, PageWidth, widest)
	if u.Narrow() {
		width = u.window.W - (u.window.W-leastWidth)/8
	}
	return quad.Around(quad.V(PageWidth/2, PageHeight/2), width, mgl32.Clamp(u.window.H-70, PageHeight, highest))
}

// NarrowPanel is the place of a panel that has the width of a narrow window, and scrolls if it is too high.
func (u *UI) NarrowPanel(height float32) quad.Rect {
	r := u.Scroll(quad.Around(u.window.Centre(), u.Sheet().W, height+Gap)).Inset(Gap / 2)
	if u.length > 0 {
		r.W = min(r.W, u.window.X+u.window.W-barWidth-r.X-2)
	}
	return r
}

// BeginPage draws the sheet of a page that needs no more height in a narrow window.
func (u *UI) BeginPage(heading words.Text) Page { return u.BeginLongPage(heading, Reflow{Rows: 8}) }

// BeginLongPage draws the sheet.
func (u *UI) BeginLongPage(heading words.Text, narrow Reflow) Page {
	if u.Narrow() {
		return u.beginNarrowPage(heading, narrow)
	}
	p := Page{Body: u.Panel(u.Scroll(u.Sheet()).Inset(Gap), Wide+2)}
	p.Header = CutTop(&p.Body, Row)
	CutTop(&p.Body, 0)
	p.foot = CutBottom(&p.Body, LineHeight)
	p.back = CutRight(&p.Header, 12*Gap)
	p.heading, p.title = heading, CutLeft(&p.Header, min(p.Header.W, u.Width(heading, Heading)))
	return p
}

func (u *UI) beginNarrowPage(heading words.Text, needs Reflow) Page {
	const padding, footHeight, backWidth = Gap + 2, 3 * LineHeight, 12 * Gap
	titleHeight := max(Row, u.HeadingHeight(heading, u.Sheet().W-backWidth-barWidth-2*padding-Margin))
	actionsHeight := Rows((needs.Actions+1)/2) + Gap
	height := titleHeight + actionsHeight + Rows(needs.Rows) + footHeight + 2*Gap + 2*padding
	p := Page{Body: u.Panel(u.NarrowPanel(height), padding), heading: heading, actions: needs.Actions}
	p.title = CutTop(&p.Body, titleHeight)
	p.back = CutRight(&p.title, backWidth)
	p.back.H = Row
	p.Header = CutTop(&p.Body, actionsHeight-Gap)
	p.foot = CutBottom(&p.Body, footHeight)
	return p
}

// Action is the place of one more thing in the header, which has a width unless the page is narrow.
func (p *Page) Action(width float32) quad.Rect {
	if p.actions == 0 {
		return CutRight(&p.Header, width)
	}
	// They stand in pairs, and an odd first one has a row to itself.
	odd, rows := p.actions%2, (p.actions+1)/2
	p.taken++
	if p.taken == odd {
		return Cell(p.Header, 0, 1, rows)
	}
	return Cell(p.Header, p.taken-1+odd, 2, rows)
}

// EndPage draws the heading, in the room that the header has left it, the Back button and the help, or else a note. It reports
// whether the player wants to go back.
func (u *UI) EndPage(p Page, note words.Text) (back bool) {
	p.title.W += min(0, p.Header.W+Gap)
	u.Headline(p.title, p.heading, Start, u.Theme.Text)
	back = u.Leaves(u.Button(p.back, u.Say("Back")))
	u.Footnote(p.foot, note)
	return back
}

// Footnote shows the help of the widget that has attention, or else a note. Where the screen scrolls, the help floats over it instead.
func (u *UI) Footnote(r quad.Rect, note words.Text) {
	u.footnote = u.length > 0
	if !u.footnote {
		note = u.Help(note)
	}
	u.Caption(r, note, Middle, u.Theme.Muted)
}

// Help is the help of the widget that has attention, or else a note. It is empty while a notice needs its line.
func (u *UI) Help(note words.Text) words.Text {
	if u.Noticing && u.window.H < u.Sheet().H+2*Row {
		return words.Text{}
	}
	return cmp.Or(u.help, note)
}
