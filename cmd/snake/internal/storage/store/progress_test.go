package store

import (
	"fmt"
	"sync"
	"testing"

	"snake/cmd/snake/internal/utc"
)

func TestStarsAndDailyBestsOnlyRise(t *testing.T) {
	s := fresh(t)
	for _, n := range []int{1, 2, 0, -4} {
		s.SetStars("lawn", n)
		s.NoteDaily("2026-03-01", 10*n)
	}
	s.SetStars("maze", 9)
	for _, s := range []*Store{s, reopen(t, s)} {
		if got := fmt.Sprint(s.Stars("lawn"), s.Stars("maze"), s.Stars("new"), s.DailyBest("2026-03-01"), s.DailyBest("2026-03-02")); got != "2 3 0 20 0" {
			t.Errorf("got %s", got)
		}
	}
}

func TestAStreakStandsUntilADayIsMissed(t *testing.T) {
	s := fresh(t)
	for _, day := range []utc.Day{"2028-02-25", "2028-02-28", "2028-02-29", "2028-03-01"} {
		s.NoteDaily(day, 1)
	}
	s = reopen(t, s)
	for today, want := range map[utc.Day]int{"2028-02-26": 1, "2028-02-27": 0, "2028-03-01": 3, "2028-03-02": 3, "2028-03-03": 0, "soon": 0, "": 0} {
		if got := s.Streak(today); got != want {
			t.Errorf("on %q the streak is %d, want %d", today, got, want)
		}
	}
	s.Streak("2028-03-02")
	if s.NoteDaily("2028-03-02", 1); s.Streak("2028-03-02") != 4 {
		t.Error("today's game does not add to the streak")
	}
}

func TestCopiesThatSaveAtOnceMergeTheirProgress(t *testing.T) {
	const copies, levels = 3, 20
	dirs := DirsUnder(t.TempDir())
	var players sync.WaitGroup
	for c := range copies {
		s := open(t, dirs)
		players.Go(func() {
			for level := range levels {
				s.SetStars(LevelID(fmt.Sprint(c, level)), 2)
				s.SetStars("shared", c+1)
				s.Flush()
			}
			wantNotices(t, s)
		})
	}
	players.Wait()
	s := open(t, dirs)
	if len(s.progress.stars) != copies*levels+1 || s.Stars("shared") != copies {
		t.Errorf("got %v", s.progress.stars)
	}
	s.SetStars("last", 1)
	if s.Flush(); len(filesIn(dirs.progress())) != 2 {
		t.Errorf("left behind: %v", filesIn(dirs.progress()))
	}
}
