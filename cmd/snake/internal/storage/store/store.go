// Package store keeps settings, records, saved games and progress.
//
// A Store belongs to one goroutine, and answers it from memory. The disk is read
// and written behind it, and whatever goes wrong there becomes a notice. Lists
// that it returns are its own, and it never changes one that it has returned.
package store

import (
	"context"
	"errors"
	"sync"

	"snake/cmd/snake/internal/words"
	"snake/sim/replay"
)

// Store is all that the game remembers.
type Store struct {
	dirs    Dirs
	pending pending

	// Several queues, so that neither a long check nor a slow export delays a save, or a thumbnail.
	saving, loading, exporting, browsing queue

	load        sync.Once
	stopLoading context.CancelFunc
	open        context.Context

	failed map[string]func() error // by path, to try once more; the saving queue's own

	unexported map[string]func() error // likewise, of the exporting queue
	exportErr  error

	settings  settingsState
	records   recordBook
	progress  progressState
	games     []SavedGame
	gameFiles gameFiles
	lastGame  *replay.Replay

	guestSecret string
}

// Open reads what the first frame needs, and leaves the records to Load. It writes
// nothing but to set a damaged file aside. wake, unless nil, is called from any
// goroutine when there is news, from before Open returns until Close does.
func Open(dirs Dirs, wake func()) *Store {
	s := &Store{dirs: dirs, failed: map[string]func() error{}, unexported: map[string]func() error{}}
	s.pending.wake = wake
	s.open, s.stopLoading = context.WithCancel(context.Background())
	s.openSettings()
	s.openProgress()
	s.openGames()
	s.records.pages = map[Table]*page{}
	s.openLastGame()
	return s
}

// Load starts on the records and on any migration, once. Call it after the first picture, which would
// otherwise wait for a core.
func (s *Store) Load() {
	s.load.Do(func() {
		s.shelterProgress()
		s.loading.add("", s.readRecords)
		s.loading.add("", func() {
			sweep(s.dirs.Config, s.dirs.Data, s.dirs.records(), s.dirs.games(), s.dirs.progress(), s.dirs.drafts())
			emptyTrash(s.dirs.Levels, s.dirs.Replays)
		})
	})
}

// Dirs are the folders that the store was opened with.
func (s *Store) Dirs() Dirs { return s.dirs }

// Notice takes the next sentence for the window.
func (s *Store) Notice() (notice Notice, ok bool) {
	s.pending.collect()
	return s.pending.nextNotice()
}

// Flush waits until all that was saved is on the disk, or has failed with a
// notice, and all that was asked for has been loaded.
func (s *Store) Flush() {
	s.Load()
	for busy := true; busy; busy = s.pending.collect() {
		s.saving.wait()
		s.exporting.wait()
		s.loading.wait()
		s.browsing.wait()
	}
}

// Close finishes writing, tries failed saves once more, and abandons loading.
// Afterwards only Notice and Unexported are of use.
func (s *Store) Close() {
	s.stopLoading()
	s.exporting.wait()
	s.exportErr = retry(s.unexported)
	s.saving.wait()
	_ = retry(s.failed) // each has had its notice
	s.loading.wait()
	s.browsing.wait()
}

func retry(failed map[string]func() error) (all error) {
	for key, write := range failed {
		if err := write(); err != nil {
			all = errors.Join(all, err)
		} else {
			delete(failed, key)
		}
	}
	return all
}

// Unexported names the files that a player asked for, and that even Close could not write.
func (s *Store) Unexported() error { return s.exportErr }

// save runs write in the background, in place of any that waits for the same path.
func (s *Store) save(unsaved words.Phrase, path string, write func() error) {
	s.saving.add(path, func() {
		delete(s.failed, path)
		if err := write(); err != nil {
			s.failed[path] = write
			s.pending.notifyOnce(words.NewMessage(unsaved, reason(err)))
		}
	})
}
