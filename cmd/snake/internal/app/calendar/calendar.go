// Package calendar is the page of the daily challenge: a month of days with
// their medals, and beside it the chosen day.
package calendar

import (
	"time"

	"snake/cmd/snake/internal/app/kit/feedback"
	"snake/cmd/snake/internal/app/kit/player"
	"snake/cmd/snake/internal/app/screen"
	"snake/cmd/snake/internal/content/daily"
	"snake/cmd/snake/internal/game/attempt"
	"snake/cmd/snake/internal/input"
	"snake/cmd/snake/internal/utc"
	"snake/cmd/snake/internal/view/ui"
	"snake/cmd/snake/internal/words"
	"snake/sim"
)

// The first widgets in the order of focus. The whole month is one of them.
const (
	monthFocus = iota
	playFocus
)

type page struct {
	screen.Base
	games   *attempt.Games
	desktop feedback.Desktop
	toasts  *feedback.Toasts

	today   day
	month   month
	chosen  day
	preview preview
}

// New opens the calendar at today.
func New(games *attempt.Games, desktop feedback.Desktop, toasts *feedback.Toasts) screen.Screen {
	p := &page{games: games, desktop: desktop, toasts: toasts}
	p.followClock()
	return p
}

// followClock turns the day at midnight. The choice follows if it was today.
func (p *page) followClock() {
	now := p.games.Now().UTC().Truncate(24 * time.Hour)
	if now.Equal(p.today.start) {
		return
	}
	wanted := p.chosen.start
	if p.chosen.date == p.today.date {
		wanted = now
	}
	p.today = dayAt(now)
	p.choose(wanted)
}

// earliest is where the calendar begins: the year of the first challenge.
func (p *page) earliest() time.Time {
	return time.Date(min(2026, p.today.start.Year()), time.January, 1, 0, 0, 0, 0, time.UTC)
}

// choose goes to the open day that is nearest to one, and reports whether that is a change.
func (p *page) choose(start time.Time) bool {
	if start.After(p.today.start) {
		start = p.today.start
	} else if start.Before(p.earliest()) {
		start = p.earliest()
	}
	if start.Equal(p.chosen.start) {
		return false
	}
	if !p.month.has(start) {
		p.month = monthOf(start)
	}
	p.chosen, p.preview = p.month[start.Day()-1], previewOf(start)
	return true
}

// turnMonth keeps to the same day, or the last of a shorter month.
func (p *page) turnMonth(step int) {
	first := p.month[0].start.AddDate(0, step, 0)
	p.choose(first.AddDate(0, 0, min(p.chosen.start.Day(), daysIn(first))-1))
}

func (p *page) Handle(c player.Command) (screen.Next, bool) {
	p.followClock()
	switch {
	case c.Is(input.PageUp):
		p.turnMonth(-1)
	case c.Is(input.PageDown):
		p.turnMonth(1)
	case c.Is(input.Home):
		p.choose(p.today.start)
	default:
		return screen.Stay(), false
	}
	return screen.Stay(), true
}

// Advance moves only while targets that are in view are being worked out.
func (p *page) Advance(time.Duration) (next screen.Next, moving bool) {
	p.followClock()
	for _, d := range p.month {
		if d.date == p.chosen.date || p.games.Store.DailyBest(d.date) > 0 {
			_, ready := p.games.DailyTargets(d.date)
			moving = moving || !ready
		}
	}
	return screen.Stay(), moving
}

func (p *page) Widgets(u *screen.Canvas) (next screen.Next) {
	sheet := u.BeginLongPage(u.Say("Daily"), ui.Reflow{Rows: 16, Actions: 1})
	u.Label(sheet.Header, p.streakLine(u), ui.Small, ui.Middle, u.Theme.Text)
	p.steer(u)
	play := p.monthWidgets(u, u.CutFirst(&sheet.Body, sheet.Body.W*0.54, sheet.Body.H*0.52))
	u.CutFirst(&sheet.Body, ui.Gap, 0)
	if p.dayWidgets(u, sheet.Body) || play {
		next = screen.Open(screen.Game{Plan: p.games.DailyOn(p.chosen.start)})
	}
	return u.FinishPage(sheet, words.Text{}, next)
}

// steer lets the arrows walk the days. Past today they lead on to Play.
func (p *page) steer(u *screen.Canvas) {
	focus := p.Focus()
	if focus.Index() == playFocus && u.Take(ui.Left) {
		focus.Set(monthFocus)
	}
	for nav, days := range [...]int{ui.Up: -week, ui.Down: week, ui.Left: -1, ui.Right: 1} {
		if days == 0 || focus.Index() != monthFocus || !u.Take(ui.Nav(nav)) {
			continue
		}
		if !p.choose(p.chosen.start.AddDate(0, 0, days)) && days > 0 {
			focus.Set(playFocus)
		}
	}
}

func (p *page) streakLine(u *screen.Canvas) words.Text {
	streak := p.games.Store.Streak(p.today.date)
	if streak == 0 {
		return u.Say("Score today to start a streak.")
	}
	line := u.Count("Streak: {n} day.", "Streak: {n} days.", streak)
	if _, counts := p.games.Store.DailyPlayed(p.today.date); !counts {
		return u.Sentences(line, u.Say("Score today to keep it."))
	}
	return line
}

const week = 7

// day is what a frame needs of a date, worked out once.
type day struct {
	start time.Time // in UTC
	date  utc.Day
	twist sim.Twists // the one that is pictured
}

func dayAt(start time.Time) day {
	d := day{start: start, date: utc.DayOf(start)}
	for twist := range daily.For(start).Setup.Rules.Twists.Each() {
		d.twist = twist
	}
	return d
}

// month is all its days, in order.
type month []day

func monthOf(start time.Time) month {
	m := make(month, daysIn(start))
	for i := range m {
		m[i] = dayAt(start.AddDate(0, 0, i+1-start.Day()))
	}
	return m
}

func daysIn(month time.Time) int {
	return time.Date(month.Year(), month.Month()+1, 0, 0, 0, 0, 0, time.UTC).Day()
}

func (m month) has(t time.Time) bool {
	return len(m) > 0 && m[0].start.Year() == t.Year() && m[0].start.Month() == t.Month()
}

// blanks counts the places before the first day, in a week that begins on Monday.
func (m month) blanks() int { return (int(m[0].start.Weekday()) + week - 1) % week }

func (m month) weeks() int { return (m.blanks() + len(m) + week - 1) / week }
