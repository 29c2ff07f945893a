package store

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"

	"snake/cmd/snake/internal/store/tomldoc"
)

const maxSettingsBytes = 64 << 10

type settingsFile struct {
	current Settings
	saved   bool     // by this run, or at least tried
	written Settings // as of the last read or write; the saving queue's own
}

func (s *Store) openSettings() {
	_, found, err := s.readSettingsFile()
	s.settings = settingsFile{current: found.settings, written: found.settings}
	if err != nil {
		return
	}
	const named = 3
	for i, e := range found.faults {
		if i == named {
			s.mail.say(fmt.Sprintf("More lines of settings.toml are ignored, from line %d on.", e.Line))
			break
		}
		s.mail.say(fmt.Sprintf("Line %d of settings.toml is ignored: %v.", e.Line, e.Err))
	}
}

// readSettingsFile always gives a reading. Of a newer file, it has what is understood.
func (s *Store) readSettingsFile() (doc *tomldoc.Doc, found *reading, err error) {
	found = &reading{settings: DefaultSettings()}
	err = s.read("The settings file", s.dirs.Settings(), maxSettingsBytes, func(data []byte) (err error) {
		if doc, err = tomldoc.Parse(data); err != nil {
			return err
		}
		if found = readSettings(doc); found.newer {
			return errNewer
		}
		return nil
	})
	return doc, found, err
}

// Settings are those of the file, or those last saved.
func (s *Store) Settings() Settings { return s.settings.current }

// SaveSettings keeps settings. It costs nothing if they are those last saved.
func (s *Store) SaveSettings(settings Settings) {
	if s.settings.saved && settings == s.settings.current {
		return
	}
	s.settings.current, s.settings.saved = settings, true
	s.saveSettings(settings)
}

// saveSettings is apart so that only a real change allocates the closure's copy.
func (s *Store) saveSettings(settings Settings) {
	s.save("the settings", s.dirs.Settings(), func() error { return s.writeSettings(storable(settings)) })
}

func (s *Store) writeSettings(settings Settings) error {
	doc, _, err := s.readSettingsFile()
	var old []byte
	switch {
	case errors.Is(err, fs.ErrNotExist) || err == nil && len(bytes.TrimSpace(doc.Bytes())) == 0:
		doc = settingsDoc(settings)
	case err != nil:
		return unlessNewer(err)
	default:
		old = doc.Bytes()
		editSettings(doc, s.settings.written, settings)
	}
	if edited := doc.Bytes(); !bytes.Equal(edited, old) {
		if err := WriteFile(s.dirs.Settings(), edited); err != nil {
			return err
		}
	}
	s.settings.written = settings
	return nil
}
