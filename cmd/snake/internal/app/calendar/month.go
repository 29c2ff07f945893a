package calendar

import (
	"time"

	"snake/cmd/snake/internal/app/kit/describe"
	"snake/cmd/snake/internal/app/kit/trophy"
	"snake/cmd/snake/internal/app/screen"
	"snake/cmd/snake/internal/content/daily"
	"snake/cmd/snake/internal/view/ui"
	"snake/cmd/snake/internal/words"
	"snake/gfx/quad"
)

// seam is the room between two days.
const seam = 4

// monthWidgets draws the month. It reports whether the chosen day was pressed.
func (p *page) monthWidgets(u *screen.Canvas, r quad.Rect) (play bool) {
	p.monthHeading(u, ui.CutTop(&r, ui.Row-seam))
	r = r.Inset(-seam / 2)
	for i := range week {
		name := quad.R(r.X+r.W*float32(i)/week, r.Y, r.W/week, ui.LineHeight)
		u.Label(name, u.Weekday(time.Weekday((i+1)%week)), ui.Small, ui.Middle, u.Theme.Muted)
	}
	r.Y, r.H = r.Y+ui.LineHeight, r.H-ui.LineHeight

	clicked := p.chosen.start
	for i, d := range p.month {
		place := p.month.place(r, i)
		switch {
		case d.start.After(p.today.start):
			u.Batch.Outline(u.Pixels(place), u.Theme.Roundness*u.Unit(), max(1, u.Unit()), u.Theme.Muted.Fade(0.2))
			continue
		case d.date == p.chosen.date:
			play = u.Card(place)
			u.Batch.Box(u.Pixels(place.Inset(1)), (u.Theme.Roundness-1)*u.Unit(), u.Theme.Accent)
		default:
			if _, pressed := u.Tool(place, false); pressed {
				clicked = d.start
			}
		}
		u.Explain(p.dayHelp(u, d))
	}
	p.streakSnakes(u, r)
	for i, d := range p.month {
		p.dayFace(u, p.month.place(r, i), d)
	}
	if p.choose(clicked) {
		p.Focus().Set(monthFocus)
	}
	return play
}

// monthHeading has arrows for the mouse. The keys walk from one month into the next.
func (p *page) monthHeading(u *screen.Canvas, r quad.Rect) {
	arrow := func(r quad.Rect, icon ui.Icon, open bool) bool {
		if !open {
			u.Icon(r.Centre(), icon, u.Theme.Muted.Mix(u.Theme.Panel, 0.7))
			return false
		}
		ink, clicked := u.Tool(r, false)
		u.Icon(r.Centre(), icon, ink)
		u.Explain(u.Say("Page Up and Page Down turn the month. Home goes to today."))
		return clicked
	}
	width := (r.W+seam)/week - seam
	if arrow(ui.CutLeft(&r, width), ui.LeftIcon, !p.month.has(p.earliest())) {
		p.turnMonth(-1)
	}
	if arrow(ui.CutRight(&r, width), ui.RightIcon, !p.month.has(p.today.start)) {
		p.turnMonth(1)
	}
	u.Label(r, u.Month(p.chosen.start), ui.Body, ui.Middle, u.Theme.Text)
}

// place is where a day stands in the grid.
func (m month) place(grid quad.Rect, index int) quad.Rect {
	at, w, h := m.blanks()+index, grid.W/week, grid.H/float32(m.weeks())
	return quad.R(grid.X+w*float32(at%week), grid.Y+h*float32(at/week), w, h).Inset(seam / 2)
}

const numberHeight = 17

// prizeRoom is what is left of a day's place under its number.
func prizeRoom(place quad.Rect) quad.Rect {
	return quad.R(place.X, place.Y+numberHeight, place.W, place.H-numberHeight-2)
}

