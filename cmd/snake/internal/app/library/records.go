package library

import (
	"cmp"
	"slices"

	"snake/cmd/snake/internal/app/screen"
	"snake/cmd/snake/internal/game/attempt"
	"snake/cmd/snake/internal/storage/store"
	"snake/cmd/snake/internal/view/ui"
	"snake/cmd/snake/internal/words"
	"snake/gfx/quad"
)

type records struct {
	screen.Base
	store *store.Store
	table store.Table // the first in the list, unless it is another
}

// NewRecords browses the top tens.
func NewRecords(needs Needs) screen.Screen { return &records{store: needs.Store} }

func (r *records) Widgets(u *screen.Canvas) (next screen.Next) {
	var note words.Text
	page, tables := u.BeginPage(u.Say("Records")), r.store.Tables()
	lastGame := ui.CutRight(&page.Header, 18*ui.Gap)
	if len(tables) == 0 {
		u.Label(page.Body, u.Say("No records yet. Go and eat!"), ui.Body, ui.Middle, u.Theme.Muted)
	} else {
		at := max(0, slices.IndexFunc(tables, func(t store.TableInfo) bool { return t.Table == r.table }))
		info := tables[at]
		name := screen.GameName(&u.Writer, &info.Rules, info.LevelName, info.Purpose)
		step := u.Chooser(ui.CutTop(&page.Body, ui.Row), words.Text{}, u.Say("{game} ({place} of {tables})", name, u.Number(at+1), u.Number(len(tables))))
		r.table, note = tables[(at+step+len(tables))%len(tables)].Table, screen.RulesList(&u.Writer, &info.Rules)
		next = r.topTen(u, &page, info.Table)
	}
	if last := r.store.LastGame(); last != nil {
		if u.Button(lastGame, u.Say("Last game")) {
			next = screen.Open(screen.Replay{Run: last})
		}
		u.Explain(u.Say("Watch or save the game that ended last."))
	}
	return u.FinishPage(page, note, next)
}

func (r *records) topTen(u *screen.Canvas, page *ui.Page, table store.Table) (next screen.Next) {
	top, row := r.store.Records(table), page.Body
	row.H = (page.Body.H + ui.Gap/2) / (store.TopTen + 1)
	recordColumns(u, row, u.Theme.Muted, words.Text{}, u.Say("Name"), u.Say("Score"), u.Say("Length"), u.Say("Time"), u.Say("Date"))
	if len(top) == 0 && r.store.Checking(table) {
		u.Label(page.Body, u.Say("Checking the replays"), ui.Body, ui.Middle, u.Theme.Muted)
	}
	for i, record := range top {
		row.Y += row.H
		line := quad.R(row.X, row.Y, row.W, row.H-ui.Gap/2)
		if u.Card(line) {
			next = screen.Open(screen.Replay{Run: record.Replay})
		}
		u.Explain(u.Say("Press to watch this game."))
		recordColumns(u, line, u.Theme.Text, u.Number(i+1), cmp.Or(words.Verbatim(record.Name), u.Say("Player")),
			u.Number(record.Score), u.Number(record.Length), u.Clock(record.Time), u.Date(record.Date))
	}
	if len(top) > 0 {
		if u.Button(ui.CutRight(&page.Header, 24*ui.Gap), u.Say("Race the best")) {
			next = screen.Open(screen.Game{Plan: attempt.Race(top[0])})
		}
		u.Explain(u.Say("Play the same game, with the best run as a ghost."))
	}
	return next
}

func recordColumns(u *screen.Canvas, row quad.Rect, ink quad.Colour, cells ...words.Text) {
	for i, width := range [...]float32{4, 26, 10, 9, 9, 18} {
		align := ui.End
		if i == 1 {
			align = ui.Start
		}
		u.Label(ui.CutLeft(&row, width*ui.Gap), cells[i], ui.Small, align, ink)
	}
}
