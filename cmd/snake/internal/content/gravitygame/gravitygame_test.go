package gravitygame_test

import (
	"bytes"
	"errors"
	"testing"

	"snake/cmd/snake/internal/content/campaign"
	"snake/cmd/snake/internal/content/gravitygame"
	"snake/cmd/snake/internal/content/recording"
	"snake/cmd/snake/internal/content/solve"
	"snake/sim"
	"snake/sim/gravity"
	"snake/sim/replay"
)

func solved(t testing.TB, number string) recording.Recorder {
	stage, _ := campaign.FindPuzzle(number)
	recorder, err := solve.Solution(t.Context(), stage.File, solve.MaxPositions, nil)
	if err != nil {
		t.Fatal(err)
	}
	return recorder
}

func TestAReplayPlaysOutTheSameAndOlderReleasesLeaveItAlone(t *testing.T) {
	for _, number := range []string{"37", "68", "76"} {
		played := solved(t, number)
		data := played.Recording().Encode()
		run, err := gravitygame.Read(data)
		if err != nil {
			t.Fatal(err)
		}
		end, err := run.End(t.Context())
		if err != nil || !end.Outcome().Won || end.Outcome().Score != played.Outcome().Score || !bytes.Equal(run.Encode(), data) || run.Setup().Challenge() != played.Recording().Setup().Challenge() {
			t.Errorf("%s comes to %+v: %v", number, end.Outcome(), err)
		}
		if _, err := replay.Decode(data); !errors.Is(err, replay.ErrNewer) {
			t.Errorf("the grid's reader says %v", err)
		}
	}
}

func TestUndoLeavesAnEarlierRecordingAsItWas(t *testing.T) {
	puzzle := gravitygame.Of(solved(t, "37"))
	run := puzzle.Recording()
	before := run.Encode()
	for range 3 {
		puzzle.Undo()
	}
	if puzzle.Play(gravity.Move{Turn: sim.TurnUp}) != gravity.Taken || !bytes.Equal(run.Encode(), before) {
		t.Error("the move is refused, or has changed the recording")
	}
}

// The blocks are fuzzed, and sealed afresh, or the checksum would stop nearly everything.
func FuzzRead(f *testing.F) {
	var head, moves []byte
	_ = recording.Unseal("gravity", solved(f, "68").Recording().Encode(), &head, &moves)
	f.Add(head, moves)
	f.Fuzz(func(t *testing.T, head, moves []byte) {
		run, err := gravitygame.Read(recording.Seal("gravity", head, moves))
		if err != nil {
			return
		}
		if end, err := run.End(t.Context()); err == nil && end.Outcome().Moves != run.Moves() {
			t.Errorf("%d of %d moves were played", end.Outcome().Moves, run.Moves())
		}
	})
}
