package store

import (
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"testing"
	"time"
)

func TestAShelfReadsOnlyWhatIsInView(t *testing.T) {
	s := Open(DirsUnder(t.TempDir()), nil)
	defer s.Close()
	var read []string
	list := func(string) (paths []string, _ error) {
		for n := range 5000 {
			paths = append(paths, strconv.Itoa(n))
		}
		return paths, nil
	}
	shelf := NewShelf(s, "", list, func(path string) (string, error) {
		read = append(read, path)
		return "of " + path, nil
	})
	s.Flush()
	if shown := shelf.View(4998, 8); len(shown) != 2 || shown[0].Ready {
		t.Fatalf("at once: %v", shown)
	}
	s.Flush()
	if shown := shelf.View(4998, 8); shown[1].Thing != "of 4999" || !slices.Equal(read, []string{"4998", "4999"}) {
		t.Errorf("shows %v, having read %v", shown, read)
	}
}

func TestTheTrashKeepsWhatWasDeletedLately(t *testing.T) {
	dir := t.TempDir()
	days := func(n int) string { return string(DayOf(time.Now().AddDate(0, 0, -n))) + "-level" }
	for _, name := range []string{days(TrashDays + 1), days(TrashDays - 1), "0 notes"} {
		if err := WriteFile(filepath.Join(dir, trashName, name), nil); err != nil {
			t.Fatal(err)
		}
	}
	emptyTrash(dir)
	if left, _ := os.ReadDir(filepath.Join(dir, trashName)); len(left) != 2 || left[1].Name() != days(TrashDays-1) {
		t.Errorf("left %v", left)
	}
}
