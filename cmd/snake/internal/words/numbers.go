package words

import (
	"strconv"
	"time"

	"snake/sim"
)

// Number writes a whole number.
func (w *Writer) Number(n int) Text {
	start := len(w.scratch)
	w.scratch = strconv.AppendInt(w.scratch, int64(n), 10)
	return w.since(start)
}

// Tenths writes a number with one decimal.
func (w *Writer) Tenths(n int) Text { return w.Say("{whole}.{tenths}", w.Number(n/10), w.Number(n%10)) }

// Clock writes a time as minutes and seconds.
func (w *Writer) Clock(d time.Duration) Text {
	seconds := int(d / time.Second)
	return w.Say("{minutes}:{tens}{seconds}", w.Number(seconds/60), w.Number(seconds%60/10), w.Number(seconds%10))
}

// Stopwatch is Clock with hundredths.
func (w *Writer) Stopwatch(d time.Duration) Text {
	hundredths := int(d / (10 * time.Millisecond))
	return w.Say("{clock}.{tenths}{hundredths}", w.Clock(d), w.Number(hundredths/10%10), w.Number(hundredths%10))
}

// Date writes the local date of a moment.
func (w *Writer) Date(t time.Time) Text { return w.Day(t.Local()) }

// Day writes the date of a moment in its own time zone.
func (w *Writer) Day(t time.Time) Text {
	months := [...]Phrase{"Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"}
	year, month, day := t.Date()
	return w.Say("{day} {month} {year}", w.Number(day), w.Say(months[month-1]), w.Number(year))
}

// Month writes the month and year of a moment in its own time zone, as a heading.
func (w *Writer) Month(t time.Time) Text {
	months := [...]Phrase{
		"January {year}", "February {year}", "March {year}", "April {year}", "May {year}", "June {year}",
		"July {year}", "August {year}", "September {year}", "October {year}", "November {year}", "December {year}",
	}
	return w.Say(months[t.Month()-1], w.Number(t.Year()))
}

// Weekday writes a day of the week, short enough to head a column.
func (w *Writer) Weekday(day time.Weekday) Text {
	return w.Say([...]Phrase{"Su", "Mo", "Tu", "We", "Th", "Fr", "Sa"}[day])
}

// Grid writes the size of a board.
func (w *Writer) Grid(size sim.Size) Text {
	return w.Say("{across}x{down}", w.Number(size.W), w.Number(size.H))
}
