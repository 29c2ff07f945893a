package launch

import (
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"snake/cmd/snake/internal/content/battlegame"
	"snake/cmd/snake/internal/content/level"
	"snake/cmd/snake/internal/content/recording"
	"snake/cmd/snake/internal/storage/store"
)

// The files under testdata/v3 are what release 3 stored. Never write them afresh.
const version3 = "testdata/v3"

// playThrough digests every state, from what will always be there to see. All kinds but battles also check their own hashes.
func playThrough(t *testing.T, run recording.Recording) string {
	player, err := run.Watch()
	if err != nil {
		t.Fatal(err)
	}
	states := sha256.New()
	for more := true; more; more = player.Step() {
		now := player.Outcome()
		fmt.Fprintln(states, now.Score, now.Length, now.Scores[0], now.Scores[1])
		if now.Kind == battlegame.Kind {
			game := battlegame.Of(player).Game()
			for _, s := range game.Snakes {
				fmt.Fprintln(states, s.Body, s.Health, game.Food, game.Hazards)
			}
		}
	}
	end := player.Outcome()
	return fmt.Sprintf("%s, %d moves, %v, score %d, states %.8x, error %v", end.Kind, end.Moves, end.Status, end.Score, states.Sum(nil), player.Err())
}

func requirePinned(t *testing.T, name, got string) {
	want, err := os.ReadFile(filepath.Join(version3, name))
	if err != nil || got != string(want) {
		t.Errorf("%s is now\n%s%v", name, got, err)
	}
}

func TestVersion3ReplaysPlayAsTheyDid(t *testing.T) {
	var got strings.Builder
	paths, _ := filepath.Glob(version3 + "/replays/*")
	for _, path := range paths {
		run, _, err := Open(path, Read)
		if err != nil {
			t.Fatal(err)
		}
		fmt.Fprintln(&got, filepath.Base(path), playThrough(t, run))
	}
	requirePinned(t, "replays.txt", got.String())
}

func TestAVersion3DataFolderOpensWhole(t *testing.T) {
	dirs := store.DirsUnder(t.TempDir())
	err := os.CopyFS(dirs.Data, os.DirFS(version3+"/data"))
	if err != nil {
		t.Fatal(err)
	}
	kept := store.Open(dirs, Read, nil)
	defer kept.Close()
	kept.Load()
	kept.Flush()
	var got strings.Builder
	chosen := kept.Settings()
	fmt.Fprintln(&got, "settings", chosen.Steering, chosen.Step, chosen.InterfaceScale, chosen.Arena.Round, chosen.Versus.SuddenDeath, "games", kept.Tally("games"))
	for _, saved := range kept.SavedGames() {
		resumed, err := saved.Replay.Resume(t.Context(), func(int) {})
		if err != nil {
			t.Fatal(err)
		}
		fmt.Fprintln(&got, "saved", saved.Purpose.Assisted, resumed.Outcome().Moves, playThrough(t, resumed.Recording()))
	}
	for _, info := range kept.Tables() {
		kept.Records(info.Table)
		kept.Flush()
		for _, record := range kept.Records(info.Table) {
			fmt.Fprintln(&got, "record", record.Purpose.Assisted, record.Score, playThrough(t, record.Replay))
		}
	}
	pack, err := level.LoadPack(filepath.Join(dirs.Levels, "two.snakepack"))
	if err != nil {
		t.Fatal(err)
	}
	for _, packed := range pack.Levels {
		fmt.Fprintln(&got, "pack", pack.Title, packed.File.Level.Name, packed.File.Gravity, packed.File.Bodies(), len(packed.Problems))
	}
	if notice, ok := kept.Notice(); ok {
		t.Error(notice)
	}
	lines := slices.Sorted(strings.Lines(got.String()))
	requirePinned(t, "data.txt", strings.Join(lines, ""))
}
