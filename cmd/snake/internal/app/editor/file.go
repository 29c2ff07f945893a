package editor

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"unicode"

	"snake/cmd/snake/internal/app/screen"
	"snake/cmd/snake/internal/content/draft"
	"snake/cmd/snake/internal/content/level"
	"snake/cmd/snake/internal/storage/store"
	"snake/cmd/snake/internal/words"
	"snake/sim"
)

// draftFile is a draft and its way to the disk.
type draftFile struct {
	store  *store.Store
	toasts *screen.Toasts

	draft     *draft.Draft
	path      string // empty until the first save
	writing   *store.Writing
	written   []byte
	discarded bool
}

// openDraft takes a file with problems as it is, for them to be mended.
func openDraft(path string) (*draft.Draft, error) {
	blank := draft.New(sim.Classic.Rules(sim.Medium).Grid)
	if path == "" {
		return blank, nil
	}
	file, err := level.Load(path)
	if flawed, ok := errors.AsType[*level.Error](err); ok {
		file = flawed.File
	}
	switch {
	case file != nil:
		return draft.From(file), nil
	case errors.Is(err, fs.ErrNotExist):
		blank.SetName(level.Stem(path))
		blank.MarkSaved()
		return blank, nil
	}
	return nil, err
}

func (f *draftFile) save() {
	if f.path == "" {
		f.path = freeLevelPath(f.store.Dirs().Levels, f.draft.Name())
	}
	f.written = f.draft.Encode()
	f.writing = f.store.Write(f.path, f.written)
}

// settle learns how a save ended. The draft counts as saved only then, and
// only if it has not changed since.
func (f *draftFile) settle() {
	if f.writing == nil {
		return
	}
	done, err := f.writing.Done()
	if !done {
		return
	}
	if f.writing = nil; err != nil {
		f.toasts.Show(words.NewMessage("The level was not saved: {reason}", words.Cause(err)))
		return
	}
	f.toasts.ShowUntilNext(words.NewMessage("Saved as {path}", words.Verbatim(f.path)))
	if bytes.Equal(f.written, f.draft.Encode()) {
		f.draft.MarkSaved()
	}
}

// rescue keeps unsaved work as a level of its own when there is no chance to
// ask, as when the window is closed.
func (f *draftFile) rescue() {
	if f.writing != nil {
		f.store.Flush()
		f.settle()
	}
	if f.draft.Dirty() && !f.discarded {
		f.draft.SetName(level.OneLine(f.draft.Name(), level.MaxName-len(" (unsaved)")) + " (unsaved)")
		path := freeLevelPath(f.store.Dirs().Levels, f.draft.Name())
		f.store.Export(path, f.draft.Encode(), "Your unsaved level was kept as {path}")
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
