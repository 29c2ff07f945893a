package library

import (
	"cmp"
	"time"

	"snake/cmd/snake/internal/app/screen"
	"snake/cmd/snake/internal/storage/store"
	"snake/cmd/snake/internal/view/ui"
	"snake/cmd/snake/internal/words"
	"snake/gfx/quad"
)

// topTen is one table, laid out on a page.
type topTen struct {
	Needs
	pictures    *stills
	table       *store.TableInfo
	distinction distinction
}

type topTenPage struct {
	stillsPage
	topTen
}

func (p *topTenPage) Advance(time.Duration) (screen.Next, bool) {
	top := p.Store.Records(p.table.Table)
	return screen.Stay(), len(top) > 0 && p.stills.want(top[0].Replay)
}

func (p *topTenPage) Widgets(u *screen.Canvas) screen.Next {
	page := u.BeginLongPage(u.Say("Top ten"), p.reflow())
	note, next := p.widgets(u, &page)
	return u.FinishPage(page, note, next)
}

func (t topTen) reflow() ui.Reflow {
	narrow := ui.Reflow{Rows: 17}
	if t.table.Setup.Terms().Raceable {
		narrow.Actions++
	}
	return narrow
}

func holder(u *screen.Canvas, record store.Record) words.Text {
	return cmp.Or(words.Verbatim(record.Name), u.Say("Player"))
}

func (t topTen) widgets(u *screen.Canvas, page *ui.Page) (note words.Text, next screen.Next) {
	top, body := t.Store.Records(t.table.Table), page.Body
	t.heading(u, &body, top)
	if len(top) == 0 {
		if t.Store.Checking(t.table.Table) {
			u.Label(body, u.Say("Checking the replays"), ui.Body, ui.Middle, u.Theme.Muted)
		}
		return note, next
	}
	taken := u.Say("Time")
	if t.table.Setup.Terms().Puzzle {
		taken = u.Say("Moves")
	}
	columns(u, cutHeadings(u, &body), u.Theme.Muted, u.Say("Name"), u.Say("Score"), u.Say("Length"), taken, u.Say("Date"))
	body.Y, body.H = body.Y+ui.Gap/2, body.H-ui.Gap/2
	note = u.Say("Press a record to watch or rename it.")
	if t.table.Setup.Terms().Raceable {
		note = u.Say("Press a record to watch, race or rename it.")
	}
	height := (body.H + ui.Gap/2) / store.TopTen
	for i, record := range top {
		line := quad.R(body.X, body.Y+float32(i)*height, body.W, height-ui.Gap/2)
		if u.Card(line) {
			next = screen.Open(screen.Child{Screen: newRecordPage(t, record)})
		}
		why := tie(u, top, i)
		u.Explain(why)
		if !why.Empty() {
			note = u.Say("On equal scores a win ranks first, and then the shorter time.")
		}
		medal(u, line, i+1)
		columns(u, line, u.Theme.Text, holder(u, record), u.Number(record.Score), u.Number(record.Length), span(u, record, !why.Empty()), u.Date(record.Date))
	}
	for i := len(top); i < store.TopTen; i++ {
		line := quad.R(body.X, body.Y+float32(i)*height, body.W, height-ui.Gap/2)
		u.Batch.Outline(u.Pixels(line), min(u.Theme.Roundness, line.H/2)*u.Unit(), max(1, u.Unit()), u.Theme.Muted.Fade(0.25))
		u.Label(ui.CutLeft(&line, placeWidth), u.Number(i+1), ui.Small, ui.Middle, u.Theme.Muted)
	}
	if t.table.Setup.Terms().Raceable {
		if u.Primary(page.Action(25*ui.Gap), u.Say("Race the best")) {
			next = race(top[0].Replay, top[0].Purpose)
		}
		u.Explain(u.Say("Play the same game, with the best run as a ghost."))
	}
	return note, next
}

