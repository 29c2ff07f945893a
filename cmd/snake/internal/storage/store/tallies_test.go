package store

import (
	"os"
	"testing"

	"snake/cmd/snake/internal/content/recording"
	"snake/cmd/snake/internal/utc"
)

func countGames(s *Store) *Store {
	s.Recount(s.Tally("games"), func(sum Tallies, game recording.Outcome) {
		sum["games"]++
		sum["score"] += game.Score
	})
	s.Flush()
	return s
}

func TestBestsOfTwoCopiesMergeToTheHigher(t *testing.T) {
	a := fresh(t)
	b := open(t, a.Dirs())
	a.RaiseTallies(Tallies{"x": 5, "y": 1})
	b.RaiseTallies(Tallies{"x": 2, "y": 7})
	b.RaiseTallies(Tallies{"y": -3})
	b.Close()
	if s := reopen(t, a); s.Tally("x") != 5 || s.Tally("y") != 7 {
		t.Errorf("got %v", s.progress.base)
	}
}

func TestOnlyTrueRecordsAreRecountedAndOnlyOnce(t *testing.T) {
	s := fresh(t)
	add(s, 3)
	add(s, 4)
	forged, _ := add(s, 5)
	s.Flush()
	edit(t, s.dirs.recordFolder().path(forged), `"score":5`, `"score":50`)
	for range 3 {
		if s = countGames(reopen(t, s)); s.Tally("games") != 2 || s.Tally("score") != 7 {
			t.Fatalf("got %v", s.progress.base)
		}
	}
	s.RaiseTallies(Tallies{"games": 3})
	s = reopen(t, s)
	s.Recount(s.Tally("games"), func(Tallies, recording.Outcome) { t.Error("a record is played again") })
	s.Flush()
}

func TestTheFirstReleasesRecordsAreRecounted(t *testing.T) {
	dirs := DirsUnder(t.TempDir())
	if err := os.CopyFS(dirs.Data, os.DirFS(version1)); err != nil {
		t.Fatal(err)
	}
	if s := reopen(t, countGames(open(t, dirs))); s.Tally("score") != 5 || s.Stars("lawn") != 2 || s.DailiesScored() != 1 {
		t.Errorf("got %+v", s.progress)
	}
}

func TestRecountingNothingWritesNothing(t *testing.T) {
	if s := countGames(fresh(t)); len(filesIn(s.dirs.progress())) > 0 {
		t.Error("there is a file")
	}
}

func TestDaysAreCountedOnceAndLateOnesJoinNoStreak(t *testing.T) {
	s := fresh(t)
	s.progress.daily = map[utc.Day]int{"2028-02-20": 4, "2028-02-28": 1, "2028-02-29": 0, "2028-03-01": 9, "2028-03-03": 2}
	s.progress.late = map[utc.Day]int{"2028-02-20": 8, "2028-03-02": 3, "2028-03-04": 0}
	if s.DailiesScored() != 5 || s.LongestStreak() != 3 {
		t.Errorf("%d days, and %d in a row", s.DailiesScored(), s.LongestStreak())
	}
}

func TestANegativeCountInAFileTakesNothingAway(t *testing.T) {
	p := newProgress()
	p.merge(progress{added: map[runID]Tallies{1: {"games": 5}, 2: {"games": -3}}})
	if games := p.allAdded()["games"]; games != 5 {
		t.Errorf("there are %d games", games)
	}
}
