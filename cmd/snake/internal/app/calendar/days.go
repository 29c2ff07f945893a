package calendar

import (
	"time"

	"snake/cmd/snake/internal/content/daily"
	"snake/cmd/snake/internal/utc"
	"snake/cmd/snake/internal/view/pieces"
	"snake/cmd/snake/internal/view/ui"
)

const week = 7

// day is what a frame needs of a date, worked out once.
type day struct {
	start time.Time // in UTC
	date  utc.Day
	icon  ui.Icon // of one of its twists
}

func dayAt(start time.Time) day {
	d := day{start: start, date: utc.DayOf(start)}
	for twist := range daily.For(start).Setup.Rules.Twists.Each() {
		d.icon = pieces.TwistRow(twist).Icon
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
