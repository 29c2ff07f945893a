package store

import (
	"fmt"
	"testing"

	"snake/cmd/snake/internal/content/grid"
)

// wellUsed has 1,000 records in 100 tables and five saved games, each of about five minutes.
func wellUsed(b *testing.B) Dirs {
	s, r := fresh(b), play(gentle(), 180)
	s.SaveSettings(unusual())
	for i := range 1000 {
		id := LevelID(fmt.Sprint(i % 100))
		s.AddRecord(Purpose{Campaign: id}, "", noon(), r.Recording(), r.Outcome())
		s.SetStars(id, 2)
		s.SaveGame(SavedGame{ID: GameID(i % 5), Replay: r.Recording()})
	}
	s.Close()
	return s.dirs
}

func BenchmarkWith1000Records(b *testing.B) {
	dirs := wellUsed(b)
	b.Run("Open", func(b *testing.B) {
		for b.Loop() {
			s := Open(dirs, grid.Read, nil)
			b.StopTimer()
			s.Close()
			b.StartTimer()
		}
	})
	b.Run("OpenAndShowATable", func(b *testing.B) {
		for b.Loop() {
			s := Open(dirs, grid.Read, nil)
			if len(verified(s, TableOf(grid.Setup(gentle()), Purpose{Campaign: "0"}))) != TopTen {
				b.Fatal("no top ten")
			}
			s.Close()
		}
	})
}
