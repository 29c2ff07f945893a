package store

import (
	"cmp"
	"context"
	"time"

	"snake/cmd/snake/internal/storage/settings"
	"snake/sim"
	"snake/sim/replay"
)

// RecordID names a record. Zero is none.
type RecordID uint64

// Record is a line of a top ten.
type Record struct {
	ID      RecordID       `json:"-"`
	Name    string         `json:"name"`
	Date    time.Time      `json:"date"`
	Purpose Purpose        `json:"occasion,omitzero"`
	Score   int            `json:"score"`
	Length  int            `json:"length"` // in cells
	Time    time.Duration  `json:"time"`
	Won     bool           `json:"won"`
	Replay  *replay.Replay `json:"-"`
}

// withResult fills in how the best person fared in a game.
func (r Record) withResult(g *sim.Game) Record {
	rules := g.Rules()
	best := sim.Seat(0)
	for seat := range sim.Seat(rules.Players) {
		if g.Snake(seat).Score() > g.Snake(best).Score() {
			best = seat
		}
	}
	winner, decided := g.Winner()
	r.Score, r.Length = g.Snake(best).Score(), (g.Snake(best).Len()-1)/rules.Girth+1
	r.Time, r.Won = g.Elapsed(), g.Status() == sim.Won || decided && winner == best
	return r
}

// qualifies is false for a game without a point, or among rivals alone.
func (r Record) qualifies() bool { return r.Score > 0 && r.Replay.Setup.Rules.Players > 0 }

// genuine reports whether the replay gives all that the record says.
func (r Record) genuine(ctx context.Context) bool {
	final, err := r.Replay.VerifyContext(ctx)
	return err == nil && r.qualifies() && r.withResult(final) == r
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
		r.Replay, err = files.parseGame(data, &r)
		return cmp.Or(err, r.Purpose.check())
	})
	r.ID, r.Name = id, settings.CleanName(r.Name)
	return r, err == nil
}

func (s *Store) writeRecord(r Record) {
	files := s.dirs.recordFolder()
	s.save(recordFaults().unsaved, files.path(r.ID), func() error { return files.write(r.ID, r, r.Replay.Encode()) })
}
