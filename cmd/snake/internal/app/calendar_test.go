package app_test

import (
	"fmt"
	"testing"
	"time"

	"snake/cmd/snake/internal/app"
	"snake/cmd/snake/internal/content/daily"
	"snake/cmd/snake/internal/dev/apptest"
	"snake/cmd/snake/internal/game/launch"
	"snake/cmd/snake/internal/input"
	"snake/cmd/snake/internal/storage/store"
	"snake/cmd/snake/internal/utc"
)

// playedDaily plays the game that is ready for a move, and gives what it was for.
func playedDaily(v *apptest.Driver) store.Purpose {
	v.Helper()
	v.Press(input.Enter).Wait(200 * time.Millisecond).Quit()
	games := v.Store.SavedGames()
	if len(games) != 1 {
		v.Fatalf("%d games are saved", len(games))
	}
	return games[0].Purpose
}

func TestEveryWayThroughTheCalendarPlaysTheChosenDay(t *testing.T) {
	keys := func(keys ...input.Key) func(*apptest.Driver) {
		return func(v *apptest.Driver) { v.Press(keys...).Press(input.Enter) }
	}
	for name, c := range map[string]struct {
		way  func(*apptest.Driver)
		want utc.Day
	}{
		"enter":           {keys(), "2027-03-14"},
		"arrows":          {keys(input.Up, input.Up, input.Left, input.Left, input.Right), "2027-02-27"},
		"the future":      {keys(input.Left, input.Down, input.PageDown, input.Right), "2027-03-14"},
		"back from play":  {keys(input.Right, input.Left, input.Left), "2027-03-13"},
		"a shorter month": {keys(input.PageUp, input.Up, input.Up, input.PageDown), "2027-02-28"},
		"home":            {keys(input.PageUp, input.Home), "2027-03-14"},
		"mouse":           {func(v *apptest.Driver) { v.Click("3").Click("20").Click("Play") }, "2027-03-03"},
		"a day, twice":    {func(v *apptest.Driver) { v.Click("3").Click("3") }, "2027-03-03"},
		"pad":             {func(v *apptest.Driver) { v.Pad(0, input.PadUp, input.PadNext, input.PadConfirm) }, "2027-03-07"},
		"the earliest day": {func(v *apptest.Driver) {
			for range 20 {
				v.Press(input.PageUp)
			}
			v.Press(input.Left, input.Up, input.Enter)
		}, "2026-01-01"},
	} {
		t.Run(name, func(t *testing.T) {
			v := apptest.New(t).OpenCalendar(launch.Launch{})
			c.way(v)
			if got := playedDaily(v); got != (store.Purpose{Daily: c.want, Late: c.want != "2027-03-14"}) {
				t.Errorf("played %+v, want %s", got, c.want)
			}
		})
	}
}

func TestTheCalendarTurnsToTheNewDayAtMidnight(t *testing.T) {
	v := apptest.New(t)
	v.Now = time.Date(2027, 3, 31, 23, 59, 0, 0, time.UTC)
	v.OpenCalendar(launch.Launch{}).Sees("March 2027")
	v.Now = v.Now.Add(time.Hour)
	if got := playedDaily(v.Press(input.Enter)); got != (store.Purpose{Daily: "2027-04-01"}) {
		t.Errorf("played %+v", got)
	}
}

func TestCopyGivesALineOfResult(t *testing.T) {
	v := apptest.New(t)
	targets, _ := daily.For(v.Now).Targets()
	silver := targets.Of(daily.Silver)
	v.Store.NoteDaily("2027-03-13", 1)
	v.Store.NoteDaily("2027-03-14", silver)
	v.OpenCalendar(launch.Launch{}).Sees(fmt.Sprint(targets.Of(daily.Gold))).Click("Copy")
	today := fmt.Sprintf("Snake daily 2027-03-14: %d points. Silver medal! Streak: 2 days.", silver)
	if v.Click("12").Click("Copy").Sees("Play this day first"); v.Desktop.Clipboard != today {
		t.Errorf("copied %q", v.Desktop.Clipboard)
	}
	if v.Click("13").Click("Copy"); v.Desktop.Clipboard != "Snake daily 2027-03-13: 1 point." {
		t.Errorf("copied %q", v.Desktop.Clipboard)
	}
}

func TestTheCalendarRestsOnceItsTargetsAreKnown(t *testing.T) {
	v := apptest.New(t)
	v.Store.NoteDaily("2027-03-02", 500)
	if v.OpenCalendar(launch.Launch{}).Wait(time.Second); v.Frame.Changed || v.Frame.Wake != app.Never {
		t.Errorf("it draws (%v) or wakes (%v)", v.Frame.Changed, v.Frame.Wake)
	}
}
