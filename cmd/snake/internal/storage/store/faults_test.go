package store

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"snake/cmd/snake/internal/content/grid"
	"snake/cmd/snake/internal/content/level"
	"snake/cmd/snake/internal/storage/news"
	"snake/cmd/snake/internal/storage/safefile"
	"snake/cmd/snake/internal/storage/settings"
)

// saveAll saves one of everything, different for each n.
func saveAll(s *Store, n int) {
	chosen := s.Settings()
	chosen.Volume = settings.Volume(n)
	s.SaveSettings(chosen)
	s.SetStars("lawn", n)
	s.AddTallies(Tallies{Tally(strconv.Itoa(n)): n})
	s.SaveGame(savedGame(GameID(n), n))
	s.SetLastGame(play(gentle(), n).Recording())
	add(s, n)
}

// kept says which of the things that saveAll(n) saved are there.
func kept(s *Store, n int) map[string]bool {
	records, games := verified(s, gentleTable()), s.SavedGames()
	return map[string]bool{
		"settings": s.Settings().Volume == settings.Volume(n),
		"tallies":  s.Tally(Tally(strconv.Itoa(n))) == n,
		"progress": s.Stars("lawn") == n,
		"game":     len(games) > 0 && games[0].Score == n,
		"record":   len(records) > 0 && records[0].Score == n,
		"last":     s.LastGame() != nil && bytes.Equal(s.LastGame().Encode(), play(gentle(), n).Recording().Encode()),
	}
}

func wantKept(t *testing.T, s *Store, n int, but string) {
	t.Helper()
	for kind, there := range kept(s, n) {
		if there != (kind != but) {
			t.Errorf("%s %d is there: %v", kind, n, there)
		}
	}
}

func onlyFile(files folder[progressID]) string { return files.path(files.list(new(news.Box))[0]) }

// forEachFile runs a test on each file of a folder that has one of everything.
func forEachFile(t *testing.T, test func(t *testing.T, s *Store, kind, path string)) {
	for _, kind := range []string{"settings", "progress", "tallies", "game", "record", "last"} {
		t.Run(kind, func(t *testing.T) {
			s := fresh(t)
			saveAll(s, 1)
			s.Close()
			d := s.dirs
			test(t, s, kind, map[string]string{
				"settings": d.Settings(), "last": d.lastGame(),
				"progress": onlyFile(d.progressFolder()), "tallies": onlyFile(d.talliesFolder()),
				"game": filesIn(d.games())[0], "record": filesIn(d.records())[0],
			}[kind])
		})
	}
}

func TestADamagedFileIsSetAsideAndCostsNoOther(t *testing.T) {
	forEachFile(t, func(t *testing.T, s *Store, kind, path string) {
		whole := get(t, path)
		damage := []string{strings.Repeat("\x00", len(whole)), strings.Repeat("\xc3\x28\xa0\xa1", 50)}
		if kind != "settings" { // which are text, and of use however short
			damage = append(damage, "", whole[:len(whole)/2], whole[:len(whole)-2])
		}
		for _, damaged := range damage {
			put(t, path, damaged)
			s = reopen(t, s)
			wantKept(t, s, 1, kind)
			wantNotices(t, s, "was damaged. It is set aside in "+filepath.Dir(path))
		}
		saveAll(s, 2)
		wantKept(t, reopen(t, s), 2, "")
		aside, _ := filepath.Glob(path + "*.damaged")
		if len(aside) != len(damage) || get(t, path+".damaged") != damage[0] {
			t.Errorf("set aside are %v", aside)
		}
	})
}

func TestAFileFromANewerVersionIsLeftUntouched(t *testing.T) {
	forEachFile(t, func(t *testing.T, s *Store, kind, path string) {
		switch kind {
		case "settings":
			edit(t, path, "version = 1", "version = 2\nsmell = [\n1]")
		case "last":
			edit(t, path, "\x00\x01", "\x00\x63")
		default:
			edit(t, path, " 1\n", " 99\n")
		}
		newer := get(t, path)
		s = reopen(t, s)
		saveAll(s, 2)
		wantKept(t, s, 2, "")
		wantNotices(t, s, "newer version")
		if s.Close(); get(t, path) != newer {
			t.Error("the file was changed")
		}
	})
}

func TestAHugeFileIsSetAsideUnread(t *testing.T) {
	forEachFile(t, func(t *testing.T, s *Store, kind, path string) {
		if err := os.Truncate(path, 2*maxFileBytes); err != nil {
			t.Fatal(err)
		}
		s = reopen(t, s)
		wantKept(t, s, 1, kind)
		wantNotices(t, s, "set aside")
	})
}

