package arenagame

import (
	"bytes"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"math"
	"strings"
	"testing"

	"snake/cmd/snake/internal/content/recording"
	"snake/sim"
	"snake/sim/arena"
	"snake/sim/replay"
)

// flown is the autopilot's game among a few rivals.
func flown(t testing.TB, steps int) *Recorder {
	setup := arena.Usual(arena.Timed, sim.Easy)
	setup.Bots, setup.Seed = 12, 3
	r, err := Record(setup)
	if err != nil {
		t.Fatal(err)
	}
	for pilot := arena.NewAutopilot(1); r.game.Move() < steps && !r.Outcome().Ended(); {
		r.Step(pilot.Steer(r.game))
	}
	return r
}

func reread(t *testing.T, run recording.Recording) recording.Recording {
	t.Helper()
	read, err := Read(run.Encode())
	if err != nil {
		t.Fatal(err)
	}
	return read
}

func TestAReplayHoldsOnlyTheSteeringAndPlaysTheSameGame(t *testing.T) {
	r := flown(t, MaxMoves)
	run := reread(t, r.Recording())
	player, _ := run.Watch()
	player.SeekSome(run.Moves(), math.MaxInt)
	end, _ := run.End(t.Context())
	if size := len(run.Encode()); player.Err() != nil || player.Outcome() != r.Outcome() || end.Outcome() != r.Outcome() || size > 4*run.Moves() {
		t.Errorf("%d bytes play to %+v: %v", size, player.Outcome(), player.Err())
	}
}

func TestASeekLandsOnTheSameStateFromAnywhere(t *testing.T) {
	run := flown(t, MaxMoves).Recording()
	hashes := []uint32{}
	for straight, _ := run.Watch(); len(hashes) <= run.Moves(); straight.Step() {
		hashes = append(hashes, GameOf(straight).Hash())
	}
	player, _ := run.Watch()
	if !player.SeekSome(run.Moves()-100, 300*13) {
		t.Error("the end of a game that has just ended is not near")
	}
	for _, move := range []int{0, 10_500, 4000, 3999, run.Moves(), 1, 7000} {
		for arrived := false; !arrived; {
			arrived = player.SeekSome(move, 5000)
		}
		if GameOf(player).Hash() != hashes[move] || player.Err() != nil {
			t.Errorf("move %d differs: %v", move, player.Err())
		}
	}
}

func TestASavedGameGoesOnWithoutBeingPlayedThrough(t *testing.T) {
	r := flown(t, 1000)
	for run, wantPlayed := range map[recording.Recording]bool{r.Saved(): false, r.Recording(): true} {
		played := false
		resumed, err := reread(t, run).Resume(t.Context(), func(int) { played = true })
		if err != nil || played != wantPlayed {
			t.Fatalf("%v; played through: %v", err, played)
		}
		original := flown(t, 1000)
		for step := range 300 {
			original.Step(arena.Steer{Towards: arena.Angle(step * 50)})
			resumed.(*Recorder).Step(arena.Steer{Towards: arena.Angle(step * 50)})
		}
		if !bytes.Equal(resumed.Recording().Encode(), original.Recording().Encode()) {
			t.Error("the continued game has another replay")
		}
	}
}

func TestChangedSteeringDiverges(t *testing.T) {
	run := reread(t, flown(t, 1000).Recording()).(*Recording)
	run.steers[len(run.steers)/2] ^= 0x10
	player, _ := reread(t, run).Watch()
	player.SeekSome(run.Moves(), math.MaxInt)
	if player.Err() == nil {
		t.Error("it plays to its end")
	}
}

func TestWhatCannotBePlayedIsRefused(t *testing.T) {
	good := flown(t, 100).plain()
	changed := func(change func(*header)) []byte {
		run := *good
		change(&run.header)
		return run.Encode()
	}
	for want, data := range map[string][]byte{
		"cut short":     good.Encode()[:60],
		"newer version": changed(func(h *header) { h.Setup.Version++ }),
		"bots must be":  changed(func(h *header) { h.Setup.Bots = 501 }),
		"six hours":     changed(func(h *header) { h.End.Moves = MaxMoves + 1 }),
	} {
		if _, err := Read(data); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%v lacks %q", err, want)
		}
	}
}

func TestAnOlderReleaseTakesTheFileForANewerReplay(t *testing.T) {
	if _, err := replay.Decode(flown(t, 10).Recording().Encode()); !errors.Is(err, replay.ErrNewer) {
		t.Error(err)
	}
}

func TestEachRoundAndDifficultyHasItsOwnTopTen(t *testing.T) {
	tables := map[recording.Challenge]bool{}
	for _, round := range arena.Rounds() {
		for seed, d := range []sim.Difficulty{sim.Easy, sim.Expert, sim.Easy} {
			tables[Setup{arena.Usual(round, d)}.With(sim.Seed(seed), 0).Challenge()] = true
		}
	}
	if len(tables) != 6 {
		t.Errorf("there are %d tables", len(tables))
	}
}

func FuzzRead(f *testing.F) {
	r := flown(f, 70)
	for _, run := range []recording.Recording{r.Saved(), r.Recording()} {
		data := run.Encode()
		f.Add(data[:len(data)-crc32.Size])
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		run, err := Read(binary.LittleEndian.AppendUint32(bytes.Clone(data), crc32.ChecksumIEEE(data)))
		if err != nil || run.Moves() > 200 {
			return
		}
		if resumed, err := run.Resume(t.Context(), func(int) {}); err == nil && resumed.Outcome().Moves != run.Moves() {
			t.Errorf("it goes on from move %d of %d", resumed.Outcome().Moves, run.Moves())
		}
	})
}

// BenchmarkContinue opens a game that was saved after an hour, with a change of steering in every step.
func BenchmarkContinue(b *testing.B) {
	setup := arena.Usual(arena.Endless, sim.Medium)
	setup.Players = 0
	r, _ := Record(setup)
	for step := range 60 * 60 * arena.StepsPerSecond {
		r.Step(arena.Steer{Towards: arena.Angle(step * 100)})
	}
	data := r.Saved().Encode()
	for b.Loop() {
		run, _ := Read(data)
		if _, err := run.Resume(b.Context(), nil); err != nil {
			b.Fatal(err)
		}
	}
	b.ReportMetric(float64(len(data))/1000, "saved-kB")
	b.ReportMetric(float64(len(r.Recording().Encode()))/1000, "replay-kB")
}
