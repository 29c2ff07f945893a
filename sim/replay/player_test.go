package replay

import (
	"context"
	"errors"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"snake/sim"
)

func TestSeeksInAnyOrderGiveTheStatesOfPlay(t *testing.T) {
	const moves = 3*snapshotGap + 50
	setup := endless()
	setup.Rules.Twists |= sim.WallsTwist | sim.TwinTwist | sim.WingedTwist
	r := wandered(t, setup, moves, 3).Replay()
	var states []string
	for p, more := mustPlay(t, r), true; more; more = p.Step() {
		states = append(states, describe(p.Game()))
	}
	edges := rapid.SampledFrom([]int{-5, 0, snapshotGap - 1, snapshotGap, snapshotGap + 1, moves, moves + 5})
	rapid.Check(t, func(t *rapid.T) {
		p := mustPlay(t, r)
		for _, move := range rapid.SliceOfN(rapid.OneOf(edges, rapid.IntRange(0, moves)), 1, 8).Draw(t, "seeks") {
			p.Seek(move)
			if describe(p.Game()) != states[max(0, min(move, moves))] || p.Err() != nil {
				t.Fatalf("a seek to %d gave move %d and %v", move, p.Game().Move(), p.Err())
			}
		}
	})
}

func TestSeekSomeKeepsToItsBudgetAndUsesSnapshots(t *testing.T) {
	p := mustPlay(t, wandered(t, endless(), 10_000, 3).Replay())
	for calls := 1; calls <= 10; calls++ {
		if arrived := p.SeekSome(10_000, 1000); arrived != (calls == 10) || p.Game().Move() != 1000*calls {
			t.Fatalf("call %d: arrived is %v at move %d", calls, arrived, p.Game().Move())
		}
	}
	for _, move := range []int{9000, 20, 7000} {
		if !p.SeekSome(move, snapshotGap) || p.Game().Move() != move {
			t.Errorf("a seek to %d, which has been played, got to %d", move, p.Game().Move())
		}
	}
}

func TestSeekSomeMakesFewerMovesThatAreMoreWork(t *testing.T) {
	setup := endless()
	setup.Rules.Food = 50
	p := mustPlay(t, wandered(t, setup, 100, 3).Replay())
	if p.SeekSome(100, 1000) || p.Game().Move() != 20 {
		t.Errorf("got to move %d", p.Game().Move())
	}
}

func TestSnapshotsKeepToTheirBudgetAsASnakeGrows(t *testing.T) {
	setup := endless()
	setup.Rules.Grid, setup.Rules.MaxLength = sim.Size{W: sim.MaxSide, H: sim.MaxSide}, 0
	setup.Rules.Clock.GrowEvery = time.Millisecond
	recorded := wandered(t, setup, 8*snapshotGap, 200)
	p := mustPlay(t, recorded.Replay())
	p.Seek(8 * snapshotGap)
	if bytes := (len(p.snapshots) - 1) * footprint(p.Game()); bytes > snapshotBudget || p.gap == snapshotGap {
		t.Errorf("%d bytes in snapshots %d moves apart", bytes, p.gap)
	}
	for i, snapshot := range p.snapshots {
		if snapshot.game.Move() != i*p.gap {
			t.Errorf("snapshot %d is of move %d, with a gap of %d", i, snapshot.game.Move(), p.gap)
		}
	}
}

func TestADivergenceNamesItsMove(t *testing.T) {
	r := mustRecord(t, endless())
	for move := range 100 {
		if move == 40 {
			r.Steer(0, sim.Steer{First: sim.TurnUp})
		}
		r.Step()
	}
	track := func(turns ...sim.Turn) (steers []byte) {
		wait := 40
		for _, turn := range turns {
			steers, wait = appendSteer(steers, steer{wait, 0, turn}, 1), 0
		}
		return steers
	}
	for name, c := range map[string]struct {
		forge func(*Replay)
		move  int
	}{
		"another turn":      {func(r *Replay) { r.steers = track(sim.TurnDown) }, 41},
		"no turn":           {func(r *Replay) { r.steers = nil }, 41},
		"a turn not taken":  {func(r *Replay) { r.steers = track(sim.TurnUp, sim.TurnUp) }, 41},
		"another seed":      {func(r *Replay) { r.Setup.Seed++ }, 1},
		"another check":     {func(r *Replay) { r.checks[69]++ }, 70},
		"another last hash": {func(r *Replay) { r.end.hash++ }, 100},
		"a claim to a win":  {func(r *Replay) { r.end.status = sim.Won }, 100},
	} {
		forged := throughFile(t, r.Replay())
		c.forge(forged)
		_, verifyErr := forged.Verify()
		_, resumeErr := Resume(forged)
		p := mustPlay(t, forged)
		p.Seek(100)
		for _, err := range []error{verifyErr, resumeErr, p.Err()} {
			if d, ok := errors.AsType[*divergence](err); !ok || d.move != c.move {
				t.Errorf("%s: %v, want move %d", name, err, c.move)
			}
		}
		if p.Step() {
			t.Errorf("%s: the player goes on", name)
		}
		if p.Seek(0); p.Err() != nil || p.Game().Move() != 0 {
			t.Errorf("%s: no way back to the start: %v", name, p.Err())
		}
	}
}

func TestMovesAfterTheEndDiverge(t *testing.T) {
	setup := sim.Setup{Rules: sim.Classic.Rules(sim.Medium)}
	setup.Rules.Edges = sim.Walls
	r := mustRecord(t, setup)
	for range 50 {
		r.Step()
	}
	padded := r.Replay()
	padded.end.move++
	padded.checks = append(slices.Clone(padded.checks), 0)
	if _, err := throughFile(t, padded).Verify(); err == nil || err.Error() != "the replay diverges at move 13" {
		t.Errorf("got %v", err)
	}
}

func TestVerifyCanBeCalledOff(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if last, err := wandered(t, endless(), 100, 3).Replay().VerifyContext(ctx); !errors.Is(err, context.Canceled) || last.Move() != 0 {
		t.Errorf("got %v at move %d", err, last.Move())
	}
}
