package store

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"snake/cmd/snake/internal/storage/safefile"
	"snake/cmd/snake/internal/usertext"
	"snake/cmd/snake/internal/words"
	"snake/sim/replay"
)

// SaveReplay puts a game among the player's replays, unless it is there under any name, and says where.
func (s *Store) SaveReplay(run *replay.Replay, date time.Time) *Writing {
	path := filepath.Join(s.dirs.Replays, fmt.Sprintf("%s-%s%s", run.Setup.Rules.Mode, date.Format("2006-01-02-150405"), replay.Extension))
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
	return usertext.Files(dir, func(path string) bool { return strings.EqualFold(filepath.Ext(path), replay.Extension) })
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
