package store

import (
	"path/filepath"

	"snake/cmd/snake/internal/words"
)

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

// Write is WriteFile in the background, with a wake when it ends and no notice.
// The caller must not change data.
func (s *Store) Write(path string, data []byte) *Writing {
	return s.export(path, data, func(error) { s.pending.post(func() {}) })
}

// Export is Write that ends in a notice: of the failure, or done, unless
// empty, with the path in its placeholder.
func (s *Store) Export(path string, data []byte, done words.Phrase) *Writing {
	return s.export(path, data, func(err error) {
		if err != nil {
			s.pending.notify(words.NewMessage("Could not save {file}: {reason}.", words.Verbatim(filepath.Base(path)), reason(err)))
		} else if done != "" {
			s.pending.notify(words.NewMessage(done, words.Verbatim(path)))
		}
	})
}

func (s *Store) export(path string, data []byte, ended func(error)) *Writing {
	w := &Writing{done: make(chan struct{})}
	s.exporting.add("", func() {
		w.err = WriteFile(path, data)
		close(w.done)
		ended(w.err)
	})
	return w
}
