package campaign

import (
	"flag"
	"os"
	"path/filepath"
	"reflect"
	"testing"

	"snake/cmd/snake/internal/content/level"
	"snake/cmd/snake/internal/content/solve"
	"snake/sim"
	"snake/sim/replay"
)

var update = flag.Bool("update", false, "have the autopilot record the replays again")

func TestReplayWinsThreeStars(t *testing.T) {
	for _, stage := range Levels.Stages() {
		t.Run(string(stage.ID), func(t *testing.T) {
			path := filepath.Join("testdata", string(stage.ID)+replay.Extension)
			if *update {
				record(t, stage, path)
			}
			g := play(t, path)
			if !reflect.DeepEqual(g.Setup(), stage.Setup().Stamped()) {
				t.Fatal("the replay is not of the level as it stands: run with -update")
			}
			if stars := stage.File.Stars(g.Move(), g.Snake(0).Eaten()); stars != level.MaxStars {
				t.Errorf("%v after %d moves, with %d stars", g.Status(), g.Move(), stars)
			}
			if f, eaten := stage.File, g.Snake(0).Eaten(); f.ParIsFood() && f.Par*5/4 > eaten || !f.ParIsFood() && g.Move()*5/4 > f.Par {
				t.Errorf("par %d leaves a person too little beside the replay's %d moves and %d foods", f.Par, g.Move(), eaten)
			}
		})
	}
}

func play(t *testing.T, path string) *sim.Game {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	r, err := replay.Decode(data)
	if err != nil {
		t.Fatal(err)
	}
	g, err := r.Verify()
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func record(t *testing.T, stage Stage, path string) {
	t.Helper()
	const giveUp = 10_000
	recorder, err := solve.Autopilot(t.Context(), stage.Setup(), giveUp)
	if err != nil {
		t.Fatal(err)
	}
	if g := recorder.Game(); g.Status() != sim.Won {
		t.Logf("the autopilot is %v after %d moves: record a win with --level %s --record %s", g.Status(), g.Move(), stage.ID, path)
	} else if err := os.WriteFile(path, recorder.Replay().Encode(), 0o644); err != nil {
		t.Fatal(err)
	}
}
