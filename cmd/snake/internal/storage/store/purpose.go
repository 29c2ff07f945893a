package store

import (
	"slices"
	"time"

	"snake/cmd/snake/internal/storage/settings"
	"snake/sim"
)

// LevelID names a level of the campaign.
type LevelID string

// Day is a date in UTC, as YYYY-MM-DD.
type Day string

// DayOf is the date in UTC at a moment.
func DayOf(t time.Time) Day { return Day(t.UTC().Format(time.DateOnly)) }

// Start is the moment at which the day begins, if d is a date.
func (d Day) Start() (start time.Time, ok bool) {
	start, err := time.Parse(time.DateOnly, string(d))
	return start, err == nil
}

// before is the day before, or empty if d is no date.
func (d Day) before() Day {
	t, ok := d.Start()
	if !ok {
		return ""
	}
	return DayOf(t.AddDate(0, 0, -1))
}

// Purpose is what a game was played for. The zero value is a game for its own sake.
type Purpose struct {
	Campaign LevelID            `json:"campaign,omitzero"`
	Daily    Day                `json:"daily,omitzero"`
	Late     bool               `json:"late,omitzero"`     // begun on another day than Daily
	FirstTo  int                `json:"first_to,omitzero"` // rounds that win a match of versus
	Wins     [sim.MaxSnakes]int `json:"wins,omitzero"`     // before this round, by seat
}

// check refuses what the game never writes, so that no screen has to.
func (o Purpose) check() error {
	const longestID = 64
	least, most := min(o.FirstTo, slices.Min(o.Wins[:])), max(o.FirstTo, slices.Max(o.Wins[:]))
	if least < 0 || most > settings.MaxFirstTo || len(o.Campaign) > longestID || o.Daily != "" && o.Daily.before() == "" {
		return errDamaged
	}
	return nil
}
