package editor

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"snake/cmd/snake/internal/app/kit/feedback"
	"snake/cmd/snake/internal/content/draft"
	"snake/cmd/snake/internal/content/level"
	"snake/cmd/snake/internal/storage/safefile"
	"snake/cmd/snake/internal/storage/store"
	"snake/cmd/snake/internal/usertext"
	"snake/cmd/snake/internal/words"
	"snake/sim"
)

// draftFile is a draft with the file that it is saved to, and its recovery copy.
type draftFile struct {
	store  *store.Store
	toasts *feedback.Toasts
	draft  *draft.Draft

	path    string // empty until the first save
	onDisk  string // the digest of the file as it was opened or last saved; empty if there was none
	foreign bool   // that file was no level
	writing *store.Writing
	written []byte

	recovery  store.DraftID
	recovered int // the draft's Changes when the recovery copy was last right; -1 if there is none
	discarded bool
}

// readLevel returns a file, or as much as shows it to be too large, and its digest.
func readLevel(path string) (text []byte, digest string, err error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, "", err
	}
	defer file.Close()
	text, err = io.ReadAll(io.LimitReader(file, level.MaxBytes+1))
	return text, digestOf(text), err
}

func digestOf(text []byte) string { return fmt.Sprintf("%x", sha256.Sum256(text)) }

// open reads a level. It accepts one with problems, so that they can be mended.
func (f *draftFile) open(path string) error {
	f.path, f.draft = path, draft.New(sim.Classic.Rules(sim.Medium).Grid)
	if path == "" {
		return nil
	}
	text, digest, err := readLevel(path)
	if errors.Is(err, fs.ErrNotExist) && !level.IsNibbles(path) {
		f.draft.SetName(level.Stem(path))
		f.draft.MarkSaved()
		return nil
	} else if err != nil {
		return usertext.InFile(path, err)
	}
	f.onDisk = digest
	if level.IsNibbles(path) { // The editor cannot write that format.
		f.path, f.onDisk = "", ""
	}
	return f.parse(path, text)
}

func (f *draftFile) parse(name string, text []byte) error {
	file, problems := level.Parse(name, text)
	if file == nil {
		return &level.Error{Path: name, Problems: problems}
	}
	f.draft, f.foreign = draft.From(file), file.Foreign
	return nil
}

// overwriteQuestion is the question to ask before the draft is saved over its file, if there is one.
func (f *draftFile) overwriteQuestion() question {
	f.waitForSave()
	if info, err := os.Stat(f.path); err != nil || !info.Mode().IsRegular() {
		return noQuestion // there is nothing to lose
	}
	if _, digest, _ := readLevel(f.path); digest != f.onDisk {
		return changedOutside
	} else if f.foreign {
		return notALevel
	}
	return noQuestion
}

// write saves to the draft's file, or with asNew to a new one among the player's levels.
func (f *draftFile) write(asNew bool) {
	if asNew || f.path == "" {
		f.path, f.onDisk, f.foreign = safefile.FreePath(f.newPath()), "", false
	}
	f.written = f.draft.Encode()
	f.writing = f.store.Write(f.path, f.written)
}

func (f *draftFile) newPath() string {
	return filepath.Join(f.store.Dirs().Levels, safefile.Name(f.draft.Name(), level.Extension))
}

func (f *draftFile) waitForSave() {
	if f.writing != nil {
		f.writing.Wait()
		f.checkSave()
	}
}

// checkSave checks whether a save has ended. The draft counts as saved only then, and only if it has not changed since.
func (f *draftFile) checkSave() {
	if f.writing == nil {
		return
	}
	done, err := f.writing.Done()
	if !done {
		return
	}
	f.writing = nil
	if err != nil {
		f.toasts.Answer(words.NewMessage("The level was not saved: {reason}", words.Cause(err)))
		return
	}
	f.toasts.ShowUntilNext(words.NewMessage("Saved as {path}", words.Verbatim(f.path)))
	f.onDisk, f.foreign = digestOf(f.written), false
	if bytes.Equal(f.written, f.draft.Encode()) {
		f.draft.MarkSaved()
	}
}

// keepRecovery writes a recovery copy of unsaved work, and removes it once the work is saved.
func (f *draftFile) keepRecovery(now time.Time) {
	switch changes := f.draft.Changes(); {
	case f.discarded || !f.draft.Dirty():
		if f.recovered >= 0 {
			f.store.DropDraft(f.recovery)
		}
		f.recovered = -1
	case changes != f.recovered:
		f.recovered = changes
		path := f.path
		if path != "" {
			path, _ = filepath.Abs(path) // The next run may start in another folder.
		}
		f.store.SaveDraft(store.Draft{ID: f.recovery, Name: f.draft.Name(), Date: now, Path: path, OnDisk: f.onDisk, Text: f.draft.Encode()})
	}
}

// keepUnsaved keeps unsaved work as a level of its own when there is no chance to
// ask, as when the window is closed. The recovery copy stays until that is safe.
func (f *draftFile) keepUnsaved(now time.Time) {
	f.waitForSave()
	f.keepRecovery(now)
	if f.draft.Dirty() && !f.discarded {
		f.draft.SetName(level.OneLine(f.draft.Name(), level.MaxName-len(" (unsaved)")) + " (unsaved)")
		f.store.Export(f.newPath(), f.draft.Encode(), "Your unsaved level was kept as {path}", func() { f.store.DropDraft(f.recovery) })
	}
}
