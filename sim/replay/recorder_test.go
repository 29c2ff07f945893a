package replay

import (
	"bytes"
	"math/rand/v2"
	"reflect"
	"testing"

	"pgregory.net/rapid"

	"snake/sim"
)

func TestRecordThenReplayGivesTheSameStates(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		setup := anySetup(t)
		r, dice := mustRecord(t, setup), rand.New(rand.NewPCG(uint64(setup.Seed), 0))
		states := []string{describe(r.Game())}
		for r.Game().Status() == sim.Playing && r.Game().Move() < 150 {
			wander(r, dice, 3)
			r.Step()
			states = append(states, describe(r.Game()))
		}
		replay := throughFile(t, r.Replay())
		if !reflect.DeepEqual(replay.Setup, setup) {
			t.Fatalf("the setup came back as %+v", replay.Setup)
		}
		p := mustPlay(t, replay)
		for move, want := range states {
			if got := describe(p.Game()); got != want {
				t.Fatalf("move %d is\n%s\nwant\n%s", move, got, want)
			}
			if stepped := p.Step(); stepped != (move < len(states)-1) || p.Err() != nil {
				t.Fatalf("after move %d, Step is %v with %v", move, stepped, p.Err())
			}
		}
	})
}

func TestAResumedGameIsTheGameThatWasNeverLeft(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		setup, every := anySetup(t), rapid.IntRange(3, 30).Draw(t, "every")
		whole, broken := mustRecord(t, setup), mustRecord(t, setup)
		wholeDice, brokenDice := rand.New(rand.NewPCG(1, 2)), rand.New(rand.NewPCG(1, 2))
		for move := range 60 {
			wander(whole, wholeDice, 2)
			wander(broken, brokenDice, 2)
			if move%every == 0 { // between a steer and its move, so turns are pending
				var err error
				if broken, err = Resume(throughFile(t, broken.Replay())); err != nil {
					t.Fatal(err)
				}
			}
			whole.Step()
			broken.Step()
		}
		if describe(whole.Game()) != describe(broken.Game()) || !bytes.Equal(whole.Replay().Encode(), broken.Replay().Encode()) {
			t.Fatal("the resumed game went another way")
		}
	})
}
