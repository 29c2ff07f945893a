package store

import (
	"maps"

	"snake/cmd/snake/internal/content/level"
	"snake/cmd/snake/internal/utc"
)

// runID names one run of the program, on whatever computer.
type runID uint64

// progress only ever rises, so any two merge without loss, and merging twice changes nothing.
type progress struct {
	stars map[LevelID]int
	daily map[utc.Day]int // the best score of each day that counts for a streak
	late  map[utc.Day]int // the best scores that keep no streak going

	// A tally is its base and all that was added. Each run adds only under its own
	// name, so the counts of two runs never hide one another.
	base  Tallies           // bests, and what was counted before runs had names
	added map[runID]Tallies // which copies share, so replace them and never change them
}

func newProgress() progress {
	return progress{map[LevelID]int{}, map[utc.Day]int{}, map[utc.Day]int{}, Tallies{}, map[runID]Tallies{}}
}

func (p progress) merge(other progress) {
	for id, stars := range other.stars {
		p.stars[id] = max(p.stars[id], min(stars, level.MaxStars))
	}
	raise(p.daily, other.daily)
	raise(p.late, other.late)
	raise(p.base, other.base)
	for run, counts := range other.added {
		if known := p.added[run]; known != nil && !maps.Equal(known, counts) {
			higher := maps.Clone(known)
			raise(higher, counts)
			counts = higher
		}
		p.added[run] = counts
	}
}

func raise[Key comparable](counts, others map[Key]int) {
	for key, count := range others {
		counts[key] = max(counts[key], count)
	}
}

// allAdded sums what every run has added.
func (p progress) allAdded() Tallies {
	sum := Tallies{}
	for _, counts := range p.added {
		for name, count := range counts {
			sum[name] += max(0, count)
		}
	}
	return sum
}

// progressState is the progress, with what has been worked out from it.
type progressState struct {
	progress
	run       runID
	sum       Tallies // of all that was added
	exposed   bool    // some of it was found only where the first release would drop it
	streakDay utc.Day
	streak    int
}

// Stars is the most stars won on a level.
func (s *Store) Stars(id LevelID) int { return s.progress.stars[id] }

// SetStars notes the stars of a game, if they are more than before.
func (s *Store) SetStars(id LevelID, stars int) {
	stars = min(stars, level.MaxStars)
	if stars > s.Stars(id) {
		s.progress.stars[id] = stars
		s.saveProgress()
	}
}

// attemptsPrefix begins the name of the tally of speedruns for a top ten.
const attemptsPrefix = "attempts."

func attemptsAt(table TableID) Tally { return Tally(attemptsPrefix + table) }

// Attempts counts the speedruns that were begun for a top ten.
func (s *Store) Attempts(table TableID) int { return s.Tally(attemptsAt(table)) }

// CountAttempt notes one more.
func (s *Store) CountAttempt(table TableID) { s.AddTallies(Tallies{attemptsAt(table): 1}) }

// DailyBest is the best score in a day's challenge, on time or late; 0 if it was not played.
func (s *Store) DailyBest(day utc.Day) int { return max(s.progress.daily[day], s.progress.late[day]) }

// DailyPlayed reports whether a day's challenge was played at all, and whether
// that counts for a streak.
func (s *Store) DailyPlayed(day utc.Day) (played, counts bool) {
	_, counts = s.progress.daily[day]
	_, late := s.progress.late[day]
	return counts || late, counts
}

// NoteDaily notes a game that was begun on its day. It takes a point to keep the
// streak going, though the zeros that earlier releases stored still do.
func (s *Store) NoteDaily(day utc.Day, score int) {
	if score <= 0 {
		s.NoteLateDaily(day, 0)
	} else if score > s.progress.daily[day] {
		s.progress.daily[day], s.progress.streakDay = score, ""
		s.saveProgress()
	}
}

// NoteLateDaily notes a game of another day's challenge, which mends no streak.
func (s *Store) NoteLateDaily(day utc.Day, score int) {
	if played, _ := s.DailyPlayed(day); !played || score > s.DailyBest(day) {
		s.progress.late[day] = max(0, score)
		s.saveProgress()
	}
}

// Streak counts the days in a row on which the challenge was played. One that
// reaches yesterday still stands, since today is not over.
func (s *Store) Streak(today utc.Day) int {
	p := &s.progress
	if p.streakDay != today {
		p.streakDay, p.streak = today, 0
		for day := today; day != ""; day = day.Before() {
			if _, played := p.daily[day]; played {
				p.streak++
			} else if day != today {
				break
			}
		}
	}
	return p.streak
}
