package filelist

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"time"

	"snake/cmd/snake/internal/storage/safefile"
	"snake/cmd/snake/internal/utc"
)

const (
	// trashName is a hidden folder in the list's own, so that deleting never crosses disks.
	trashName = ".trash"
	// TrashDays is how long a deleted file is kept there.
	TrashDays = 30
)

type deletion struct{ path, trashed string }

// Delete moves a file to the trash.
func (l *FileList[Thing]) Delete(path string) {
	name := fmt.Sprintf("%s-%016x-%s", utc.DayOf(time.Now()), rand.Uint64(), filepath.Base(path))
	d := deletion{path, filepath.Join(l.dir, trashName, name)}
	l.deleted = append(l.deleted, d)
	l.Paths = slices.DeleteFunc(slices.Clone(l.Paths), func(p string) bool { return p == path }) // so that it is not deleted twice
	l.change("Could not delete {file}: {reason}.", path, func() error {
		return cmp.Or(safefile.MakeFolder(filepath.Dir(d.trashed)), safefile.Rename(d.path, d.trashed))
	})
}

// CanUndo reports whether anything has been deleted from the list, and not brought back.
func (l *FileList[Thing]) CanUndo() bool { return len(l.deleted) > 0 }

// Undo brings back the file that was deleted last, if any.
func (l *FileList[Thing]) Undo() {
	if last := len(l.deleted) - 1; last >= 0 {
		d := l.deleted[last]
		l.deleted = l.deleted[:last]
		l.change("Could not bring back {file}: {reason}.", d.path, func() error { return safefile.Rename(d.trashed, safefile.FreePath(d.path)) })
	}
}

// EmptyTrash removes what was deleted long ago, by the day in its name.
func EmptyTrash(dirs ...string) {
	oldest := utc.DayOf(time.Now().AddDate(0, 0, -TrashDays))
	for _, dir := range dirs {
		files, _ := os.ReadDir(filepath.Join(dir, trashName))
		for _, file := range files {
			if day := utc.Day(file.Name()[:min(len(file.Name()), len(oldest))]); day.Before() != "" && day < oldest {
				_ = os.Remove(filepath.Join(dir, trashName, file.Name())) // or next time
			}
		}
	}
}
