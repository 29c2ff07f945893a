package apptest

import (
	"time"

	"snake/cmd/snake/internal/content/daily"
	"snake/cmd/snake/internal/game/launch"
	"snake/cmd/snake/internal/input"
	"snake/cmd/snake/internal/utc"
)

func dailyStops() []Stop {
	return []Stop{
		{"daily", func(v *Driver, l launch.Launch) { v.OpenCalendar(l) }},
		{"daily-medals", func(v *Driver, l launch.Launch) {
			v.Now = time.Date(2027, 5, 27, 12, 0, 0, 0, time.UTC) // in a month of six weeks
			v.playDailies(26).OpenCalendar(l).Press(input.Tab)
		}},
		{"daily-past", func(v *Driver, l launch.Launch) {
			// A day with today's title, which is known to be a name.
			back := 1
			for daily.For(v.Now.AddDate(0, 0, -back)).Title != daily.For(v.Now).Title {
				back++
			}
			v.playDailies(back + 30).OpenCalendar(l)
			for range back {
				v.Press(input.Left)
			}
			v.awaitTargets()
		}},
	}
}

// playDailies leaves every kind of result on the last so many days.
func (v *Driver) playDailies(days int) *Driver {
	for back := range days {
		moment := v.Now.AddDate(0, 0, -back)
		targets, err := daily.For(moment).Targets()
		if err != nil {
			v.Fatal(err)
		}
		score := targets.Of(daily.Medal((back+back/4+2)%4)) + back%12
		switch day := utc.DayOf(moment); back % 13 {
		case 6, 12:
		case 7:
			v.Store.NoteLateDaily(day, score)
		default:
			v.Store.NoteDaily(day, score)
		}
	}
	return v
}

// OpenCalendar runs the game, and opens the calendar with its targets worked out.
func (v *Driver) OpenCalendar(l launch.Launch) *Driver {
	clicks("Daily")(v, l)
	return v.awaitTargets()
}

func (v *Driver) awaitTargets() *Driver {
	for deadline := time.Now().Add(time.Minute); v.Step(0).Frame.Wake == 0; time.Sleep(time.Millisecond) {
		if time.Now().After(deadline) {
			v.Fatal("the calendar never comes to rest")
		}
	}
	return v
}
