package store

import (
	"errors"
	"io/fs"

	"snake/cmd/snake/internal/content/level"
)

// progress only ever rises, so any two merge without loss.
type progress struct {
	Stars map[LevelID]int `json:"stars"`
	Daily map[Day]int     `json:"daily"` // the best score of each day that counts for a streak

	Attempts map[TableID]int `json:"attempts,omitempty"` // at speedruns
	Late     map[Day]int     `json:"late,omitempty"`     // the best scores that keep no streak going
	Tallies  map[Tally]int   `json:"tallies,omitempty"`
}

func newProgress() progress {
	return progress{map[LevelID]int{}, map[Day]int{}, map[TableID]int{}, map[Day]int{}, map[Tally]int{}}
}

func (p progress) merge(other progress) {
	for id, stars := range other.Stars {
		p.Stars[id] = max(p.Stars[id], min(stars, level.MaxStars))
	}
	raise(p.Daily, other.Daily)
	raise(p.Attempts, other.Attempts)
	raise(p.Late, other.Late)
	raise(p.Tallies, other.Tallies)
}

func raise[Key comparable](counts, others map[Key]int) {
	for key, count := range others {
		counts[key] = max(counts[key], count)
	}
}

// progressState is the progress, and the streak as last counted.
type progressState struct {
	progress
	streakDay Day
	streak    int
}

type progressID uint64

func (d Dirs) progressFolder() folder[progressID] {
	return folder[progressID]{d.progress(), "progress"}
}

func (s *Store) openProgress() {
	s.progress.progress = newProgress()
	s.readProgress(s.progress.progress)
}

// readProgress merges every file into p, and names them. There is one file, unless
// two copies of the game saved at the same moment.
func (s *Store) readProgress(p progress) (merged []progressID) {
	files := s.dirs.progressFolder()
	// A file that has gone was replaced by another copy, so look again.
	for tries, gone := 0, true; gone && tries < 5; tries++ {
		gone = false
		for _, id := range files.list(&s.pending) {
			var found progress
			err := s.read(progressFaults(), files.path(id), maxFileBytes, func(data []byte) error {
				_, err := files.parse(data, &found)
				return err
			})
			if err == nil {
				p.merge(found)
				merged = append(merged, id)
			}
			gone = gone || errors.Is(err, fs.ErrNotExist)
		}
	}
	return merged
}

// saveProgress writes a new file, and then removes those that went into it. No
// file ever changes, so this needs no lock.
func (s *Store) saveProgress() {
	p, files := newProgress(), s.dirs.progressFolder()
	p.merge(s.progress.progress)
	s.save(progressFaults().unsaved, files.dir, func() error {
		old := s.readProgress(p)
		if err := files.write(newID[progressID](), p, nil); err != nil {
			return err
		}
		for _, id := range old {
			_ = remove(files.path(id)) // or it is merged again next time
		}
		return nil
	})
}

// Stars is the most stars won on a level.
func (s *Store) Stars(id LevelID) int { return s.progress.Stars[id] }

// SetStars notes the stars of a game, if they are more than before.
func (s *Store) SetStars(id LevelID, stars int) {
	if stars = min(stars, level.MaxStars); stars > s.Stars(id) {
		s.progress.Stars[id] = stars
		s.saveProgress()
	}
}

// Attempts counts the speedruns that were begun for a top ten.
func (s *Store) Attempts(table TableID) int { return s.progress.Attempts[table] }

// CountAttempt notes one more.
func (s *Store) CountAttempt(table TableID) {
	s.progress.Attempts[table]++
	s.saveProgress()
}
