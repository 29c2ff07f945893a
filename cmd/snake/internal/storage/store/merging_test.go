package store

import (
	"encoding/json"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"snake/cmd/snake/internal/storage/news"
)

// secondRelease is a progress file as that release wrote them.
const secondRelease = `snake progress 1
{"stars":{"lawn":2},"daily":{"2026-03-01":17},"attempts":{"abc":4},"late":{"2026-02-27":9},"tallies":{"best.length":30,"games":100}}
`

func veteran(t *testing.T) *Store {
	dirs := DirsUnder(t.TempDir())
	put(t, dirs.progressFolder().path(1), secondRelease)
	return open(t, dirs)
}

func playGames(s *Store, games int) {
	for range games {
		s.AddTallies(Tallies{"games": 1})
		s.CountAttempt("abc")
	}
	s.Flush()
}

func wantGamesPlayed(t *testing.T, s *Store, more int) {
	t.Helper()
	if s.Tally("games") != 100+more || s.Attempts("abc") != 4+more || s.Tally("best.length") != 30 || s.DailyBest("2026-02-27") != 9 {
		t.Errorf("want %d games more, got %+v", more, s.progress)
	}
}

// rewriteProgress does what an older release does: it replaces the one kind of file that it knows.
func rewriteProgress(t *testing.T, dirs Dirs, change func(*progressFile)) {
	files := dirs.progressFolder()
	for _, id := range files.list(new(news.Box)) {
		var f progressFile
		_, err := files.parse([]byte(get(t, files.path(id))), &f)
		if err != nil {
			t.Fatal(err)
		}
		change(&f)
		line, _ := json.Marshal(f)
		put(t, files.path(id), "snake progress 1\n"+string(line)+"\n")
	}
}

func TestTheCountsOfTwoWindowsAddUp(t *testing.T) {
	a := veteran(t)
	b := open(t, a.Dirs())
	playGames(a, 2)
	playGames(b, 3)
	playGames(a, 2)
	wantGamesPlayed(t, reopen(t, a), 7)
}

func TestTheCountsOfTwoComputersAddUpAndMergingAgainChangesNothing(t *testing.T) {
	a, b := veteran(t), veteran(t)
	playGames(a, 4)
	playGames(b, 3)
	merge := func(from, into *Store) *Store {
		for _, path := range filesIn(from.dirs.progress()) {
			put(t, filepath.Join(into.dirs.progress(), filepath.Base(path)), get(t, path))
		}
		into = reopen(t, into)
		into.saveProgress()
		into.Flush()
		return into
	}
	for range 3 {
		a = merge(b, a)
		wantGamesPlayed(t, a, 7)
	}
	playGames(b, 1)
	b = merge(a, b)
	wantGamesPlayed(t, b, 8)
	wantGamesPlayed(t, merge(b, a), 8)
}

func TestTheFirstReleaseCannotEraseALifetime(t *testing.T) {
	s := veteran(t)
	s.Flush() // Opening is enough: nothing need be played first.
	rewriteProgress(t, s.dirs, func(f *progressFile) { *f = progressFile{Stars: f.Stars, Daily: f.Daily} })
	wantGamesPlayed(t, reopen(t, s), 0)
}

func TestTheSecondReleaseSeesTheTotalsAndItsGamesCountOnce(t *testing.T) {
	s := veteran(t)
	playGames(s, 4)
	rewriteProgress(t, s.dirs, func(f *progressFile) {
		if f.Totals["games"] != 104 || !maps.Equal(f.Attempts, map[TableID]int{"abc": 8}) {
			t.Errorf("it sees %+v", f)
		}
		f.Totals["games"] += 3
		f.Attempts["abc"] += 3
	})
	s = reopen(t, s)
	playGames(s, 1)
	wantGamesPlayed(t, reopen(t, s), 8)
}

func TestFieldsOfALaterReleaseSurviveEveryRewrite(t *testing.T) {
	s := fresh(t)
	game := savedGame(1, 2)
	game.Purpose.FirstTo = 3
	s.SaveGame(game)
	record, _ := add(s, 3)
	s.SaveDraft(Draft{ID: 1, Name: "Moat"})
	playGames(s, 1)
	paths := append(filesIn(s.dirs.progress()), s.dirs.gameFolder().path(1), s.dirs.recordFolder().path(record), s.dirs.draftFolder().path(1))
	for _, path := range paths {
		edit(t, path, "\n{", "\n"+`{"later":[1,2],`)
	}
	edit(t, s.dirs.gameFolder().path(1), `"occasion":{`, `"occasion":{"season":"winter",`)

	s = reopen(t, s)
	game = savedGame(1, 4)
	game.Purpose.FirstTo = 5
	s.SaveGame(game)
	verified(s, gentleTable())
	s.RenameRecord(record, "Zoë")
	s.SaveDraft(Draft{ID: 1, Name: "Keep"})
	playGames(s, 1)
	for _, path := range paths {
		if !strings.Contains(get(t, path), `"later":[1,2]`) {
			t.Errorf("%s has lost the field", path)
		}
	}
	if text := get(t, s.dirs.gameFolder().path(1)); !strings.Contains(text, `{"first_to":5,"season":"winter"}`) {
		t.Errorf("the saved game is %.200q", text)
	}
	s = reopen(t, s)
	if s.Tally("games") != 2 || s.SavedGames()[0].Score != 4 || verified(s, gentleTable())[0].Name != "Zoë" || s.ReadDrafts()[0].Name != "Keep" {
		t.Error("a rewrite did not take effect")
	}
	wantNotices(t, s)
}

func TestAnUntouchedLifetimeIsNotWrittenAgain(t *testing.T) {
	s := reopen(t, veteran(t))
	s.Flush()
	before, _ := os.ReadDir(s.dirs.progress())
	after, _ := os.ReadDir(reopen(t, s).dirs.progress())
	if len(before) != 2 || before[0].Name() != after[0].Name() {
		t.Errorf("%v became %v", before, after)
	}
}
