package library

import (
	"snake/cmd/snake/internal/app/screen"
	"snake/cmd/snake/internal/input"
	"snake/cmd/snake/internal/view/ui"
	"snake/gfx/quad"
)

// paging is which part of a long list is in view.
type paging struct {
	perPage int
	page    int
	wheel   float32 // notches that have not yet turned a page
	drift   int     // how far the pager has just moved in the order of focus
}

// span is the part in view, of a list that may have shrunk.
func (p *paging) span(count int) (from, to int) {
	p.page = max(0, min(p.page, (count-1)/p.perPage))
	return p.page * p.perPage, min(count, (p.page+1)*p.perPage)
}

// turn reports whether it took the wheel, Page Up or Page Down.
func (p *paging) turn(c screen.Command) (taken bool) {
	switch {
	case c.Kind == input.Scrolled:
		p.wheel -= max(-1, min(1, c.At.Y))
		whole := int(p.wheel)
		p.page, p.wheel = p.page+whole, p.wheel-float32(whole)
	case c.Is(input.PageUp):
		p.page--
	case c.Is(input.PageDown):
		p.page++
	default:
		return false
	}
	return true
}

// cutPager takes room for a pager from a body, if the list needs one.
func (p *paging) cutPager(body *quad.Rect, count int) (r quad.Rect) {
	if count > p.perPage {
		r = ui.CutBottom(body, ui.Row)
	}
	return r
}

// pager comes after a list that has so many widgets for each thing.
func (p *paging) pager(u *screen.Canvas, r quad.Rect, count, widgetsEach int) {
	from, to := p.span(count)
	u.Pager(r, &p.page, count, p.perPage)
	newFrom, newTo := p.span(count)
	p.drift += (newTo - newFrom - (to - from)) * widgetsEach
}

// holdFocus keeps the focus on the pager when that has turned to a fuller or emptier page.
// It comes before the widgets.
func (p *paging) holdFocus(focus *ui.Focus) {
	if p.drift != 0 {
		focus.Set(focus.Index() + p.drift)
		p.drift = 0
	}
}
