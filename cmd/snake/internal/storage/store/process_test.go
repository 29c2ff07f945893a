package store

import (
	"bufio"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"strings"
	"sync"
	"testing"
	"time"

	"snake/cmd/snake/internal/content/grid"
)

const partVariable = "SNAKE_STORE_TEST_PART"

// another is this program as a second process, playing a part in a folder.
func another(t *testing.T, part string, dirs Dirs) *exec.Cmd {
	cmd := exec.CommandContext(t.Context(), os.Args[0], dirs.Data)
	cmd.Env, cmd.Stderr = append(os.Environ(), partVariable+"="+part), os.Stderr
	return cmd
}

func playPart(part string, dirs Dirs) {
	if part != "saver" {
		saveOnBadDisk(part, dirs)
		return
	}
	s, r := Open(dirs, grid.Read, nil), play(gentle(), 3)
	for {
		id, settings := LevelID(fmt.Sprint(s.NewGameID())), s.Settings()
		settings.Versus.Level = string(id)
		s.SaveSettings(settings)
		s.SaveGame(SavedGame{ID: 1, Score: 3, Replay: r.Recording()})
		s.SetLastGame(r.Recording())
		s.AddRecord(Purpose{Campaign: id}, "", noon(), r.Recording(), r.Outcome())
		s.SetStars(id, 1)
		fmt.Println(id, notices(s))
	}
}

// killSaver lets a process save once, kills it within as long again, and lists what it acknowledged.
func killSaver(t *testing.T, dirs Dirs, share float64) (acknowledged []string) {
	cmd := another(t, "saver", dirs)
	out, err := cmd.StdoutPipe()
	began := time.Now()
	if err != nil || cmd.Start() != nil {
		t.Error("the saver does not start", err)
		return nil
	}
	lines := bufio.NewScanner(out)
	for lines.Scan() {
		if acknowledged = append(acknowledged, lines.Text()); len(acknowledged) == 1 {
			time.AfterFunc(time.Duration(share*float64(time.Since(began))), func() { _ = cmd.Process.Kill() })
		}
	}
	if err := cmd.Wait(); len(acknowledged) == 0 {
		t.Errorf("the saver ended with %v before it saved", err)
	}
	return acknowledged
}

func TestTwoHundredKillsLoseNothingThatWasAcknowledged(t *testing.T) {
	const folders, rounds, atOnce = 20, 5, 2
	dice := rand.New(rand.NewPCG(1, 2))
	for range folders {
		dirs := DirsUnder(t.TempDir())
		var acknowledged [atOnce][]string
		for range rounds {
			var savers sync.WaitGroup
			for i := range atOnce {
				share := dice.Float64()
				savers.Go(func() { acknowledged[i] = append(acknowledged[i], killSaver(t, dirs, share)...) })
			}
			savers.Wait()
		}
		s := open(t, dirs)
		for _, line := range append(acknowledged[0], acknowledged[1]...) {
			id, said, _ := strings.Cut(line, " ")
			records := verified(s, TableOf(grid.Setup(gentle()), Purpose{Campaign: LevelID(id)}))
			if len(records) != 1 || s.Stars(LevelID(id)) != 1 || said != "[]" {
				t.Fatalf("%s: %d records and %d stars", line, len(records), s.Stars(LevelID(id)))
			}
		}
		wantNotices(t, s)
		if wantGames(t, s, 3); s.LastGame() == nil || s.Settings().Versus.Level == "" {
			t.Fatal("the last game or the settings are lost")
		}
	}
}
