package store

import (
	"bytes"
	"slices"
	"testing"

	"snake/cmd/snake/internal/storage/safefile"
	"snake/sim"
)

func wantGames(t *testing.T, s *Store, scores ...int) {
	t.Helper()
	var got []int
	for _, game := range s.SavedGames() {
		if r, err := game.Replay.Resume(t.Context(), func(int) {}); err != nil || r.Outcome().Score != game.Score {
			t.Errorf("the game with %d points does not resume: %v", game.Score, err)
		}
		got = append(got, game.Score)
	}
	if !slices.Equal(got, scores) {
		t.Errorf("the saved games have %v points, want %v", got, scores)
	}
}

func TestEachGameIsSavedBesideTheOthers(t *testing.T) {
	s := fresh(t)
	first, second, third := s.NewGameID(), s.NewGameID(), s.NewGameID()
	s.SaveGame(savedGame(first, 1))
	s.SaveGame(savedGame(second, 2))
	s.SaveGame(savedGame(third, 3))
	match := savedGame(first, 4)
	match.Purpose = Purpose{Campaign: "lawn", Daily: "2026-03-01", FirstTo: 3, Wins: [sim.MaxSnakes]int{2, 1}}
	s.SaveGame(match)
	s.Flush()
	s.DropGame(third)
	wantGames(t, s, 4, 2)
	s.Close()
	s = open(t, s.Dirs()) // no Flush: the title menu needs them at once
	wantGames(t, s, 4, 2)
	if got := s.SavedGames()[0]; got.ID != first || got.Purpose != match.Purpose || !got.Date.Equal(match.Date) {
		t.Errorf("got %+v", got)
	}
}

func TestASlowDiskStallsNoCallAndGetsOnlyTheNewestSave(t *testing.T) {
	s := fresh(t)
	s.Flush()
	resume := stall(s)
	for score := 1; score <= 20; score++ {
		s.SaveGame(savedGame(1, score))
		s.SaveGame(savedGame(2, score))
	}
	s.DropGame(2)
	wantGames(t, s, 20)
	resume()
	s.Flush()
	if _, written := s.gameFiles.byGame[2]; written {
		t.Error("a save that was overtaken has been written")
	}
	wantGames(t, reopen(t, s), 20)
}

func TestPastTheLimitTheGameSavedLongestAgoBecomesAReplayWhateverTheClock(t *testing.T) {
	s := fresh(t)
	for score := 1; score <= MaxSavedGames; score++ {
		s.SaveGame(savedGame(GameID(score), score))
	}
	s.SaveGame(savedGame(7, 7))
	wantNotices(t, s)
	for _, id := range []GameID{100, 101} {
		s = reopen(t, s)
		s.SaveGame(savedGame(id, 0)) // dated before them all, as by a clock that was put back
		wantNotices(t, s, "The oldest has moved to your replays")
	}
	games := reopen(t, s).SavedGames()
	if len(games) != MaxSavedGames || games[0].ID != 101 || games[1].ID != 100 || games[len(games)-1].ID != 3 {
		t.Errorf("%d games, from %+v to %+v", len(games), games[0], games[len(games)-1])
	}
	if files := filesIn(s.dirs.Replays); len(files) != 2 || get(t, files[0]) != string(savedGame(1, 1).Replay.Encode()) {
		t.Errorf("the replays are %v", files)
	}
}

func TestNoCopyOfTheGameCostsAnotherItsNewerSave(t *testing.T) {
	for name, c := range map[string]struct {
		act  func(*Store)
		want []int
	}{
		"giving up":      {func(s *Store) { s.DropGame(1) }, []int{5}},
		"setting aside":  {func(s *Store) { s.SetGameAside(1) }, []int{5}},
		"playing on":     {func(s *Store) { s.SaveGame(savedGame(1, 3)); s.Flush(); s.SaveGame(savedGame(1, 4)) }, []int{4, 5}},
		"playing it out": {func(s *Store) { s.SaveGame(savedGame(1, 3)); s.Flush(); s.DropGame(1) }, []int{5}},
	} {
		t.Run(name, func(t *testing.T) {
			one := fresh(t)
			one.SaveGame(savedGame(1, 2))
			one.Flush()
			two := open(t, one.Dirs())
			one.SaveGame(savedGame(1, 5))
			one.Flush()
			c.act(two)
			wantGames(t, reopen(t, two), c.want...)
		})
	}
}

func TestAVeryLongGameIsLoadedAfterTheStart(t *testing.T) {
	r := play(gentle(), 0)
	for range 1 << 20 {
		r.Step()
	}
	s := fresh(t)
	s.SaveGame(SavedGame{ID: 1, Score: r.Game().Snake(0).Score(), Replay: r.Recording()})
	s.Close()
	s = open(t, s.Dirs())
	if len(s.games) != 0 {
		t.Error("the start waited for it")
	}
	s.Flush()
	wantGames(t, s, r.Game().Snake(0).Score())
}

func TestAGameSetAsideIsKeptButNotOffered(t *testing.T) {
	s := fresh(t)
	s.SaveGame(savedGame(1, 1))
	s.SetGameAside(1)
	wantNotices(t, s, "set aside")
	if wantGames(t, reopen(t, s)); !safefile.Exists(s.dirs.gameFolder().path(1) + ".damaged") {
		t.Error("the file is gone")
	}
}

func TestTheLastGameOutlivesTheRun(t *testing.T) {
	s := fresh(t)
	if s.Flush(); s.LastGame() != nil {
		t.Fatal("a game before the first")
	}
	older, newer := play(gentle(), 1).Recording(), play(gentle(), 2).Recording()
	s.SetLastGame(older)
	if s = reopen(t, s); !bytes.Equal(s.LastGame().Encode(), older.Encode()) {
		t.Error("another game came back")
	}
	s = open(t, s.Dirs())
	s.SetLastGame(newer)
	if s.Flush(); s.LastGame() != newer {
		t.Error("the file that was loading took the place of a newer game")
	}
}
