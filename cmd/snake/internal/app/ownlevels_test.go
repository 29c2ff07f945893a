package app_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"snake/cmd/snake/internal/content/campaign"
	"snake/cmd/snake/internal/content/level"
	"snake/cmd/snake/internal/dev/apptest"
	"snake/cmd/snake/internal/game/launch"
	"snake/cmd/snake/internal/input"
	"snake/cmd/snake/internal/storage/safefile"
)

const pond = "; mine\nname=Pond\n....\n.@..\n....\n....\n"

func myLevels(t *testing.T) *apptest.Driver {
	v := apptest.New(t)
	v.WriteLevel("pond.snakelevel", pond)
	return v.Run(launch.Launch{}).Click("My levels").Await("Pond")
}

func ownFiles(v *apptest.Driver) string {
	paths, _ := level.Paths(v.Settle().Dirs.Levels)
	for i, path := range paths {
		paths[i] = filepath.Base(path)
	}
	return strings.Join(paths, " ")
}

func TestAnOwnLevelIsDuplicatedRenamedDeletedAndBroughtBack(t *testing.T) {
	v := myLevels(t).Click("Pond").Click("Duplicate").Await("Pond copy")
	v.Click("Pond copy").Click("Name").Press(input.End, input.Backspace, input.Backspace, input.Backspace, input.Backspace).Type("two")
	v.Click("Rename").Await("Pond two").Settle()
	if got := ownFiles(v); got != "pond.snakelevel pond-two.snakelevel" || !strings.HasPrefix(readText(t, filepath.Join(v.Dirs.Levels, "pond-two.snakelevel")), "; mine") {
		t.Errorf("the folder has %s", got)
	}
	if v.Click("Pond").Click("Delete"); ownFiles(v) != "pond-two.snakelevel" {
		t.Errorf("after deleting: %s", ownFiles(v))
	}
	if v.Click("Undo delete").Settle(); readText(t, filepath.Join(v.Dirs.Levels, "pond.snakelevel")) != pond {
		t.Error("what came back differs")
	}
	if v.Lacks("Undo delete").Click("Folder"); !slices.Equal(v.Desktop.Shown, []string{v.Dirs.Levels}) {
		t.Errorf("showed %v", v.Desktop.Shown)
	}
}

func TestLevelsAreImportedByDroppingAndPasting(t *testing.T) {
	v, dir := myLevels(t), t.TempDir()
	for name, text := range map[string]string{"pond.snakelevel": pond, "yard.gnl": "bbbb\nbpab\nbaab\nbbbb\n", "letter.txt": "Dear Ann, the keys are under the mat."} {
		writeText(t, filepath.Join(dir, name), text)
		v.Send(input.Event{Kind: input.FileDropped, Path: filepath.Join(dir, name)})
	}
	v.Click("Paste").Click("Paste")
	v.Desktop.Clipboard = strings.Replace(pond, "Pond", "../Lake", 1)
	if v.Send(control('V')); ownFiles(v) != "lake.snakelevel pond.snakelevel pond-2.snakelevel yard.gnl" {
		t.Errorf("the folder has %s", ownFiles(v))
	}
}

func TestAnyBuiltInLevelOpensAsACopy(t *testing.T) {
	first := campaign.Puzzles.Stages()[0].File
	v := myLevels(t).Click("From built-in").Press(slices.Repeat([]input.Key{input.Left}, 10)...).Click(first.Level.Name)
	v.Send(control('S')).Press(input.Escape).Settle()
	saved := load(t, filepath.Join(v.Dirs.Levels, safefile.Name(first.Level.Name+" copy", level.Extension)))
	if saved.Keys != first.Keys || saved.Map().String() != first.Map().String() {
		t.Errorf("the copy is\n%s", saved.Encode())
	}
}

// BenchmarkBrowse5000 reports the slowest frame while the pages of large levels are turned.
func BenchmarkBrowse5000(b *testing.B) {
	v := apptest.New(b)
	first := v.WriteLevel("0.snakelevel", "@"+strings.Repeat(strings.Repeat("#.", 127)+"#\n.", 256))
	for n := 1; n < 5000; n++ {
		if err := os.Link(first, filepath.Join(v.Dirs.Levels, fmt.Sprint(n, level.Extension))); err != nil {
			b.Fatal(err)
		}
	}
	v.Run(launch.Launch{})
	var slowest time.Duration
	timed := func(frame func()) {
		began := time.Now()
		frame()
		slowest = max(slowest, time.Since(began))
	}
	timed(func() { v.Click("My levels") })
	v.Await("Page 1 of 625").Click("Page 1 of 625")
	for b.Loop() {
		timed(func() { v.Press(input.Right) })
		v.Store.Flush()
		timed(func() { v.Step(0) })
	}
	b.ReportMetric(float64(slowest)/float64(time.Millisecond), "slowest-ms")
}
