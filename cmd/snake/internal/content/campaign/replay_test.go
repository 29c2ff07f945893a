package campaign

import (
	"flag"
	"os"
	"path/filepath"
	"reflect"
	"testing"

	"snake/cmd/snake/internal/content/level"
	"snake/sim"
	"snake/sim/bot"
	"snake/sim/replay"
)

var update = flag.Bool("update", false, "have the autopilot record the replays again")

func TestReplayWinsThreeStars(t *testing.T) {
	for _, stage := range Stages() {
		t.Run(string(stage.ID), func(t *testing.T) {
			path := filepath.Join("testdata", string(stage.ID)+replay.Extension)
			if *update {
				record(t, stage, path)
			}
			g := play(t, path)
			want := stage.Setup()
			if want.Rules = want.Rules.Stamped(); !reflect.DeepEqual(g.Setup(), want) {
				t.Fatal("the replay is not of the level as it stands: run with -update")
			}
			if stars := stage.File.Stars(g); stars != level.MaxStars {
				t.Errorf("%v after %d moves, with %d stars", g.Status(), g.Move(), stars)
			}
			if g.Move()*5/4 > stage.File.Par {
				t.Errorf("par %d leaves a person too little beyond the autopilot's %d moves", stage.File.Par, g.Move())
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
	recorder, err := replay.Record(stage.Setup())
	if err != nil {
		t.Fatal(err)
	}
	pilot := bot.NewCrew(recorder.Game(), true)
	for g := recorder.Game(); g.Status() == sim.Playing && g.Move() < giveUp; {
		pilot.Steer(g, recorder.Steer)
		recorder.Step()
	}
	if err := os.WriteFile(path, recorder.Replay().Encode(), 0o644); err != nil {
		t.Fatal(err)
	}
}
