// Package utc names days, so that all players have the same daily challenge.
package utc

import "time"

// Day is a date in UTC, as YYYY-MM-DD.
type Day string

// DayOf is the date in UTC at a moment.
func DayOf(t time.Time) Day { return Day(t.UTC().Format(time.DateOnly)) }

// Start is the moment at which the day begins, if d is a date.
func (d Day) Start() (start time.Time, ok bool) {
	start, err := time.Parse(time.DateOnly, string(d))
	return start, err == nil
}

// Before is the day before, or empty if d is no date.
func (d Day) Before() Day {
	t, ok := d.Start()
	if !ok {
		return ""
	}
	return DayOf(t.AddDate(0, 0, -1))
}
