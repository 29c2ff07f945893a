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
		if !reflect.DeepEqual(replay.Setup, setup.Stamped()) {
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

func TestASnapshotStaysAsItWasWhileRecordingGoesOn(t *testing.T) {
	r, dice := wandered(t, endless(), 500, 3), rand.New(rand.NewPCG(3, 4))
	snapshot := r.Replay()
	want := snapshot.Encode()
	encoded := make(chan []byte)
	go func() { encoded <- snapshot.Encode() }()
	branch, err := Resume(snapshot)
	if err != nil {
		t.Fatal(err)
	}
	for range 500 {
		for _, r := range []*Recorder{r, branch} {
			wander(r, dice, 2)
			r.Step()
		}
	}
	if !bytes.Equal(<-encoded, want) || !bytes.Equal(snapshot.Encode(), want) {
		t.Error("the snapshot changed")
	}
	for _, r := range []*Recorder{r, branch} {
		if _, err := r.Replay().Verify(); err != nil {
			t.Errorf("two games that share a past: %v", err)
		}
	}
}

func TestRecordingAllocatesNothing(t *testing.T) {
	r, dice := mustRecord(t, endless()), rand.New(rand.NewPCG(1, 2))
	if allocs := testing.AllocsPerRun(1, func() {
		for range 10_000 {
			wander(r, dice, 3)
			r.Step()
		}
	}); allocs > 0 {
		t.Errorf("%v allocations", allocs)
	}
}

func TestAGamePlaysOnPastTheLimitOfItsReplay(t *testing.T) {
	setup := endless()
	setup.Rules.Food, setup.Rules.Grid = sim.MaxFood, sim.Size{W: 200, H: 200}
	setup.Rules.Twists |= sim.PoisonTwist
	limit := moveLimit(new(setup.Rules.Stamped()))
	r := wandered(t, setup, limit-1, 50)
	if r.Full() {
		t.Fatal("full a move early")
	}
	for range 20 {
		r.Steer(0, sim.Steer{First: sim.TurnClockwise})
		r.Step()
	}
	if !r.Full() || r.Game().Move() != limit+19 {
		t.Fatalf("full is %v at move %d", r.Full(), r.Game().Move())
	}
	if last, err := throughFile(t, r.Replay()).Verify(); err != nil || last.Move() != limit {
		t.Errorf("the replay ends at move %d with %v, want %d", last.Move(), err, limit)
	}
}

func TestAGameLongerThanItsDenseChecksStillVerifies(t *testing.T) {
	const moves = 1<<20 + 1000
	r := throughFile(t, wandered(t, endless(), moves, 50).Replay())
	if last, err := r.Verify(); err != nil || last.Move() != moves || len(r.checks) != 1<<20+1000/64 {
		t.Errorf("%d checks, and %v at move %d", len(r.checks), err, last.Move())
	}
}

// hour is an hour at a speed, with over three turns a second.
func hour(t failer, speed sim.Speed) *Replay {
	setup := endless()
	setup.Rules.Speed = speed
	return wandered(t, setup, 3600*int(speed), max(1, int(speed)/5)).Replay()
}

func TestAnHourOfPlayIsUnder100KB(t *testing.T) {
	for _, speed := range []sim.Speed{8, 15, sim.MaxSpeed} {
		r := hour(t, speed)
		if size := len(r.Encode()); size >= 100_000 || len(r.steers) < 3*3600 {
			t.Errorf("at speed %d: %d bytes, of which %d are steers", speed, size, len(r.steers))
		}
	}
}
