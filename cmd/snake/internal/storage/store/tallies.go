package store

import (
	"maps"

	"snake/cmd/snake/internal/content/recording"
	"snake/cmd/snake/internal/utc"
)

// Tally names a number in a player's lifetime that only ever rises.
type Tally string

// Tallies are some such numbers.
type Tallies map[Tally]int

// recounted is 1 once the records have been counted.
const recounted Tally = "recounted"

// Tally is where a number stands.
func (s *Store) Tally(name Tally) int { return s.progress.base[name] + s.progress.sum[name] }

// AddTallies adds to some counts. Whatever other copies of the game add meanwhile counts too.
func (s *Store) AddTallies(counts Tallies) {
	p := &s.progress
	own := Tallies{}
	maps.Copy(own, p.added[p.run])
	for name, count := range counts {
		if count > 0 {
			own[name] += count
			p.sum[name] += count
		}
	}
	if !maps.Equal(own, p.added[p.run]) {
		p.added[p.run] = own
		s.saveProgress()
	}
}

// RaiseTallies keeps those numbers that are higher than before.
func (s *Store) RaiseTallies(tallies Tallies) {
	raised := false
	for name, count := range tallies {
		if rise := count - s.Tally(name); rise > 0 {
			s.progress.base[name] += rise
			raised = true
		}
	}
	if raised {
		s.saveProgress()
	}
}

// Recount plays every record through in the background, has count add each true one to
// tallies that start from nothing, and raises the player's to those. Since they are
// raised and not added to, no game counts twice. It does this once, and again only if
// there are more records than games that the player is known to have played.
func (s *Store) Recount(games int, count func(Tallies, recording.Outcome)) {
	done := s.Tally(recounted) > 0
	s.loading.Add("", func() {
		if ids := s.dirs.recordFolder().list(&s.news); len(ids) > games || len(ids) > 0 && !done {
			s.recount(ids, Tallies{recounted: 1}, count)
		}
	})
}

// recount takes one record to a job, so that a table that is asked for need not wait for all.
func (s *Store) recount(ids []RecordID, sum Tallies, count func(Tallies, recording.Outcome)) {
	if s.open.Err() != nil {
		return
	}
	if len(ids) == 0 {
		s.news.Post(func() {
			if s.open.Err() == nil {
				s.RaiseTallies(sum)
			}
		})
		return
	}
	if r, ok := s.readRecord(ids[0]); ok {
		if outcome, genuine := r.prove(s.open); genuine {
			count(sum, outcome)
		}
	}
	s.loading.Add("", func() { s.recount(ids[1:], sum, count) })
}

// DailiesScored counts the days whose challenge has a score, whenever it was played.
func (s *Store) DailiesScored() (days int) {
	for _, score := range s.progress.daily {
		days += min(1, score)
	}
	for day, score := range s.progress.late {
		if s.progress.daily[day] == 0 {
			days += min(1, score)
		}
	}
	return days
}

// LongestStreak is the most days in a row that the streak has ever had. It looks at
// every day, so do not ask on each frame.
func (s *Store) LongestStreak() (longest int) {
	continued := map[utc.Day]bool{}
	for day := range s.progress.daily {
		continued[day.Before()] = true
	}
	for last := range s.progress.daily {
		streak := 0
		for day := last; !continued[last] && day != ""; day = day.Before() {
			if _, played := s.progress.daily[day]; !played {
				break
			}
			streak++
		}
		longest = max(longest, streak)
	}
	return longest
}
