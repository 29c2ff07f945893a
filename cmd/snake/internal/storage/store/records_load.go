package store

import (
	"slices"

	"snake/cmd/snake/internal/storage/safefile"
)

// claim is a record as its file has it.
type claim struct {
	Record
	info TableInfo
}

func (s *Store) readRecords() {
	var claims []claim
	for _, id := range s.dirs.recordFolder().list(&s.news) {
		if s.open.Err() != nil {
			return
		}
		if r, ok := s.readRecord(id); ok {
			claims = append(claims, claim{r, infoOf(r.Replay.Setup, r.Purpose, r.Date)})
		}
	}
	s.news.Post(func() { s.fileClaims(claims) })
}

func (s *Store) fileClaims(claims []claim) {
	for _, c := range claims {
		// A record of this run may have reached the disk before the folder was listed.
		p := s.records.played(c.info)
		if !slices.ContainsFunc(p.top, func(r Record) bool { return r.ID == c.ID }) {
			p.claims = append(p.claims, c.Record)
		}
	}
	for _, p := range s.records.pages {
		if p.asked {
			s.verify(p)
		}
	}
	s.records.loaded = true
	s.records.reindex()
}

// verify plays a table's claims, best first, until ten hold. Only here is a beaten
// record deleted, since only here are the ten that beat it known to be on the disk.
func (s *Store) verify(p *page) {
	if len(p.claims) == 0 {
		return
	}
	claims, files := slices.SortedFunc(slices.Values(p.claims), byRank), s.dirs.recordFolder()
	s.loading.Add("", func() {
		var proven []Record
		for _, r := range claims {
			switch {
			case len(proven) == TopTen:
				_ = safefile.Remove(files.path(r.ID)) // or it is beaten again next time
			case r.genuine(s.open):
				proven = append(proven, r)
			case s.open.Err() != nil:
				return
			default:
				_ = s.setAside(falseRecord(), files.path(r.ID)) // it says so if it fails
			}
		}
		s.news.Post(func() {
			p.enter(proven...)
			p.claims = nil
			s.records.reindex()
		})
	})
}
