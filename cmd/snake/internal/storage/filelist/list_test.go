package filelist

import (
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"testing"
	"time"

	"snake/cmd/snake/internal/background"
	"snake/cmd/snake/internal/storage/news"
	"snake/cmd/snake/internal/storage/safefile"
	"snake/cmd/snake/internal/utc"
)

func TestAListReadsOnlyWhatIsInView(t *testing.T) {
	disk := Disk{Changes: new(background.Queue), Reads: new(background.Queue), News: new(news.Box), Open: t.Context()}
	var read []string
	list := func(string) (paths []string, _ error) {
		for n := range 5000 {
			paths = append(paths, strconv.Itoa(n))
		}
		return paths, nil
	}
	files := New(disk, "", list, func(path string) (string, error) {
		read = append(read, path)
		return "of " + path, nil
	})
	disk.Changes.Wait()
	disk.Reads.Wait()
	if shown := files.View(4998, 8); len(shown) != 2 || shown[0].Ready {
		t.Fatalf("at once: %v", shown)
	}
	disk.Changes.Wait()
	disk.Reads.Wait()
	if shown := files.View(4998, 8); shown[1].Thing != "of 4999" || !slices.Equal(read, []string{"4998", "4999"}) {
		t.Errorf("shows %v, having read %v", shown, read)
	}
}

func TestTheTrashKeepsWhatWasDeletedLately(t *testing.T) {
	dir := t.TempDir()
	days := func(n int) string { return string(utc.DayOf(time.Now().AddDate(0, 0, -n))) + "-level" }
	for _, name := range []string{days(TrashDays + 1), days(TrashDays - 1), "0 notes"} {
		if err := safefile.Write(filepath.Join(dir, trashName, name), nil); err != nil {
			t.Fatal(err)
		}
	}
	EmptyTrash(dir)
	if left, _ := os.ReadDir(filepath.Join(dir, trashName)); len(left) != 2 || left[1].Name() != days(TrashDays-1) {
		t.Errorf("left %v", left)
	}
}
