package store

import (
	"time"

	"snake/cmd/snake/internal/content/level"
	"snake/cmd/snake/internal/storage/safefile"
)

// DraftID names the recovery copy of one level that is being edited.
type DraftID uint64

// Draft is the recovery copy of unsaved work in the editor.
type Draft struct {
	ID     DraftID   `json:"-"`
	Name   string    `json:"name"`
	Date   time.Time `json:"date"`
	Path   string    `json:"path,omitzero"`    // empty for a level that was never saved
	OnDisk string    `json:"on_disk,omitzero"` // a digest of that file as the editor knew it
	Text   []byte    `json:"-"`
}

func (d Dirs) draftFolder() folder[DraftID] { return folder[DraftID]{d.drafts(), "draft"} }

// NewDraftID names the work that an editor is about to begin.
func (s *Store) NewDraftID() DraftID { return newID[DraftID]() }

// SaveDraft keeps a recovery copy, over the one with its ID.
func (s *Store) SaveDraft(d Draft) {
	files := s.dirs.draftFolder()
	s.save(draftFaults().unsaved, files.path(d.ID), func() error { return files.write(d.ID, d, d.Text) })
}

// DropDraft removes a copy that is no longer needed. Any goroutine may call it.
func (s *Store) DropDraft(id DraftID) {
	path := s.dirs.draftFolder().path(id)
	s.save(draftFaults().unsaved, path, func() error { return safefile.Remove(path) })
}

// ReadDrafts reads the copies that earlier runs left, of which there are seldom any.
func (s *Store) ReadDrafts() (drafts []Draft) {
	files := s.dirs.draftFolder()
	for _, id := range files.list(&s.news) {
		d := Draft{ID: id}
		err := s.read(draftFaults(), files.path(id), maxFileBytes, func(data []byte) (err error) {
			d.Text, err = files.parse(data, &d)
			return err
		})
		d.Name = level.OneLine(d.Name, level.MaxName)
		if err == nil {
			drafts = append(drafts, d)
		}
	}
	return drafts
}
