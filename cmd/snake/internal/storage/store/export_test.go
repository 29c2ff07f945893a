package store

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"testing"
)

func TestAnExportSaysHowItWent(t *testing.T) {
	s := fresh(t)
	path := filepath.Join(s.dirs.Replays, "new", "mine")
	s.Export(path, []byte("one"), "Saved.")
	s.Export(path, []byte("two"), "Saved.")
	s.Export(path, []byte("three"), "")
	s.Export(filepath.Join(path, "inside"), nil, "Saved.")
	if wantNotices(t, s, "Saved.", "Saved.", "Could not save inside: "); get(t, path) != "three" {
		t.Errorf("got %q", get(t, path))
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
