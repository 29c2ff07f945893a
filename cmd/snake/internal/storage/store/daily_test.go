package store

import (
	"fmt"
	"testing"

	"snake/cmd/snake/internal/utc"
)

func TestOnlyAPointOnTheDayCountsForAStreak(t *testing.T) {
	s := fresh(t)
	s.progress.daily["2028-03-01"] = 0 // as earlier releases stored it
	s.NoteDaily("2028-03-02", 4)
	s.NoteLateDaily("2028-03-02", 9)
	s.NoteLateDaily("2028-03-03", 30)
	s.NoteLateDaily("2028-03-03", 20)
	s.NoteDaily("2028-03-04", 0)
	s.NoteDaily("2028-03-05", 0)
	s.NoteDaily("2028-03-05", 1)
	for _, s := range []*Store{s, reopen(t, s)} {
		for day, want := range map[utc.Day]string{
			"2028-03-01": "best 0, played true, counts true, streak 1",
			"2028-03-02": "best 9, played true, counts true, streak 2",
			"2028-03-03": "best 30, played true, counts false, streak 2",
			"2028-03-04": "best 0, played true, counts false, streak 0",
			"2028-03-05": "best 1, played true, counts true, streak 1",
			"2028-03-06": "best 0, played false, counts false, streak 1",
		} {
			played, counts := s.DailyPlayed(day)
			if got := fmt.Sprintf("best %d, played %v, counts %v, streak %d", s.DailyBest(day), played, counts, s.Streak(day)); got != want {
				t.Errorf("%s has %s, want %s", day, got, want)
			}
		}
	}
}
