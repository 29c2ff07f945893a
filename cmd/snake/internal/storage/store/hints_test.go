package store

import (
	"os"
	"slices"
	"strings"
	"testing"

	"snake/cmd/snake/internal/content/grid"
	"snake/sim"
	"snake/sim/replay"
)

// The older releases leave a game of version 2 alone, and would drop the hints from one of version 1.
func TestOnlyAGameWithHintsIsSavedAsVersion2(t *testing.T) {
	recorder, err := replay.Record(sim.Setup{Rules: sim.Classic.Rules(sim.Medium)})
	if err != nil {
		t.Fatal(err)
	}
	for first, hinted := range map[string][]Position{"snake game 1\n": nil, "snake game 2\n": {7, 9}} {
		s := Open(DirsUnder(t.TempDir()), grid.Read, nil)
		s.SaveGame(SavedGame{ID: 1, Replay: grid.Recording{Replay: recorder.Replay()}, Hinted: hinted})
		games := reopen(t, s).SavedGames()
		data, _ := os.ReadFile(s.dirs.gameFolder().path(1))
		if !strings.HasPrefix(string(data), first) || len(games) != 1 || !slices.Equal(games[0].Hinted, hinted) {
			t.Errorf("wrote %.80q, and read %+v", data, games)
		}
	}
}
