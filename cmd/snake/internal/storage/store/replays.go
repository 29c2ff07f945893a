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