// heading names the table over the list, or where there is room, under a picture beside it.
func (t topTen) heading(u *screen.Canvas, body *quad.Rect, top []store.Record) {
	const listWidth, leastSide = 500, 130
	name, about := tableName(&u.Writer, t.table), t.distinction.write(&u.Writer, t.table)
	if u.Narrow() {
		u.Label(cutLine(body), name, ui.Body, ui.Start, u.Theme.Text)
		u.Paragraph(ui.CutTop(body, min(3*ui.LineHeight, u.Height(about, body.W))), about, ui.Start, u.Theme.Muted)
		return
	}
	if body.W < listWidth+leastSide {
		line := cutLine(body)
		u.Label(ui.CutLeft(&line, min(line.W/2, u.Width(name, ui.Body)+ui.Gap)), name, ui.Body, ui.Start, u.Theme.Text)
		u.Label(line, about, ui.Small, ui.Start, u.Theme.Muted)
		body.Y, body.H = body.Y+ui.Gap/2, body.H-ui.Gap/2
		return
	}
	side := ui.CutLeft(body, body.W-listWidth-ui.Wide)
	ui.CutLeft(body, 0)
	picture := ui.CutTop(&side, side.W*3/4)
	if len(top) > 0 {
		t.pictures.of(top[0].Replay).paint(u, picture)
	}
	u.Label(ui.CutTop(&side, ui.LineHeight), name, ui.Body, ui.Start, u.Theme.Text)
	u.Paragraph(side, about, ui.Start, u.Theme.Muted)
}

// span is how long a game took, finely if that may have settled a tie.
func span(u *screen.Canvas, record store.Record, tied bool) words.Text {
	switch {
	case record.Replay.Setup().Terms().Puzzle:
		return u.Number(record.Replay.Moves())
	case tied:
		return u.Stopwatch(record.Time)
	}
	return u.Clock(record.Time)
}

// tie says what settled the order of a record and a neighbour with the same score, if it has one.
func tie(u *screen.Canvas, top []store.Record, at int) words.Text {
	if at+1 == len(top) || top[at+1].Score != top[at].Score {
		at--
	}
	if at < 0 || top[at].Score != top[at+1].Score {
		return words.Text{}
	}
	ahead, behind, first, second := top[at], top[at+1], u.Number(at+1), u.Number(at+2)
	switch {
	case ahead.Won != behind.Won:
		return u.Say("Place {first} has the same score as place {second}, but won the game.", first, second)
	case ahead.Time == behind.Time:
		return u.Say("Place {first} has the same score and time as place {second}, but was set first.", first, second)
	case ahead.Replay.Setup().Terms().Puzzle:
		return u.Say("Place {first} has the same score as place {second}, but took fewer moves.", first, second)
	}
	return u.Say("Place {first} has the same score as place {second}, but took less time.", first, second)
}

const placeWidth = 5 * ui.Gap

// medal shows a place, and the first on a disc.
func medal(u *screen.Canvas, row quad.Rect, place int) {
	row.W = placeWidth
	ink := u.Theme.Text
	if place == 1 {
		u.Batch.Disc(u.Point(row.Centre()), (min(row.H, placeWidth)/2-1.5)*u.Unit(), u.Theme.Gold)
		ink = u.Theme.On(u.Theme.Gold)
	}
	u.Label(row, u.Number(place), ui.Small, ui.Middle, ink)
}

func cutHeadings(u *screen.Canvas, body *quad.Rect) quad.Rect {
	line := cutLine(body)
	if u.Narrow() {
		line.H += cutLine(body).H
	}
	return line
}

// columns gives the name what the others leave. A narrow page has all but the score on a second line.
func columns(u *screen.Canvas, row quad.Rect, ink quad.Colour, name words.Text, numbers ...words.Text) {
	ui.CutLeft(&row, placeWidth)
	ui.CutRight(&row, ui.Gap/2)
	widths, second := [...]float32{9, 10, 10, 17}, &row
	if u.Narrow() {
		second = new(lines(row, 2))
		row = cutLine(second)
	}
	var places [len(widths)]quad.Rect
	for i := len(widths) - 1; i > 0; i-- {
		places[i] = ui.CutRight(second, widths[i]*ui.Gap)
	}
	places[0] = ui.CutRight(&row, widths[0]*ui.Gap)
	u.Label(row, name, ui.Small, ui.Start, ink)
	for i, place := range places {
		u.Label(place, numbers[i], ui.Small, ui.End, ink)
	}
}
