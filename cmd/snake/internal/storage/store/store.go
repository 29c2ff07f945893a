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

	"snake/cmd/snake/internal/background"
	"snake/cmd/snake/internal/content/recording"
	"snake/cmd/snake/internal/storage/filelist"
	"snake/cmd/snake/internal/storage/news"
	"snake/cmd/snake/internal/storage/safefile"
	"snake/cmd/snake/internal/words"
)

// Store is all that the game remembers.
type Store struct {
	dirs   Dirs
	Decode recording.Reader // of every kind of game
	news   news.Box

	// Several queues, so that neither a long check nor a slow export delays a save, or a thumbnail.
	saving, loading, exporting, browsing background.Queue

	load        sync.Once
	stopLoading context.CancelFunc
	open        context.Context

	failed map[string]func() error // by path, to try once more; the saving queue's own

	failedExports map[string]func() error // likewise, of the exporting queue
	exportErr     error

	settings  settingsState
	records   recordBook
	progress  progressState
	games     []SavedGame
	gameFiles gameFiles
	lastGame  recording.Recording

	guestSecret string
}

// Open reads what the first frame needs, and leaves the records to Load. It writes
// nothing but to set a damaged file aside. wake, unless nil, is called from any
// goroutine when there is news, from before Open returns until Close does.
func Open(dirs Dirs, decode recording.Reader, wake func()) *Store {
	s := &Store{dirs: dirs, Decode: decode, failed: map[string]func() error{}, failedExports: map[string]func() error{}}
	s.news.Wake = wake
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
		s.loading.Add("", s.readRecords)
		s.loading.Add("", func() {
			safefile.Sweep(s.dirs.Config, s.dirs.Data, s.dirs.records(), s.dirs.games(), s.dirs.progress(), s.dirs.drafts())
			filelist.EmptyTrash(s.dirs.Levels, s.dirs.Replays)
		})
	})
}

// Dirs are the folders that the store was opened with.
func (s *Store) Dirs() Dirs { return s.dirs }

// Disk is what a list of files works through.
func (s *Store) Disk() filelist.Disk {
	return filelist.Disk{Changes: &s.exporting, Reads: &s.browsing, News: &s.news, Open: s.open, Export: s.Export}
}

// Notice takes the next sentence for the window.
func (s *Store) Notice() (notice news.Notice, ok bool) {
	s.news.Collect()
	return s.news.Next()
}

// Flush waits until all that was saved is on the disk, or has failed with a
// notice, and all that was asked for has been loaded.
func (s *Store) Flush() {
	s.Load()
	for busy := true; busy; busy = s.news.Collect() {
		s.saving.Wait()
		s.exporting.Wait()
		s.loading.Wait()
		s.browsing.Wait()
	}
}

// Close finishes writing, tries failed saves once more, and abandons loading.
// Afterwards only Notice and FailedExports are of use.
func (s *Store) Close() {
	s.stopLoading()
	s.exporting.Wait()
	s.exportErr = retry(s.failedExports)
	s.saving.Wait()
	_ = retry(s.failed) // each has had its notice
	s.loading.Wait()
	s.browsing.Wait()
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

// FailedExports names the files that a player asked for, and that even Close could not write.
func (s *Store) FailedExports() error { return s.exportErr }

// save runs write in the background, in place of any that waits for the same path.
func (s *Store) save(unsaved words.Phrase, path string, write func() error) {
	s.saving.Add(path, func() {
		delete(s.failed, path)
		if err := write(); err != nil {
			s.failed[path] = write
			s.news.NotifyOnce(words.NewMessage(unsaved, news.Reason(err)))
		}
	})
}
