package store

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"time"
)

const (
	// trashName is a hidden folder on a shelf, so that deleting never crosses disks.
	trashName = ".trash"
	// TrashDays is how long a deleted file is kept there.
	TrashDays = 30
)

type deletion struct{ path, trashed string }

// Delete moves a file to the trash.
func (s *Shelf[Thing]) Delete(path string) {
	name := fmt.Sprintf("%s-%016x-%s", DayOf(time.Now()), newID[uint64](), filepath.Base(path))
	d := deletion{path, filepath.Join(s.dir, trashName, name)}
	s.deleted = append(s.deleted, d)
	s.Paths = slices.DeleteFunc(slices.Clone(s.Paths), func(p string) bool { return p == path }) // so that it is not deleted twice
	s.change("Could not delete {file}: {reason}.", path, func() error {
		return cmp.Or(makeFolder(filepath.Dir(d.trashed)), rename(d.path, d.trashed))
	})
}

// CanUndo reports whether anything has been deleted from the shelf, and not brought back.
func (s *Shelf[Thing]) CanUndo() bool { return len(s.deleted) > 0 }

// Undo brings back the file that was deleted last, if any.
func (s *Shelf[Thing]) Undo() {
	if last := len(s.deleted) - 1; last >= 0 {
		d := s.deleted[last]
		s.deleted = s.deleted[:last]
		s.change("Could not bring back {file}: {reason}.", d.path, func() error { return rename(d.trashed, FreePath(d.path)) })
	}
}

// emptyTrash removes what was deleted long ago, by the day in its name.
func emptyTrash(shelves ...string) {
	oldest := DayOf(time.Now().AddDate(0, 0, -TrashDays))
	for _, dir := range shelves {
		files, _ := os.ReadDir(filepath.Join(dir, trashName))
		for _, file := range files {
			if day := Day(file.Name()[:min(len(file.Name()), len(oldest))]); day.before() != "" && day < oldest {
				_ = os.Remove(filepath.Join(dir, trashName, file.Name())) // or next time
			}
		}
	}
}
