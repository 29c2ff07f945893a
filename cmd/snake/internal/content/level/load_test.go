package level

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"snake/cmd/snake/internal/content/choice"
	"snake/sim"
)

func write(t *testing.T, dir, name, text string) string {
	t.Helper()
	path := filepath.Join(dir, name)
	if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestAnNsnakeFilePlaysWithNoFoodInItsSealedRoom(t *testing.T) {
	f, err := Load("testdata/yard.nsnake")
	if err != nil {
		t.Fatal(err)
	}
	if f.Level.Name != "Yard (Small)" || f.Level.Size != (sim.Size{W: 12, H: 6}) {
		t.Errorf("got %+v", f.Level)
	}
	g, err := sim.New(f.Setup(choice.Choice{Food: sim.MaxFood}, 1))
	if err != nil {
		t.Fatal(err)
	}
	const yard = 3*7 + 10
	if got := len(g.Items()) + g.Snake(0).Len(); got != yard {
		t.Errorf("food and snake cover %d cells, want %d", got, yard)
	}
}

func TestLoadListsProblemsAndKeepsWhatMadeSense(t *testing.T) {
	path := write(t, t.TempDir(), "cave.txt", "goal=x\n"+room+"..3.")
	f, err := Load(path)
	want := path + `:1:6: goal "x" is not a whole number from 0 to 1048576` + "\n" + path + ":6:3: portal 3 has no partner"
	if f != nil || err == nil || err.Error() != want {
		t.Fatalf("got %v", err)
	}
	if faulty, ok := errors.AsType[*Error](err); !ok || faulty.File.Level.Name != "cave" {
		t.Errorf("got %#v", err)
	}
}

func TestLoadNamesTheCause(t *testing.T) {
	dir := t.TempDir()
	if _, err := Load(filepath.Join(dir, "none")); !errors.Is(err, fs.ErrNotExist) || !strings.HasPrefix(err.Error(), dir) {
		t.Errorf("missing file: %v", err)
	}
	if _, err := Load(dir); err == nil {
		t.Error("a folder loaded")
	}
	huge := write(t, dir, "huge", room)
	if err := os.Truncate(huge, 4*MaxBytes); err != nil {
		t.Fatal(err)
	}
	if _, err := Load(huge); err == nil || !strings.Contains(err.Error(), "8 MB") {
		t.Errorf("huge file: %v", err)
	}
}

func TestPaths(t *testing.T) {
	dir := t.TempDir()
	if paths, err := Paths(filepath.Join(dir, "none")); paths != nil || err != nil {
		t.Errorf("missing folder: %v, %v", paths, err)
	}
	for _, name := range []string{"a.snakelevel", "B.NSNAKE", "broken.txt", "photo.png", "._a.snakelevel", "c.gnl"} {
		write(t, dir, name, room)
	}
	if err := os.Mkdir(filepath.Join(dir, "folder.txt"), 0o755); err != nil {
		t.Fatal(err)
	}
	paths, err := Paths(dir)
	var names []string
	for _, path := range paths {
		names = append(names, Stem(path))
	}
	if err != nil || !slices.Equal(names, []string{"a", "B", "broken", "c"}) {
		t.Errorf("got %v, %v", names, err)
	}
}
