package attempt

import (
	"time"

	"snake/cmd/snake/internal/content/daily"
	"snake/cmd/snake/internal/storage/store"
)

// Daily plans today's challenge.
func (g *Games) Daily() Plan {
	challenge := daily.For(g.Now())
	return Plan{Setup: challenge.Setup, sameSeed: true, Purpose: store.Purpose{Daily: store.Day(challenge.Date)}}
}

// DailyStanding is the best score of the game's day, and the days of the streak.
func (a *Attempt) DailyStanding() (best, streak int) {
	kept := a.games.Store
	return kept.DailyBest(a.Purpose.Daily), kept.Streak(store.DayOf(a.games.Now()))
}

// Racing an old day's ghost must not mend a broken streak.
func (a *Attempt) noteDaily(now time.Time) {
	if day := a.Purpose.Daily; day != "" && (a.Ghost == nil || day == store.DayOf(now)) {
		a.games.Store.NoteDaily(day, a.Game().Snake(0).Score())
	}
}
