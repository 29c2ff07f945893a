package store

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"snake/cmd/snake/internal/storage/safefile"
)

func TestAnExportNeverTakesAnotherFilesPlace(t *testing.T) {
	s := fresh(t)
	path := filepath.Join(s.dirs.Replays, "new", "mine.x")
	s.Export(path, []byte("one"), "Saved as {path}", nil)
	s.Export(path, []byte("two"), "Saved as {path}", nil)
	wantNotices(t, s, "mine.x", "mine-2.x")
	if got := get(t, path) + get(t, strings.Replace(path, "mine", "mine-2", 1)); got != "onetwo" {
		t.Errorf("got %q", got)
	}
}

func TestAFailedExportIsTriedAgainAtCloseAndReportedIfItStillFails(t *testing.T) {
	for _, mended := range []bool{true, false} {
		s, game := fresh(t), play(gentle(), 2).Recording()
		obstacle := filepath.Join(s.dirs.Data, "obstacle")
		put(t, obstacle, "")
		s.Export(filepath.Join(obstacle, "level"), []byte("one"), "Saved.", nil)
		s.Record(filepath.Join(obstacle, "game"), game, false)
		s.Record(filepath.Join(obstacle, "game"), game, true)
		s.Record(filepath.Join(obstacle, "game"), play(gentle(), 0).Recording(), true)
		if wantNotices(t, s, "Could not save level: ", "Could not save game: "); mended {
			_ = os.Remove(obstacle)
		}
		s.Close()
		if err := s.FailedExports(); mended != (err == nil) || !mended && strings.Count(err.Error(), obstacle) != 2 {
			t.Errorf("mended %v: %v", mended, err)
		} else if mended && get(t, filepath.Join(obstacle, "game")) != string(game.Encode()) {
			t.Error("another game was recorded")
		}
	}
}

func TestAPlayersNameBecomesAFileNameThatEverySystemAllows(t *testing.T) {
	for name, want := range map[string]string{
		"Two Rooms": "two-rooms.x", "CON": "con-1.x", " nul. ": "nul-1.x", "Com1": "com1-1.x", "LPT9": "lpt9-1.x", "com¹": "com.x",
		"Console": "console.x", "../..": "untitled.x", `a:b\c`: "a-b-c.x",
	} {
		if got := safefile.Name(name, ".x"); got != want {
			t.Errorf("%q becomes %q, want %q", name, got, want)
		}
	}
}

func TestAWriteTellsItsCallerAndNobodyElse(t *testing.T) {
	s := fresh(t)
	free, locked := filepath.Join(s.dirs.Levels, "free"), filepath.Join(s.dirs.Levels, "locked")
	put(t, locked, "old")
	if err := os.Chmod(locked, 0o444); err != nil {
		t.Fatal(err)
	}
	good, bad := s.Write(free, []byte("new")), s.Write(locked, []byte("new"))
	wantNotices(t, s)
	if done, err := good.Done(); !done || err != nil || get(t, free) != "new" {
		t.Errorf("done is %v with %v", done, err)
	}
	if done, err := bad.Done(); !done || !errors.Is(err, fs.ErrPermission) || get(t, locked) != "old" {
		t.Errorf("for a read-only file, done is %v with %v", done, err)
	}
}
