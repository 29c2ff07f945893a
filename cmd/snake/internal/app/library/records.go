package library

import (
	"time"

	"snake/cmd/snake/internal/app/kit/describe"
	"snake/cmd/snake/internal/app/kit/player"
	"snake/cmd/snake/internal/app/screen"
	"snake/cmd/snake/internal/content/recording"
	"snake/cmd/snake/internal/storage/store"
	"snake/cmd/snake/internal/view/ui"
	"snake/cmd/snake/internal/words"
	"snake/gfx/quad"
)

const tablesPerPage = 5

// records lists the top tens. While there is only one, it shows that instead.
type records struct {
	stillsPage
	Needs
	paging paging
	tab    int

	all          []store.TableInfo
	distinctions map[store.Table]distinction // of those that have been in view
	listed       []*store.TableInfo          // under the tab
}

// NewRecords browses the top tens.
func NewRecords(needs Needs) screen.Screen {
	return &records{Needs: needs, stillsPage: stillsPage{stills: newStills(needs)}, paging: paging{perPage: tablesPerPage}}
}

func (r *records) Handle(c player.Command) (screen.Next, bool) {
	return screen.Stay(), r.paging.turn(c)
}

// view brings the lists up to date, and returns the tables on this page.
func (r *records) view() []*store.TableInfo {
	if all := r.Store.Tables(); len(all) != len(r.all) || len(all) > 0 && &all[0] != &r.all[0] {
		r.all, r.distinctions = all, map[store.Table]distinction{}
	}
	r.listed = r.listed[:0]
	for i := range r.all {
		if tab := section(r.tab); tab == everySection || tab == sectionOf(&r.all[i]) {
			r.listed = append(r.listed, &r.all[i])
		}
	}
	from, to := r.paging.span(len(r.listed))
	return r.listed[from:to]
}

func (r *records) distinction(table *store.TableInfo) distinction {
	if _, known := r.distinctions[table.Table]; !known {
		r.distinctions[table.Table] = distinguish(table, r.all)
	}
	return r.distinctions[table.Table]
}

func (r *records) topTen(table *store.TableInfo) topTen {
	return topTen{Needs: r.Needs, pictures: r.stills, table: table, distinction: r.distinction(table)}
}

func (r *records) Advance(time.Duration) (screen.Next, bool) {
	var runs [tablesPerPage]recording.Recording
	for i, table := range r.view() {
		if top := r.Store.Records(table.Table); len(top) > 0 {
			runs[i] = top[0].Replay
		}
	}
	return screen.Stay(), r.stills.want(runs[:]...)
}

func (r *records) Widgets(u *screen.Canvas) (next screen.Next) {
	var (
		note     words.Text
		lastGame quad.Rect
	)
	r.view()
	last, narrow := r.Store.LastGame(), ui.Reflow{Rows: 17}
	if len(r.all) == 1 {
		narrow = r.topTen(&r.all[0]).reflow()
	}
	if last != nil {
		narrow.Actions++
	}
	page := u.BeginLongPage(u.Say("Records"), narrow)
	if last != nil {
		lastGame = page.Action(20 * ui.Gap)
	}
	switch len(r.all) {
	case 0:
		invite(u, page.Body, u.Say("No records yet. Go and eat!"), u.Say("Every mode, level and mix of twists keeps a top ten of its own."))
	case 1:
		note, next = r.topTen(&r.all[0]).widgets(u, &page)
	default:
		next = r.list(u, page.Body)
		if len(r.listed) > 0 {
			note = u.Say("Press a game to see its top ten.")
		}
	}
	if last != nil {
		if u.Button(lastGame, u.Say("Last game")) {
			next = screen.Open(screen.Replay{Run: last})
		}
		u.Explain(u.Say("Watch or save the game that ended last."))
	}
	return u.FinishPage(page, note, next)
}

func (r *records) list(u *screen.Canvas, body quad.Rect) (next screen.Next) {
	r.paging.holdFocus(r.Focus())
	tab, names := r.tab, sectionNames()
	u.Tabs(u.CutRow(&body, len(names)), &r.tab, names[:]...)
	if r.tab != tab {
		r.paging.page = 0
	}
	tables := r.view()
	if len(tables) == 0 {
		invite(u, body, u.Say("No records here yet."), words.Text{})
	}
	pager := r.paging.cutPager(&body, len(r.listed))
	for i, table := range tables {
		if r.row(u, ui.Cell(body, i, 1, max(4, min(len(r.listed), tablesPerPage))), table) {
			next = screen.Open(screen.Child{Screen: &topTenPage{stillsPage: stillsPage{stills: r.stills}, topTen: r.topTen(table)}})
		}
	}
	r.paging.pager(u, pager, len(r.listed), 1)
	return next
}

func (r *records) row(u *screen.Canvas, row quad.Rect, table *store.TableInfo) (pressed bool) {
	pressed = u.Card(row)
	u.Explain(describe.Rules(&u.Writer, table.Setup))
	row = row.Inset(ui.Gap / 2)
	var best store.Record
	if top := r.Store.Records(table.Table); len(top) > 0 {
		best = top[0]
	}
	r.stills.of(best.Replay).paintLeft(u, &row)
	text := lines(row, int(u.Either(2, 4)))
	first, name := cutLine(&text), tableName(&u.Writer, table)
	if best.Replay == nil {
		u.Label(first, name, ui.Body, ui.Start, u.Theme.Text)
	} else {
		beside := &first
		if u.Narrow() {
			beside = new(cutLine(&text))
		}
		score := ui.CutRight(beside, max(4*ui.Gap, u.Width(u.Number(best.Score), ui.Body)))
		who := ui.CutRight(beside, u.Either(min(beside.W/2, u.Width(holder(u, best), ui.Small)), beside.W))
		u.Label(first, name, ui.Body, ui.Start, u.Theme.Text)
		u.Label(who, holder(u, best), ui.Small, ui.Align(u.Either(1, 0)), u.Theme.Muted)
		u.Label(score, u.Number(best.Score), ui.Body, ui.End, u.Theme.Text)
	}
	u.Caption(text, r.distinction(table).write(&u.Writer, table), ui.Start, u.Theme.Muted)
	return pressed
}