func TestWhatCouldNotBeSavedIsTriedAgainAtTheEnd(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "data")
	put(t, dir, "a file where the folder should be")
	s := open(t, DirsUnder(dir))
	saveAll(s, 1)
	wantKept(t, s, 1, "")
	if said := strings.Join(notices(s), "\n"); strings.Count(said, "Could not save") != 5 {
		t.Errorf("the notices are\n%s", said)
	}
	saveAll(s, 2)
	wantNotices(t, s) // once is enough
	if err := os.Remove(dir); err != nil {
		t.Fatal(err)
	}
	s = reopen(t, s)
	wantKept(t, s, 2, "")
	wantScores(t, s, 2, 1)
}

func TestOpenAndCloseAloneWriteNothing(t *testing.T) {
	s := reopen(t, fresh(t))
	if wantNotices(t, s); len(filesIn(s.dirs.Data)) > 0 {
		t.Errorf("got %v", filesIn(s.dirs.Data))
	}
}

func TestOldDraftsAreSweptAndStrangersLeft(t *testing.T) {
	s := fresh(t)
	s.Flush()
	want := map[string]bool{".snake-draft-" + "old": false, ".snake-draft-" + "new": true, "old notes.txt": true, "1.record": true}
	for name := range want {
		path, long := filepath.Join(s.dirs.records(), name), time.Now().Add(-2*time.Hour)
		if put(t, path, "x"); strings.Contains(name, "old") && os.Chtimes(path, long, long) != nil {
			t.Fatal("cannot age", name)
		}
	}
	wantNotices(t, reopen(t, s))
	for name, stays := range want {
		if safefile.Exists(filepath.Join(s.dirs.records(), name)) != stays {
			t.Errorf("%s should stay: %v", name, stays)
		}
	}
}

func TestWakeBringsRecordsWithoutAFlushAndEndsWithClose(t *testing.T) {
	s := fresh(t)
	saveAll(s, 1)
	s.Close()
	var closed atomic.Bool
	woken := make(chan struct{}, 100)
	s = Open(s.dirs, grid.Read, func() {
		if closed.Load() {
			t.Error("woken after Close")
		}
		woken <- struct{}{}
	})
	for s.Load(); len(s.Records(gentleTable())) == 0; {
		<-woken
	}
	s.Export(filepath.Join(s.dirs.Data, "out"), nil, "Done.", nil)
	s.Close()
	closed.Store(true)
	s.Flush()
}

func TestGettersAllocateNothing(t *testing.T) {
	s := fresh(t)
	saveAll(s, 1)
	s.NoteDaily("2026-03-01", 1)
	s.Flush()
	table := gentleTable()
	if allocs := testing.AllocsPerRun(100, func() {
		s.SaveSettings(s.Settings())
		_, _, _, _ = s.Tables(), s.Records(table), s.Checking(table), s.SavedGames()
		_, _, _, _ = s.LastGame(), s.Stars("lawn"), s.DailyBest("2026-03-01"), s.Streak("2026-03-01")
		s.Notice()
	}); allocs > 0 {
		t.Errorf("%v allocations", allocs)
	}
}

func FuzzFolder(f *testing.F) {
	for _, dir := range []string{"records", "saved", "progress"} {
		for _, path := range filesIn(filepath.Join(version1, dir)) {
			f.Add([]byte(get(f, path)))
		}
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		var (
			dirs    Dirs
			record  Record
			found   progressFile
			tallies talliesFile
			err     error
		)
		record.Replay, err = dirs.recordFolder().parseGame(data, &record, grid.Read)
		if err == nil {
			if final, genuine := record.prove(t.Context()); genuine && final.Time != record.Time {
				t.Fatalf("%+v counts", record)
			}
			TableOf(record.Replay.Setup(), record.Purpose)
		}
		if game, err := dirs.gameFolder().parseGame(data, &SavedGame{}, grid.Read); (game == nil) == (err == nil) {
			t.Fatalf("a saved game is %v with %v", game, err)
		}
		if _, err := dirs.talliesFolder().parse(data, &tallies); err == nil {
			p := newProgress()
			p.merge(tallies.progress())
			for name, total := range p.allAdded() {
				if _, shown := p.progressFile().Totals[addedPrefix+name]; !shown {
					t.Fatalf("%q, at %d, is missing", name, total)
				}
			}
		}
		if line, err := encodeOver(headerOf(data), SavedGame{Score: 7}); err != nil || !json.Valid(line) {
			t.Fatalf("a rewrite gives %q and %v", line, err)
		}
		if _, err := dirs.progressFolder().parse(data, &found); err == nil {
			p := newProgress()
			p.merge(found.progress())
			for id, stars := range p.stars {
				if stars < 0 || stars > level.MaxStars {
					t.Fatalf("%q has %d stars", id, stars)
				}
			}
		}
	})
}
