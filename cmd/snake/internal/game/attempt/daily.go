package attempt

import (
	"context"
	"time"

	"snake/cmd/snake/internal/background"
	"snake/cmd/snake/internal/content/daily"
	"snake/cmd/snake/internal/content/grid"
	"snake/cmd/snake/internal/storage/store"
	"snake/cmd/snake/internal/utc"
)

// Daily plans today's challenge.
func (g *Games) Daily() Plan { return g.DailyOn(g.Now()) }

// DailyOn plans the challenge of the UTC day in which a moment falls.
func (g *Games) DailyOn(moment time.Time) Plan {
	challenge := daily.For(moment)
	return g.dated(Plan{Setup: grid.Setup(challenge.Setup), sameSeed: true, Purpose: store.Purpose{Daily: utc.Day(challenge.Date)}})
}

// dated settles whether a new game of a challenge is late. One that is begun on
// time stays so, whenever it is finished.
func (g *Games) dated(p Plan) Plan {
	p.Purpose.Late = p.Purpose.Daily != "" && p.Purpose.Daily != utc.DayOf(g.Now())
	return p
}

// DailyStanding is the best score of the game's day, and the days of the streak.
func (a *Attempt) DailyStanding() (best, streak int) {
	kept := a.games.Store
	return kept.DailyBest(a.Purpose.Daily), kept.Streak(utc.DayOf(a.games.Now()))
}

func (a *Attempt) noteDaily() {
	day, score := a.Purpose.Daily, a.Outcome().Score
	switch {
	case day == "":
	case a.Purpose.Late:
		a.games.Store.NoteLateDaily(day, score)
	default:
		a.games.Store.NoteDaily(day, score)
	}
}

// dailyTargets holds those of every day that has been asked for in this run.
type dailyTargets map[utc.Day]*background.Job[daily.Targets]

// DailyTargets are the scores that earn a day's medals. The first call begins to work
// them out, so a screen should keep moving until they are ready. What is no date has
// the zero targets, at once.
func (g *Games) DailyTargets(day utc.Day) (targets daily.Targets, ready bool) {
	if day == "" {
		return targets, true
	}
	job := g.targets[day]
	if job == nil {
		start, ok := day.Start()
		if !ok {
			return targets, true
		}
		if g.targets == nil {
			g.targets = dailyTargets{}
		}
		job = background.Begin(func(context.Context) (daily.Targets, error) { return daily.For(start).Targets() })
		g.targets[day] = job
	}
	if job.Running() {
		return targets, false
	}
	targets, _ = job.Answer() // a challenge that cannot be played has no medals
	return targets, true
}

// DailyTargets are those of the game's day.
func (a *Attempt) DailyTargets() (targets daily.Targets, ready bool) {
	return a.games.DailyTargets(a.Purpose.Daily)
}
