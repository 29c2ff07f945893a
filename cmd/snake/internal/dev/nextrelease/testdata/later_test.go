package nextrelease

import (
	"bytes"
	"os"
	"strings"
	"testing"
	"time"

	"snake/cmd/snake/internal/content/grid"
	"snake/cmd/snake/internal/dev/apptest"
	"snake/cmd/snake/internal/game/launch"
	"snake/cmd/snake/internal/game/protocol"
	"snake/cmd/snake/internal/sound"
	"snake/cmd/snake/internal/storage/store"
	"snake/sim"
	"snake/sim/replay"
)

func TestOldGamesKeepTheirBytesAndTheirTopTen(t *testing.T) {
	v := apptest.New(t)
	v.Store.Flush() // Or it could find a file half copied, and set it aside.
	if err := os.CopyFS(v.Dirs.Data, os.DirFS("../../storage/store/testdata/v1")); err != nil {
		t.Fatal(err)
	}
	v.Crash()
	released := *grid.SetupOf(v.Store.LastGame().Setup())
	fresh, everything := released, released
	fresh.Rules.Version = sim.CurrentVersion
	everything.Rules.Twists |= sim.TrialTwist // which version 1 does not have
	want := v.Played(released, apptest.Ate(9)).Replay().Encode()
	for _, setup := range []sim.Setup{fresh, everything} {
		if got := v.Played(setup, apptest.Ate(9)).Replay(); got.Setup.Rules.Version != 1 || !bytes.Equal(got.Encode(), want) {
			t.Errorf("%+v is stored as %+v", setup.Rules, got.Setup.Rules)
		}
	}
	game, day := v.Played(fresh, apptest.Ate(9)), store.Purpose{Daily: "2026-03-01"}
	v.Store.AddRecord(day, "", v.Now, game.Recording(), game.Outcome())
	v.Store.Flush()
	if top := v.Store.Records(store.TableOf(grid.Setup(fresh), day)); len(top) != 2 || len(v.Store.Tables()) != 1 {
		t.Errorf("%d records in one of %d tables", len(top), len(v.Store.Tables()))
	}
}

func TestTheNewTwistWorksEverywhere(t *testing.T) {
	v, rules := apptest.New(t), sim.Classic.Rules(sim.Medium)
	rules.Twists = sim.TrialTwist
	game := v.Played(sim.Setup{Rules: rules}, apptest.Ate(12))
	run, err := replay.Decode(game.Replay().Encode())
	if err != nil || run.Setup.Rules.Version != sim.CurrentVersion || sim.CurrentVersion < 2 {
		t.Fatalf("%v: %+v", err, run)
	}
	var line strings.Builder
	if err := protocol.NewPrinter(&line).Print(game.Game()); err != nil || !strings.Contains(line.String(), `"pieces":[{"kind":"coin","cell":[`) {
		t.Errorf("%v: %s", err, &line)
	}
	v.Run(launch.Launch{Replay: grid.Recording{Replay: run}}).Wait(game.Game().Elapsed() + time.Second).Lacks("diverges")
	for _, cue := range v.Heard {
		if cue.Effect == sound.Bonus {
			return
		}
	}
	t.Error("no coin was heard")
}
