// Package library holds the screens of past games: replays, records, and games to continue.
package library

import (
	"snake/cmd/snake/internal/app/kit/feedback"
	"snake/cmd/snake/internal/app/kit/kind"
	"snake/cmd/snake/internal/app/kit/player"
	"snake/cmd/snake/internal/app/screen"
	"snake/cmd/snake/internal/content/recording"
	"snake/cmd/snake/internal/display"
	"snake/cmd/snake/internal/game/attempt"
	"snake/cmd/snake/internal/input"
	"snake/cmd/snake/internal/storage/store"
	"snake/cmd/snake/internal/view/ui"
	"snake/cmd/snake/internal/words"
	"snake/gfx/quad"
	"snake/sim"
)

// Needs is what the screens of the library use.
type Needs struct {
	Kinds       kind.Kinds
	Store       *store.Store
	Preferences *player.Preferences
	Desktop     feedback.Desktop
	Toasts      *feedback.Toasts
}

// race opens the game of a run, with that run as a ghost.
func race(run recording.Recording, purpose store.Purpose) screen.Next {
	return screen.Open(screen.Game{Plan: attempt.Race(store.Record{Replay: run, Purpose: purpose})})
}

// invite fills a page that has nothing to list yet.
func invite(u *screen.Canvas, body quad.Rect, headline, advice words.Text) {
	r := quad.Around(body.Centre(), body.W*u.Either(0.75, 1), u.Either(5.5, 7)*ui.Row)
	r.Y = u.Either(r.Y, body.Y)
	u.Painter.Wear(u.Look(display.GardenWorld, sim.Classic))
	u.Painter.Food(u.Point(ui.CutTop(&r, 2*ui.Row).Centre()), 1.6*ui.Row*u.Unit())
	height := float32(u.LinesIn(ui.Body, headline, r.W)) * (ui.Row - ui.Gap)
	u.ParagraphIn(ui.Body, ui.Row-ui.Gap, ui.CutTop(&r, height), headline, ui.Middle, u.Theme.Text)
	u.Paragraph(r, advice, ui.Middle, u.Theme.Muted)
}

// lines is the middle of a rectangle, as high as so many lines of small text.
func lines(r quad.Rect, count int) quad.Rect {
	return quad.Around(r.Centre(), r.W, float32(count)*ui.LineHeight)
}

// cutLine takes one line of small text, and no gap, off the top of a rectangle.
func cutLine(r *quad.Rect) quad.Rect {
	line := quad.R(r.X, r.Y, r.W, ui.LineHeight)
	r.Y, r.H = r.Y+line.H, r.H-line.H
	return line
}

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
func (p *paging) turn(c player.Command) (taken bool) {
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
