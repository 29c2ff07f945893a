//go:build linux

package e2e

import (
	"flag"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"snake/cmd/snake/internal/content/daily"
	"snake/cmd/snake/internal/content/grid"
	"snake/cmd/snake/internal/content/solve"
	"snake/cmd/snake/internal/storage/store"
	"snake/cmd/snake/internal/utc"
)

var releases = flag.Bool("releases", false, "build the older releases from the history, and play them on this one's files")

// buildRelease builds the game as it was at a commit.
func (d *computer) buildRelease(commit string) (path string) {
	source := d.TempDir()
	build := exec.Command("sh", "-c", `git archive "$0" | tar -x -C "$1" && cd "$1" && go build -o snake ./cmd/snake`, commit, source)
	build.Dir = moduleRoot
	output, err := build.CombinedOutput()
	if err != nil {
		d.Fatalf("building %s: %v\n%s", commit, err, output)
	}
	return filepath.Join(source, "snake")
}

// giveUpADailyIn has a release continue a daily challenge and give it up, which makes it rewrite the progress.
func (d *computer) giveUpADailyIn(release string, day time.Time) {
	played, err := solve.Autopilot(d.Context(), daily.For(day).Setup, 80)
	d.must(err)
	kept := store.Open(d.dirs, grid.Read, nil)
	kept.SaveGame(store.SavedGame{ID: 1, Date: day, Purpose: store.Purpose{Daily: utc.DayOf(day)}, Replay: grid.Recording{Replay: played.Replay()}})
	kept.Close()

	cmd := d.command("--data-dir", d.dirs.Data)
	cmd.Path = release
	g := d.start(cmd)
	g.awaitTitle("Snake")
	g.press("Return")
	g.await("the saved game", func() bool { return g.window.Title() != "Snake" })
	g.press("r")
	g.await("the game to be given up", func() bool { return len(d.glob(d.dirs.Data, "saved", "*.game")) == 0 })
	g.quit()
}

func TestOlderReleasesLeaveALifetimeWhole(t *testing.T) {
	if !*releases {
		t.Skip("it needs the project's history and minutes to build: run make test-releases")
	}
	d := newComputer(t)
	first, second := d.buildRelease("60a15cd"), d.buildRelease("80af8cd")
	day := time.Date(2026, 3, 1, 12, 0, 0, 0, time.UTC)
	kept := store.Open(d.dirs, grid.Read, nil)
	kept.AddTallies(store.Tallies{"games": 100, "foods": 4000})
	kept.CountAttempt("table")
	kept.NoteLateDaily("2026-02-01", 9)
	kept.Close()

	// The second release counts its game. The first has no tallies.
	for i, release := range []string{second, first} {
		day = day.AddDate(0, 0, 1)
		d.giveUpADailyIn(release, day)
		kept = store.Open(d.dirs, grid.Read, nil)
		kept.Flush()
		if kept.DailyBest(utc.DayOf(day)) == 0 {
			t.Errorf("turn %d: the older release's score is lost", i)
		}
		if kept.Tally("games") != 101 || kept.Tally("foods") <= 4000 || kept.Attempts("table") != 1 || kept.DailyBest("2026-02-01") != 9 {
			t.Errorf("turn %d: %d games, %d foods and %d attempts", i, kept.Tally("games"), kept.Tally("foods"), kept.Attempts("table"))
		}
		kept.Close()
	}
}
