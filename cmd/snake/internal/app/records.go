package app

import (
	"cmp"
	"fmt"
	"slices"

	"snake/cmd/snake/internal/storage/store"
	"snake/cmd/snake/internal/view/ui"
	"snake/gfx/quad"
)

// recordsScreen browses the top tens.
type recordsScreen struct {
	menu
	table store.Table // the first in the list, unless it is another
}

func (a *App) openRecords() { a.push(&recordsScreen{menu: menu{App: a}}) }

func (r *recordsScreen) widgets() {
	u, tables := &r.ui, r.store.Tables()
	page, note := u.BeginPage("Records"), ""
	lastGame := ui.CutRight(&page.Header, 18*ui.Gap)
	if len(tables) == 0 {
		u.Label(page.Body, "No records yet. Eat an apple!", ui.Body, ui.Middle, r.theme.Muted)
	} else {
		at := max(0, slices.IndexFunc(tables, func(t store.TableInfo) bool { return t.Table == r.table }))
		info := tables[at]
		name := fmt.Sprintf("%s (%d of %d)", gameName(&info.Rules, info.LevelName, info.Purpose), at+1, len(tables))
		step := u.Chooser(ui.CutTop(&page.Body, ui.Row), "", name)
		r.table, note = tables[(at+step+len(tables))%len(tables)].Table, rulesText(&info.Rules)
		r.topTen(&page, info.Table)
	}
	if last := r.store.LastGame(); last != nil {
		if u.Button(lastGame, "Last game") {
			r.watchReplay(last)
		}
		u.Explain("Watch or save the game that ended last.")
	}
	r.endPage(page, note)
}

func (r *recordsScreen) topTen(page *ui.Page, table store.Table) {
	u, records := &r.ui, r.store.Records(table)
	row := page.Body
	row.H = (page.Body.H + ui.Gap/2) / (store.TopTen + 1)
	r.columns(row, r.theme.Muted, "", "Name", "Score", "Length", "Time", "Date")
	if len(records) == 0 && r.store.Checking(table) {
		u.Label(page.Body, "Checking the replays", ui.Body, ui.Middle, r.theme.Muted)
	}
	for i, record := range records {
		row.Y += row.H
		line := quad.R(row.X, row.Y, row.W, row.H-ui.Gap/2)
		if u.Card(line) {
			r.watchReplay(record.Replay)
		}
		u.Explain("Press to watch this game.")
		r.columns(line, r.theme.Text, u.Number(i+1), cmp.Or(record.Name, "Player"),
			u.Number(record.Score), u.Number(record.Length), u.Clock(record.Time), dateText(record.Date))
	}
	if len(records) > 0 {
		if u.Button(ui.CutRight(&page.Header, 24*ui.Gap), "Race the best") {
			r.start(r.raceBout(records[0]))
		}
		u.Explain("Play the same game, with the best run as a ghost.")
	}
}

func (r *recordsScreen) columns(row quad.Rect, ink quad.Colour, cells ...string) {
	for i, width := range [...]float32{4, 26, 10, 9, 9, 18} {
		align := ui.End
		if i == 1 {
			align = ui.Start
		}
		r.ui.Label(ui.CutLeft(&row, width*ui.Gap), cells[i], ui.Small, align, ink)
	}
}
