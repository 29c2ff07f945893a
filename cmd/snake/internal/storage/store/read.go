package store

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"snake/cmd/snake/internal/content/recording"
	"snake/cmd/snake/internal/storage/news"
	"snake/cmd/snake/internal/storage/safefile"
	"snake/cmd/snake/internal/words"
)

var errNewer = errors.New("the file is from a newer version of the game")

// read hands a file to parse. It sets a damaged file aside, and gives a notice of
// every fault. If the path is free to be written, the error is fs.ErrNotExist.
func (s *Store) read(faults faultWords, path string, limit int64, parse func([]byte) error) error {
	data, err := safefile.Read(path, limit)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return err
	case err == nil:
		err = parse(data)
	case !errors.Is(err, safefile.ErrTooLarge):
		s.news.NotifyOnce(words.NewMessage(faults.unreadable, news.Reason(err)))
		return err
	}
	switch {
	case err == nil:
		return nil
	case errors.Is(err, errNewer) || errors.Is(err, recording.ErrNewer):
		s.news.NotifyOnce(words.NewMessage(faults.newer))
		return errNewer
	}
	if err := s.setAside(faults, path); err != nil {
		return err
	}
	return fs.ErrNotExist
}

// setAside renames a file, never over another, and says so. A link to it stays.
func (s *Store) setAside(why faultWords, path string) error {
	if target, err := safefile.FollowLinks(path); err == nil {
		path = target
	}
	aside := path + ".damaged"
	for n := 2; safefile.Exists(aside); n++ {
		aside = fmt.Sprintf("%s.%d.damaged", path, n)
	}
	if err := os.Rename(path, aside); err != nil && !errors.Is(err, fs.ErrNotExist) {
		s.news.NotifyOnce(words.NewMessage(why.stuck, news.Reason(err)))
		return err
	}
	s.news.NotifyOnce(words.NewMessage(why.moved, words.Verbatim(filepath.Dir(path))))
	return nil
}

// unlessNewer drops the error of which read has said all there is to say.
func unlessNewer(err error) error {
	if errors.Is(err, errNewer) {
		return nil
	}
	return err
}
