package store

import (
	"os"
	"testing"
)

const version1 = "testdata/v1"

func TestVersion1FilesOpen(t *testing.T) {
	dirs := DirsUnder(t.TempDir())
	if err := os.CopyFS(dirs.Data, os.DirFS(version1)); err != nil {
		t.Fatal(err)
	}
	s := open(t, dirs)
	s.Flush()
	if s.Settings() != unusual() {
		t.Errorf("the settings are %+v", s.Settings())
	}
	if s.Stars("lawn") != 2 || s.DailyBest("2026-03-01") != 17 {
		t.Errorf("the progress is %+v", s.progress)
	}
	if wantGames(t, s, 5); len(s.Tables()) != 1 || s.LastGame() == nil {
		t.Fatalf("%d tables, and the last game is %v", len(s.Tables()), s.LastGame())
	}
	if game := s.SavedGames()[0]; game.Purpose.FirstTo != 3 || game.Purpose.Wins[1] != 2 || !game.Date.Equal(noon()) {
		t.Errorf("the saved game is %+v", game)
	}
	records := verified(s, TableOf(s.LastGame().Setup(), Purpose{Daily: "2026-03-01"}))
	if len(records) != 1 || records[0].Name != "Змейка" || records[0].Score != 5 || !records[0].Date.Equal(noon()) {
		t.Errorf("the records are %+v", records)
	}
	wantNotices(t, s)
}
