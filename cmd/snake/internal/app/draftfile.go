package app

import (
	"bytes"
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"unicode"

	"snake/cmd/snake/internal/content/draft"
	"snake/cmd/snake/internal/content/level"
	"snake/cmd/snake/internal/storage/store"
)

// draftFile is a draft and its way to the disk.
type draftFile struct {
	draft     *draft.Draft
	path      string // empty until the first save
	writing   *store.Writing
	written   []byte
	discarded bool
}

func (f *draftFile) save(a *App) {
	if f.path == "" {
		f.path = freeLevelPath(a.store.Dirs().Levels, f.draft.Name())
	}
	f.written = f.draft.Encode()
	f.writing = a.store.Write(f.path, f.written)
}

// settle learns how a save ended. The draft counts as saved only then, and
// only if it has not changed since.
func (f *draftFile) settle(a *App) {
	if f.writing == nil {
		return
	}
	done, err := f.writing.Done()
	if !done {
		return
	}
	if f.writing = nil; err != nil {
		a.say("The level was not saved: " + err.Error())
		return
	}
	a.flash("Saved as " + f.path)
	if bytes.Equal(f.written, f.draft.Encode()) {
		f.draft.MarkSaved()
	}
}

// rescue keeps unsaved work as a level of its own when there is no chance to
// ask, as when the window is closed.
func (f *draftFile) rescue(a *App) {
	if f.writing != nil {
		a.store.Flush()
		f.settle(a)
	}
	if f.draft.Dirty() && !f.discarded {
		f.draft.SetName(level.OneLine(f.draft.Name(), level.MaxName-len(" (unsaved)")) + " (unsaved)")
		path := freeLevelPath(a.store.Dirs().Levels, f.draft.Name())
		a.store.Export(path, f.draft.Encode(), "Your unsaved level was kept as "+path)
	}
}

// freeLevelPath names a file after a level, without taking another's place.
func freeLevelPath(dir, name string) string {
	words := strings.FieldsFunc(strings.ToLower(name), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	stem := filepath.Join(dir, cmp.Or(strings.Join(words, "-"), "level"))
	path := stem + level.Extension
	for n := 2; ; n++ {
		if _, err := os.Lstat(path); err != nil {
			return path
		}
		path = fmt.Sprintf("%s-%d%s", stem, n, level.Extension)
	}
}
