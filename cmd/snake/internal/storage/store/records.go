package store

import (
	"slices"
	"time"

	"snake/cmd/snake/internal/content/recording"
	"snake/cmd/snake/internal/storage/safefile"
	"snake/cmd/snake/internal/storage/settings"
	"snake/cmd/snake/internal/words"
)

// TopTen is how many records a table holds.
const TopTen = 10

// recordBook is the records in memory.
type recordBook struct {
	loaded bool
	pages  map[Table]*page
	index  []TableInfo
}

// page is one table.
type page struct {
	info   TableInfo
	top    []Record // those that count
	claims []Record // read from the disk, and not yet verified
	asked  bool
}

func (b *recordBook) page(t Table) *page {
	if b.pages[t] == nil {
		b.pages[t] = &page{}
	}
	return b.pages[t]
}

// played finds the page for a game, and brings its description up to date.
func (b *recordBook) played(info TableInfo) *page {
	p := b.page(info.Table)
	if !info.Played.Before(p.info.Played) {
		p.info = info
	}
	return p
}

func (b *recordBook) reindex() {
	b.index = nil
	for _, p := range b.pages {
		if len(p.top)+len(p.claims) > 0 {
			b.index = append(b.index, p.info)
		}
	}
	slices.SortFunc(b.index, func(a, b TableInfo) int { return b.Played.Compare(a.Played) })
}

func (p *page) enter(records ...Record) {
	all := slices.Concat(p.top, records)
	slices.SortFunc(all, byRank)
	p.top = all[:min(len(all), TopTen)]
}

// Tables lists the tables that have records, most recently played first.
func (s *Store) Tables() []TableInfo {
	s.news.Collect()
	return s.records.index
}

// Records is a top ten, best first. Records from earlier runs are verified when
// their table is first asked for, and join the list a moment later, with a wake.
func (s *Store) Records(t Table) []Record { return s.ask(t).top }

// Checking reports whether more records may yet join a table.
func (s *Store) Checking(t Table) bool { return len(s.ask(t).claims) > 0 || !s.records.loaded }

func (s *Store) ask(t Table) *page {
	s.news.Collect()
	p := s.records.page(t)
	if !p.asked {
		p.asked = true
		s.verify(p)
	}
	return p
}

// AddRecord enters a game. The rank counts from 1, and is 0
// for a game outside the top ten, without a score or without a person's seat. The
// autopilot sits in such a seat, so it is for the caller to leave its games out.
func (s *Store) AddRecord(o Purpose, name string, date time.Time, game recording.Recording, outcome recording.Outcome) (id RecordID, rank int) {
	r := Record{ID: newID[RecordID](), Name: settings.CleanName(name), Date: date, Purpose: o, Replay: game}.withOutcome(outcome)
	if !r.qualifies() {
		return 0, 0
	}
	if game.Moves() != outcome.Moves {
		s.news.Notify(words.NewMessage("This game was too long for a replay, so it cannot be a record."))
		return 0, 0
	}
	info := infoOf(r)
	s.ask(info.Table)
	p := s.records.played(info)
	p.enter(r)
	s.records.reindex()
	place := slices.Index(p.top, r)
	if place < 0 {
		return 0, 0
	}
	// A claim lowers the rank, but may prove false, so it does not stop the write.
	s.writeRecord(r)
	for _, claim := range p.claims {
		if byRank(claim, r) < 0 {
			place++
		}
	}
	if place >= TopTen {
		return 0, 0
	}
	return r.ID, place + 1
}

// RenameRecord changes whose record it is.
func (s *Store) RenameRecord(id RecordID, name string) {
	for _, p := range s.records.pages {
		if i := slices.IndexFunc(p.top, func(r Record) bool { return r.ID == id }); i >= 0 {
			p.top = slices.Clone(p.top)
			p.top[i].Name = settings.CleanName(name)
			s.writeRecord(p.top[i])
		}
	}
}

// NoRecords reports whether the player is known never to have scored.
func (s *Store) NoRecords() bool { return len(s.Tables()) == 0 && s.records.loaded }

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
			claims = append(claims, claim{r, infoOf(r)})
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
			if len(proven) == TopTen {
				_ = safefile.Remove(files.path(r.ID)) // If it stays, it is beaten again next time.
				continue
			}
			switch _, genuine := r.prove(s.open); {
			case genuine:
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
