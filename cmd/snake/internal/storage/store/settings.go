package store

import (
	"crypto/rand"
	"errors"
	"io/fs"
	"path/filepath"
	"strconv"

	"snake/cmd/snake/internal/storage/safefile"
	"snake/cmd/snake/internal/storage/settings"
	"snake/cmd/snake/internal/words"
)

type settingsState struct {
	current settings.Settings
	saved   bool              // by this run, or at least tried
	written settings.Settings // as of the last read or write; the saving queue's own
}

func (s *Store) openSettings() {
	file, err := s.readSettings()
	s.settings = settingsState{current: file.Settings, written: file.Settings}
	if err != nil {
		return
	}
	const named = 3
	for i, e := range file.Faults {
		line := words.Verbatim(strconv.Itoa(e.Line))
		if i == named {
			s.news.Notify(words.NewMessage("More lines of settings.toml are ignored, from line {line} on.", line))
			break
		}
		s.news.Notify(words.NewMessage("Line {line} of settings.toml is ignored: {reason}.", line, words.Cause(e.Err)))
	}
}

// readSettings always gives settings. Of a newer file, they are what is understood.
func (s *Store) readSettings() (settings.File, error) {
	file := settings.File{Settings: settings.Default()}
	err := s.read(settingsFaults(), s.dirs.Settings(), settings.MaxBytes, func(data []byte) (err error) {
		file, err = settings.Parse(data)
		if file.Newer {
			return errNewer
		}
		return err
	})
	return file, err
}

// Settings are those of the file, or those last saved.
func (s *Store) Settings() settings.Settings { return s.settings.current }

// SaveSettings keeps settings. It costs nothing if they are those last saved.
func (s *Store) SaveSettings(chosen settings.Settings) {
	if s.settings.saved && chosen == s.settings.current {
		return
	}
	s.settings.current, s.settings.saved = chosen, true
	s.saveSettings(chosen)
}

// saveSettings is apart so that only a real change allocates the closure's copy.
func (s *Store) saveSettings(chosen settings.Settings) {
	s.save(settingsFaults().unsaved, s.dirs.Settings(), func() error { return s.writeSettings(chosen) })
}

func (s *Store) writeSettings(chosen settings.Settings) error {
	file, err := s.readSettings()
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return unlessNewer(err)
	}
	data, err := file.Edit(s.settings.written, chosen)
	if data != nil {
		err = safefile.Write(s.dirs.Settings(), data)
	}
	if err == nil {
		s.settings.written = chosen
	}
	return err
}

// GuestSecret is what the host of a shared game knows this player by. It is made at the first join.
func (s *Store) GuestSecret() string {
	const longest = 256
	if s.guestSecret != "" {
		return s.guestSecret
	}
	path := filepath.Join(s.dirs.Data, "guest-secret")
	kept, err := safefile.Read(path, longest)
	if err != nil || len(kept) == 0 {
		kept = []byte(rand.Text())
		s.saving.Add(path, func() { _ = safefile.Write(path, kept) }) // it serves this run even so
	}
	s.guestSecret = string(kept)
	return s.guestSecret
}
