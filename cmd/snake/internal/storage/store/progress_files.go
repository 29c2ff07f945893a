package store

import (
	"errors"
	"io/fs"
	"maps"
	"strings"

	"snake/cmd/snake/internal/storage/safefile"
	"snake/cmd/snake/internal/utc"
)

// Progress is kept in two kinds of file, side by side. Older releases rewrite the
// first kind, and may drop what they do not know. They pass over the second.

// progressFile is the first kind. Its tallies are totals, for the second release to show and add to.
type progressFile struct {
	Stars    map[LevelID]int `json:"stars"`
	Daily    map[utc.Day]int `json:"daily"`
	Attempts map[TableID]int `json:"attempts,omitempty"`
	Late     map[utc.Day]int `json:"late,omitempty"`
	Totals   Tallies         `json:"tallies,omitempty"`
}

// addedPrefix names the part of a total that a talliesFile holds run by run. The
// second release hands such names on, so what it has counted can be told from the rest.
const addedPrefix = "added."

// talliesFile is the second kind.
type talliesFile struct {
	Late  map[utc.Day]int   `json:"late,omitempty"`
	Base  Tallies           `json:"base,omitempty"`
	Added map[runID]Tallies `json:"added,omitempty"`
}

func (p progress) progressFile() progressFile {
	f := progressFile{Stars: p.stars, Daily: p.daily, Late: p.late, Attempts: map[TableID]int{}, Totals: Tallies{}}
	raise(f.Totals, p.base)
	for name, count := range p.allAdded() {
		f.Totals[name] += count
		f.Totals[addedPrefix+name] = count
	}
	for name, count := range f.Totals {
		if table, ok := strings.CutPrefix(string(name), attemptsPrefix); ok {
			f.Attempts[TableID(table)] = count
			delete(f.Totals, name)
		}
	}
	return f
}

func (f progressFile) progress() progress {
	base := Tallies{}
	for name, total := range f.Totals {
		if !strings.HasPrefix(string(name), addedPrefix) {
			base[name] = total - f.Totals[addedPrefix+name]
		}
	}
	for table, total := range f.Attempts {
		base[attemptsAt(table)] = total - f.Totals[addedPrefix+attemptsAt(table)]
	}
	return progress{stars: f.Stars, daily: f.Daily, late: f.Late, base: base}
}

func (f talliesFile) progress() progress { return progress{late: f.Late, base: f.Base, added: f.Added} }

type progressID uint64

func (d Dirs) progressFolder() folder[progressID] {
	return folder[progressID]{d.progress(), "progress"}
}

func (d Dirs) talliesFolder() folder[progressID] { return folder[progressID]{d.progress(), "tallies"} }

func (s *Store) openProgress() {
	p := newProgress()
	mergeFiles[talliesFile](s, s.dirs.talliesFolder(), p)
	safeBase, safeLate := maps.Clone(p.base), maps.Clone(p.late)
	mergeFiles[progressFile](s, s.dirs.progressFolder(), p)
	s.progress = progressState{progress: p, run: newID[runID](), sum: p.allAdded()}
	s.progress.exposed = !maps.Equal(p.base, safeBase) || !maps.Equal(p.late, safeLate)
}

// shelterProgress saves at once what only an older release's file holds, lest the first release drop it.
func (s *Store) shelterProgress() {
	if s.progress.exposed {
		s.saveProgress()
	}
}

// readProgress merges every file into p, and names those that then hold nothing more.
func (s *Store) readProgress(p progress) (spent []string) {
	spent = mergeFiles[progressFile](s, s.dirs.progressFolder(), p)
	return append(spent, mergeFiles[talliesFile](s, s.dirs.talliesFolder(), p)...)
}

// mergeFiles reads those of one kind. There is one, unless two copies of the game saved
// at the same moment. A file with fields that only a later release knows is never spent.
func mergeFiles[File interface{ progress() progress }](s *Store, files folder[progressID], p progress) (spent []string) {
	// A file that has gone was replaced by another copy, so look again.
	for tries, gone := 0, true; gone && tries < 5; tries++ {
		gone = false
		for _, id := range files.list(&s.news) {
			err := s.read(progressFaults(), files.path(id), maxFileBytes, func(data []byte) error {
				var file File
				_, err := files.parse(data, &file)
				if err != nil {
					return err
				}
				p.merge(file.progress())
				if understood(headerOf(data), new(File)) {
					spent = append(spent, files.path(id))
				}
				return nil
			})
			gone = gone || errors.Is(err, fs.ErrNotExist)
		}
	}
	return spent
}

// saveProgress writes new files, and then removes those that went into them. No
// file ever changes, so this needs no lock.
func (s *Store) saveProgress() {
	p := newProgress()
	p.merge(s.progress.progress)
	s.save(progressFaults().unsaved, s.dirs.progress(), func() error {
		spent := s.readProgress(p)
		err := s.dirs.talliesFolder().write(newID[progressID](), talliesFile{p.late, p.base, p.added}, nil)
		if err != nil {
			return err
		}
		err = s.dirs.progressFolder().write(newID[progressID](), p.progressFile(), nil)
		if err != nil {
			return err
		}
		for _, path := range spent {
			_ = safefile.Remove(path) // If it stays, it is merged again next time.
		}
		return nil
	})
}
