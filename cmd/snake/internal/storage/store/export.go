package store

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"snake/cmd/snake/internal/content/recording"
	"snake/cmd/snake/internal/storage/news"
	"snake/cmd/snake/internal/storage/safefile"
	"snake/cmd/snake/internal/usertext"
	"snake/cmd/snake/internal/words"
)

// SaveReplay puts a game among the player's replays, unless it is there under any name, and says where.
func (s *Store) SaveReplay(run recording.Recording, date time.Time) *Writing {
	path := filepath.Join(s.dirs.Replays, fmt.Sprintf("%s-%s%s", run.Setup().Terms().Mode, date.Format("2006-01-02-150405"), recording.Extension))
	return s.startWriting(func() error {
		return s.tryExport(fmt.Sprint(newID[uint64]()), path, s.news.Answer, func() error {
			saved, _ := ReplayFiles(s.dirs.Replays) // the write says what is wrong with the folder
			data := run.Encode()
			if twin, ok := FileWith(data, saved); ok {
				s.news.Answer(words.NewMessage("This game is saved already, as {file}.", words.Verbatim(filepath.Base(twin))))
				return nil
			}
			return s.writeNew(path, data, "Saved as {path}")
		})
	})
}

// ReplayFiles lists the replays in a folder. It waits for the disk.
func ReplayFiles(dir string) ([]string, error) {
	return usertext.Files(dir, func(path string) bool { return strings.EqualFold(filepath.Ext(path), recording.Extension) })
}

// FileWith finds a file that holds just these bytes. It waits for the disk.
func FileWith(data []byte, paths []string) (path string, ok bool) {
	for _, path := range paths {
		if info, err := os.Stat(path); err == nil && info.Size() == int64(len(data)) {
			if held, err := safefile.Read(path, info.Size()); err == nil && bytes.Equal(held, data) {
				return path, true
			}
		}
	}
	return "", false
}

// LastGame is the game that ended last, in this run or another; nil if there is
// none, and for a moment after Open.
func (s *Store) LastGame() recording.Recording {
	s.news.Collect()
	return s.lastGame
}

// SetLastGame keeps a game to be watched.
func (s *Store) SetLastGame(game recording.Recording) {
	s.lastGame = game
	s.save(lastGameFaults().unsaved, s.dirs.lastGame(), func() error {
		if _, err := s.readLastGame(); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return unlessNewer(err)
		}
		return safefile.Write(s.dirs.lastGame(), game.Encode())
	})
}

// openLastGame reads on the queue that writes, so that setting a damaged file
// aside cannot take a new one with it.
func (s *Store) openLastGame() {
	s.saving.Add("", func() {
		if game, err := s.readLastGame(); err == nil {
			s.news.Post(func() { s.lastGame = cmp.Or(s.lastGame, game) })
		}
	})
}

func (s *Store) readLastGame() (game recording.Recording, err error) {
	err = s.read(lastGameFaults(), s.dirs.lastGame(), recording.MaxBytes, func(data []byte) (err error) {
		game, err = s.Decode(data)
		return err
	})
	return game, err
}

// Writing is a file on its way to the disk.
type Writing struct {
	done chan struct{}
	err  error
}

// Done reports, without waiting, whether the write has ended, and how.
func (w *Writing) Done() (done bool, err error) {
	select {
	case <-w.done:
		return true, w.err
	default:
		return false, nil
	}
}

// Failed reports whether a write has ended badly.
func (w *Writing) Failed() bool {
	_, err := w.Done()
	return err != nil
}

// Succeeded reports whether there is a write, and its file is safe.
func (w *Writing) Succeeded() bool {
	if w == nil {
		return false
	}
	done, err := w.Done()
	return done && err == nil
}

// Wait returns when the write has ended.
func (w *Writing) Wait() { <-w.done }

// Write is WriteFile in the background, with no notice. The caller must not change data.
func (s *Store) Write(path string, data []byte) *Writing {
	return s.startWriting(func() error { return safefile.Write(path, data) })
}

// startWriting wakes the window when the write ends.
func (s *Store) startWriting(write func() error) *Writing {
	w := &Writing{done: make(chan struct{})}
	s.exporting.Add("", func() {
		w.err = write()
		close(w.done)
		s.news.Post(func() {})
	})
	return w
}

// Export writes a new file in the background: at a path, or with a number if
// that is taken. The notice done has the path in its placeholder, and saved,
// unless nil, runs once the file is safe.
func (s *Store) Export(path string, data []byte, done words.Phrase, saved func()) {
	s.exporting.Add("", func() {
		_ = s.tryExport(fmt.Sprint(newID[uint64]()), path, s.news.Answer, func() error {
			err := s.writeNew(path, data, done)
			if err == nil && saved != nil {
				saved()
			}
			return err
		})
	})
}

func (s *Store) writeNew(path string, data []byte, done words.Phrase) error {
	free := safefile.FreePath(path)
	err := safefile.Write(free, data)
	if err == nil {
		s.news.Answer(words.NewMessage(done, words.Verbatim(free)))
	}
	return err
}

// Record writes a game over the file of --record. A game with no move replaces
// nothing, and a pipe gets only what is final, since it cannot be written again.
func (s *Store) Record(path string, run recording.Recording, final bool) {
	s.exporting.Add(fmt.Sprint(final, run.Moves() == 0, path), func() {
		old, err := os.Stat(path)
		_, owed := s.failedExports[path]
		if run.Moves() == 0 && (owed || err == nil && old.Size() > 0) || !final && err == nil && !old.Mode().IsRegular() {
			return
		}
		_ = s.tryExport(path, path, s.news.NotifyOnce, func() error { return safefile.Write(path, run.Encode()) })
	})
}

// tryExport tells of a write that fails, and remembers it under a key, for Close to try again.
func (s *Store) tryExport(key, path string, notify func(words.Message), write func() error) error {
	delete(s.failedExports, key)
	err := write()
	if err != nil {
		s.failedExports[key] = write
		notify(words.NewMessage("Could not save {file}: {reason}.", words.Verbatim(filepath.Base(path)), news.Reason(err)))
	}
	return err
}
