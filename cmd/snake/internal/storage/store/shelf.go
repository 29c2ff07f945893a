package store

import (
	"path/filepath"
	"slices"
	"sync/atomic"

	"snake/cmd/snake/internal/words"
)

// Shelf is a folder of the player's own files. Only those in view are read, in
// the background, so that a frame costs the same however many there are.
type Shelf[Thing any] struct {
	Listed bool // Paths is as the folder was a moment ago
	Paths  []string

	store *Store
	dir   string
	list  func(dir string) ([]string, error)
	load  func(path string) (Thing, error)

	shown   []Entry[Thing]
	edition atomic.Int64 // of shown, so that a read that is out of date can stop
	deleted []deletion
}

// Entry is a file on a shelf.
type Entry[Thing any] struct {
	Path  string
	Ready bool // it has been read
	Thing Thing
	Err   error
}

// NewShelf begins to list a folder.
func NewShelf[Thing any](s *Store, dir string, list func(string) ([]string, error), load func(string) (Thing, error)) *Shelf[Thing] {
	shelf := &Shelf[Thing]{store: s, dir: dir, list: list, load: load}
	shelf.Refresh()
	return shelf
}

// Dir is the folder.
func (s *Shelf[Thing]) Dir() string { return s.dir }

// Refresh lists the folder again, once all that is being written to it is there.
func (s *Shelf[Thing]) Refresh() {
	s.store.exporting.add("", func() {
		paths, err := s.list(s.dir)
		if err != nil {
			s.store.pending.notify(words.NewMessage("Could not read {folder}: {reason}.", words.Verbatim(s.dir), reason(err)))
		}
		s.store.pending.post(func() { s.Listed, s.Paths, s.shown = true, paths, nil })
	})
}

// View returns up to so many entries from a place on, and reads any that are new.
func (s *Shelf[Thing]) View(from, count int) []Entry[Thing] {
	s.store.pending.collect()
	paths := s.Paths[min(from, len(s.Paths)):min(from+count, len(s.Paths))]
	if !slices.EqualFunc(paths, s.shown, func(path string, e Entry[Thing]) bool { return path == e.Path }) {
		s.read(paths)
	}
	return s.shown
}

func (s *Shelf[Thing]) read(paths []string) {
	shown, edition := make([]Entry[Thing], len(paths)), s.edition.Add(1)
	for i, path := range paths {
		shown[i].Path = path
	}
	s.shown = shown
	s.store.browsing.add(s.dir, func() {
		for i := 0; i < len(paths) && s.edition.Load() == edition && s.store.open.Err() == nil; i++ {
			thing, err := s.load(paths[i])
			s.store.pending.post(func() { shown[i] = Entry[Thing]{paths[i], true, thing, err} })
		}
	})
}

// Add writes a new file of a name, or if that is taken, with a number. It says so with done.
func (s *Shelf[Thing]) Add(name string, data []byte, done words.Phrase) {
	s.store.Export(filepath.Join(s.dir, name), data, done, nil)
	s.Refresh()
}

// Import copies a file onto the shelf, unless it is there, or cannot be one of its things.
func (s *Shelf[Thing]) Import(path string, name func(Thing, error) (string, error)) {
	s.change("Could not add {file}: {reason}.", path, func() error {
		data, err := readFile(path, maxFileBytes)
		if err != nil {
			return err
		}
		own, err := name(s.load(path))
		if err != nil {
			return err
		}
		free := FreePath(filepath.Join(s.dir, own))
		if err = WriteFile(free, data); err == nil {
			s.store.pending.answer(words.NewMessage("Added {file}.", words.Verbatim(filepath.Base(free))))
		}
		return err
	})
}

// Rename gives a file another name, or if that is taken, one with a number. Unless
// data is nil, that becomes its content.
func (s *Shelf[Thing]) Rename(path, name string, data []byte) {
	s.change("Could not rename {file}: {reason}.", path, func() error {
		if data != nil {
			if err := WriteFile(path, data); err != nil {
				return err
			}
		}
		if to := filepath.Join(s.dir, name); to != path {
			return rename(path, FreePath(to))
		}
		return nil
	})
}

func (s *Shelf[Thing]) change(failed words.Phrase, path string, work func() error) {
	s.store.exporting.add("", func() {
		if err := work(); err != nil {
			s.store.pending.answer(words.NewMessage(failed, words.Verbatim(filepath.Base(path)), reason(err)))
		}
	})
	s.Refresh()
}
