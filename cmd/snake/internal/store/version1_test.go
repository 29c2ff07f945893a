package store

import (
	"flag"
	"os"
	"testing"

	"snake/sim"
)

const version1 = "testdata/v1"

var update = flag.Bool("update", false, "write "+version1+" again; never once version 1 is released")

func writeVersion1(t *testing.T) {
	if err := os.RemoveAll(version1); err != nil {
		t.Fatal(err)
	}
	s := open(t, DirsUnder(version1))
	s.SaveSettings(unusual())
	s.SetStars("lawn", 2)
	s.NoteDaily("2026-03-01", 17)
	r := play(gentle(), 5)
	r.Steer(0, sim.Steer{First: sim.TurnClockwise})
	s.SaveGame(SavedGame{ID: 1, Date: noon(), Occasion: Occasion{FirstTo: 3, Wins: [sim.MaxSnakes]int{1, 2}}, Score: 5, Replay: r.Replay()})
	s.SetLastGame(r.Replay())
	s.writeRecord(Record{ID: 1, Name: "Змейка", Date: noon(), Occasion: Occasion{Daily: "2026-03-01"}, Replay: r.Replay()}.withResult(r.Game()))
	wantNotices(t, s)
}

func TestVersion1FilesOpen(t *testing.T) {
	if *update {
		writeVersion1(t)
	}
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
	if game := s.SavedGames()[0]; game.Occasion.FirstTo != 3 || game.Occasion.Wins[1] != 2 || !game.Date.Equal(noon()) {
		t.Errorf("the saved game is %+v", game)
	}
	records := verified(s, TableOf(s.LastGame().Setup, Occasion{Daily: "2026-03-01"}))
	if len(records) != 1 || records[0].Name != "Змейка" || records[0].Score != 5 || !records[0].Date.Equal(noon()) {
		t.Errorf("the records are %+v", records)
	}
	wantNotices(t, s)
}
