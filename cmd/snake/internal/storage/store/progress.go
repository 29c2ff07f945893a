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
