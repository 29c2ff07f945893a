package store

import (
	"path/filepath"
	"testing"
	"time"
)

func TestOnlyAReplayWithOtherBytesMakesAnotherFile(t *testing.T) {
	s, run := fresh(t), play(gentle(), 2).Recording()
	sameSize := run.Encode()
	sameSize[len(sameSize)-1]++
	put(t, filepath.Join(s.Dirs().Replays, "other.snakereplay"), string(sameSize))
	s.SaveReplay(run, noon())
	s.SaveReplay(run, noon().Add(time.Minute))
	s.Flush()
	wantNotices(t, s, "Saved as", "saved already, as classic-2026-03-01-120000.snakereplay")
	if files := filesIn(s.Dirs().Replays); len(files) != 2 {
		t.Errorf("the replays are %v", files)
	}
}

func TestAScorelessGameReplacesOnlyOthersThatAreMarked(t *testing.T) {
	s := fresh(t)
	marked := func(id GameID) SavedGame {
		game := savedGame(id, 0)
		game.Scoreless = true
		return game
	}
	old, first, second := s.NewGameID(), s.NewGameID(), s.NewGameID()
	s.SaveGame(savedGame(old, 0))
	s.SaveGame(marked(first))
	s.SaveGame(savedGame(s.NewGameID(), 2))
	s = reopen(t, s)
	s.SaveGame(marked(old)) // continued, and left again
	wantGames(t, s, 0, 2, 0)
	s.SaveGame(marked(second))
	s.SaveGame(marked(second))
	s = reopen(t, s)
	if wantGames(t, s, 0, 0, 2); s.SavedGames()[0].ID != second || s.SavedGames()[1].ID != old {
		t.Errorf("kept %+v", s.SavedGames())
	}
}
