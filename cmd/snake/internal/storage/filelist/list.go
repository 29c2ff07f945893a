// Package filelist lists a folder of the player's own files, and keeps what is deleted from it for a while.
package filelist

import (
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"sync/atomic"
	"time"

	"snake/cmd/snake/internal/background"
	"snake/cmd/snake/internal/content/recording"
	"snake/cmd/snake/internal/storage/news"
	"snake/cmd/snake/internal/storage/safefile"
	"snake/cmd/snake/internal/utc"
	"snake/cmd/snake/internal/words"
)

// Disk is how a list gets its work done in the background.
type Disk struct {
	Changes, Reads *background.Queue
	News           *news.Box
	Open           context.Context // ends when the program does
	Export         func(path string, data []byte, done words.Phrase, saved func())
}

// FileList is a folder of the player's own files. Only those in view are read, in
// the background, so that a frame costs the same however many there are.
type FileList[Thing any] struct {
	Listed bool // Paths is as the folder was a moment ago
	Paths  []string

	disk Disk
	dir  string
	list func(dir string) ([]string, error)
	load func(path string) (Thing, error)

	shown   []Entry[Thing]
	edition atomic.Int64 // of shown, so that a read that is out of date can stop
	deleted []deletion
}

// Entry is a file in a list.
type Entry[Thing any] struct {
	Path  string
	Ready bool // it has been read
	Thing Thing
	Err   error
}

// New begins to list a folder.
func New[Thing any](disk Disk, dir string, list func(string) ([]string, error), load func(string) (Thing, error)) *FileList[Thing] {
	files := &FileList[Thing]{disk: disk, dir: dir, list: list, load: load}
	files.Refresh()
	return files
}

// Dir is the folder.
func (l *FileList[Thing]) Dir() string { return l.dir }

// Refresh lists the folder again, once all that is being written to it is there.
func (l *FileList[Thing]) Refresh() {
	l.disk.Changes.Add("", func() {
		paths, err := l.list(l.dir)
		if err != nil {
			l.disk.News.Notify(words.NewMessage("Could not read {folder}: {reason}.", words.Verbatim(l.dir), news.Reason(err)))
		}
		l.disk.News.Post(func() { l.Listed, l.Paths, l.shown = true, paths, nil })
	})
}

// View returns up to so many entries from a place on, and reads any that are new.
func (l *FileList[Thing]) View(from, count int) []Entry[Thing] {
	l.disk.News.Collect()
	paths := l.Paths[min(from, len(l.Paths)):min(from+count, len(l.Paths))]
	if !slices.EqualFunc(paths, l.shown, func(path string, e Entry[Thing]) bool { return path == e.Path }) {
		l.read(paths)
	}
	return l.shown
}

func (l *FileList[Thing]) read(paths []string) {
	shown, edition := make([]Entry[Thing], len(paths)), l.edition.Add(1)
	for i, path := range paths {
		shown[i].Path = path
	}
	l.shown = shown
	l.disk.Reads.Add(l.dir, func() {
		for i := 0; i < len(paths) && l.edition.Load() == edition && l.disk.Open.Err() == nil; i++ {
			thing, err := l.load(paths[i])
			l.disk.News.Post(func() { shown[i] = Entry[Thing]{paths[i], true, thing, err} })
		}
	})
}

// Add writes a new file of a name, or if that is taken, with a number. It says so with done.
func (l *FileList[Thing]) Add(name string, data []byte, done words.Phrase) {
	l.disk.Export(filepath.Join(l.dir, name), data, done, nil)
	l.Refresh()
}

// Import copies a file into the list, unless it is there, or cannot be one of its things.
func (l *FileList[Thing]) Import(path string, name func(Thing, error) (string, error)) {
	l.change("Could not add {file}: {reason}.", path, func() error {
		data, err := safefile.Read(path, recording.MaxBytes)
		if err != nil {
			return err
		}
		own, err := name(l.load(path))
		if err != nil {
			return err
		}
		free := safefile.FreePath(filepath.Join(l.dir, own))
		err = safefile.Write(free, data)
		if err == nil {
			l.disk.News.Answer(words.NewMessage("Added {file}.", words.Verbatim(filepath.Base(free))))
		}
		return err
	})
}

// Rename gives a file another name, or if that is taken, one with a number. Unless
// data is nil, that becomes its content.
func (l *FileList[Thing]) Rename(path, name string, data []byte) {
	l.change("Could not rename {file}: {reason}.", path, func() error {
		if data != nil {
			if err := safefile.Write(path, data); err != nil {
				return err
			}
		}
		if to := filepath.Join(l.dir, name); to != path {
			return safefile.Rename(path, safefile.FreePath(to))
		}
		return nil
	})
}

func (l *FileList[Thing]) change(failed words.Phrase, path string, work func() error) {
	l.disk.Changes.Add("", func() {
		if err := work(); err != nil {
			l.disk.News.Answer(words.NewMessage(failed, words.Verbatim(filepath.Base(path)), news.Reason(err)))
		}
	})
	l.Refresh()
}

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