// streakSnakes threads the days of each streak on a snake's body, a week at a time.
func (p *page) streakSnakes(u *screen.Canvas, grid quad.Rect) {
	counts := func(i int) bool {
		_, counts := p.games.Store.DailyPlayed(p.month[i].date)
		return counts
	}
	for last := 0; last < len(p.month); last++ {
		if !counts(last) {
			continue
		}
		first := last
		for last+1 < len(p.month) && p.month[last].start.Weekday() != time.Sunday && counts(last+1) {
			last++
		}
		from, to := prizeRoom(p.month.place(grid, first)), prizeRoom(p.month.place(grid, last))
		girth := min(from.H*0.26, 6)
		overhang, skin := quad.V(from.W/2-girth-2, 0), u.Theme.Snakes[0]
		tail, head := u.Point(from.Centre().Sub(overhang)), u.Point(to.Centre().Add(overhang))
		edge := skin.Mix(u.Theme.Rim, 0.7)
		if u.Theme.Dotted {
			edge = u.Theme.Panel
		}
		u.Batch.Line(tail, head, girth*u.Unit(), edge)
		u.Batch.Line(tail, head, (girth-1)*u.Unit(), skin)
	}
}

// dayFace shows a day's number, and its medal, its score or else its twist.
func (p *page) dayFace(u *screen.Canvas, place quad.Rect, d day) {
	t, future := u.Theme, d.start.After(p.today.start)
	ink := t.Text
	if d.date == p.chosen.date {
		ink = t.OnAccent
	} else if future {
		ink = t.Muted
	}
	number := quad.R(place.X, place.Y+1, place.W, numberHeight)
	if d.date == p.today.date {
		// Today wears a tab, as a calendar's leaf does.
		u.Batch.Box(u.Pixels(quad.R(place.X, place.Y, place.W, numberHeight+1)), min(t.Roundness, numberHeight/2)*u.Unit(), t.Text)
		ink = t.Panel
	}
	u.Label(number, u.Number(d.start.Day()), ui.Small, ui.Middle, ink)

	room := prizeRoom(place)
	best := p.games.Store.DailyBest(d.date)
	switch played, _ := p.games.Store.DailyPlayed(d.date); {
	case future:
	case !played:
		if d.twist != 0 {
			describe.TwistPicture(u, quad.Around(room.Centre(), ui.Margin, min(ui.Margin, room.H)), d.twist)
		}
	case p.medalOf(d) != daily.NoMedal:
		trophy.Medal(u, quad.Around(room.Centre(), room.W-ui.Wide, room.H), p.medalOf(d))
	default:
		score := u.Number(best)
		tag := quad.Around(room.Centre(), min(room.W-seam, u.Width(score, ui.Small)+ui.Wide), min(room.H, numberHeight))
		u.Batch.Box(u.Pixels(tag), tag.H/2*u.Unit(), t.Text)
		u.Batch.Box(u.Pixels(tag.Inset(1)), (tag.H/2-1)*u.Unit(), t.Panel)
		u.Label(tag, score, ui.Small, ui.Middle, t.Text)
	}
}

// medalOf sets no bot to work for a day without a score.
func (p *page) medalOf(d day) daily.Medal {
	best := p.games.Store.DailyBest(d.date)
	if best == 0 {
		return daily.NoMedal
	}
	targets, _ := p.games.DailyTargets(d.date)
	return targets.MedalFor(best)
}

func (p *page) dayHelp(u *screen.Canvas, d day) words.Text {
	best := p.games.Store.DailyBest(d.date)
	switch played, counts := p.games.Store.DailyPlayed(d.date); {
	case d.date == p.today.date:
		return u.Say("Today's game is the same for everyone, until 00:00 UTC.")
	case counts:
		return u.Count("{n} point. This day counts for a streak.", "{n} points. This day counts for a streak.", best)
	case played:
		return u.Count("{n} point. This day counts for no streak.", "{n} points. This day counts for no streak.", best)
	}
	return u.Say("A past day still earns its medal, but mends no streak.")
}
