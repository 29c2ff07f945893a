package store

import (
	"cmp"
	"context"
	"time"

	"snake/cmd/snake/internal/content/recording"
	"snake/cmd/snake/internal/storage/settings"
)

// RecordID names a record. Zero is none.
type RecordID uint64

// Record is a line of a top ten.
type Record struct {
	ID      RecordID            `json:"-"`
	Name    string              `json:"name"`
	Date    time.Time           `json:"date"`
	Purpose Purpose             `json:"occasion,omitzero"`
	Score   int                 `json:"score"`
	Length  int                 `json:"length"` // in cells
	Time    time.Duration       `json:"time"`
	Won     bool                `json:"won"`
	Replay  recording.Recording `json:"-"`
}

const assistedRecordVersion = 2

func (Record) newestVersion() int { return assistedRecordVersion }

func (r Record) neededVersion() int {
	if r.Purpose.Assisted {
		return assistedRecordVersion
	}
	return fileVersion
}

func (r Record) withOutcome(o recording.Outcome) Record {
	r.Score, r.Length, r.Time, r.Won = o.Score, o.Length, o.Time, o.Won
	return r
}

// qualifies is false for a game without a point, or among rivals alone.
func (r Record) qualifies() bool { return r.Score > 0 && r.Replay.Setup().Terms().People > 0 }

// prove plays the replay through, and reports whether it gives all that the record says.
func (r Record) prove(ctx context.Context) (outcome recording.Outcome, genuine bool) {
	final, err := r.Replay.End(ctx)
	if err != nil {
		return outcome, false
	}
	outcome = final.Outcome()
	return outcome, r.qualifies() && r.withOutcome(outcome) == r
}

// byRank puts the better record first; of two as good, the one set earlier.
func byRank(a, b Record) int {
	lost := func(r Record) int {
		if r.Won {
			return 0
		}
		return 1
	}
	return cmp.Or(
		cmp.Compare(b.Score, a.Score), cmp.Compare(lost(a), lost(b)), cmp.Compare(a.Time, b.Time),
		a.Date.Compare(b.Date), cmp.Compare(a.ID, b.ID),
	)
}

func (d Dirs) recordFolder() folder[RecordID] { return folder[RecordID]{d.records(), "record"} }

func (s *Store) readRecord(id RecordID) (r Record, ok bool) {
	files := s.dirs.recordFolder()
	err := s.read(recordFaults(), files.path(id), maxFileBytes, func(data []byte) (err error) {
		r.Replay, err = files.parseGame(data, &r, s.Decode)
		return cmp.Or(err, r.Purpose.check())
	})
	r.ID, r.Name = id, settings.CleanName(r.Name)
	return r, err == nil
}

func (s *Store) writeRecord(r Record) {
	files := s.dirs.recordFolder()
	s.save(recordFaults().unsaved, files.path(r.ID), func() error { return files.write(r.ID, r, r.Replay.Encode()) })
}
