package replay

import (
	"bytes"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"io"
	"reflect"
	"strings"
	"testing"

	"snake/sim"
)

func sample(t failer) *Replay { return wandered(t, samples()["level"], 60, 3).Replay() }

func TestEveryTruncationIsRefused(t *testing.T) {
	file := sample(t).Encode()
	for size := range file {
		want := errCutShort
		if size < len(signature) {
			want = errNotReplay
		}
		if _, err := Decode(file[:size]); !errors.Is(err, want) {
			t.Fatalf("%d of %d bytes: %v", size, len(file), err)
		}
	}
}

func TestNoChangedByteGivesAnotherGame(t *testing.T) {
	r := sample(t)
	want, _ := r.Verify()
	file := r.Encode()
	for i := range file {
		changed := bytes.Clone(file)
		changed[i] ^= 1 << (i % 8)
		if other, err := Decode(changed); err == nil {
			// Up and anticlockwise may be the same turn, which does no harm.
			if got, err := other.Verify(); err == nil && (describe(got) != describe(want) || !reflect.DeepEqual(other.Setup, r.Setup)) {
				t.Errorf("byte %d changes the game unseen", i)
			}
		}
	}
}

func TestWhatIsPastALimitIsRefusedWithItsCause(t *testing.T) {
	for want, forge := range map[string]func(*Replay){
		"grid must be from 4x4 to 1024x1024": func(r *Replay) { r.Setup.Rules.Grid = sim.Size{W: 1 << 20, H: 1 << 20} },
		"grid must be from":                  func(r *Replay) { r.Setup.Rules.Grid.W = -1 },
		"speed must be":                      func(r *Replay) { r.Setup.Rules.Speed = 0 },
		"bots must be":                       func(r *Replay) { r.Setup.Rules.Players = 0 },
		"number of moves is 33554433":        func(r *Replay) { r.end.move = maxMoves + 1 },
		"over the limit of 335544":           func(r *Replay) { r.Setup.Rules.Food, r.end.move = 100, 400_000 },
		"checks do not fit":                  func(r *Replay) { r.end.move++ },
		"steers do not fit":                  func(r *Replay) { r.steers = appendSteer(nil, steer{61, 0, sim.TurnUp}, 1) },
		"number of foods is 101":             func(r *Replay) { r.Setup.Level.Food = make([]sim.Cell, 101) },
		"a cell is off the board":            func(r *Replay) { r.Setup.Level.Walls[0].Y = 900 },
		"used twice":                         func(r *Replay) { r.Setup.Level.Food[0] = r.Setup.Level.Walls[0] },
		"over the limit of 32 MB":            func(r *Replay) { r.steers = make([]byte, MaxBytes) },
		ErrNewer.Error():                     func(r *Replay) { r.Setup.Rules.Version = sim.CurrentVersion + 1 },
	} {
		r := sample(t)
		forge(r)
		if _, err := Decode(r.Encode()); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestANewerFormatIsNotTakenForDamage(t *testing.T) {
	if _, err := Decode([]byte(signature + "\x03 and who knows what")); !errors.Is(err, ErrNewer) {
		t.Errorf("got %v", err)
	}
}

func TestALongLevelNameIsCutBetweenLetters(t *testing.T) {
	r := sample(t)
	r.Setup.Level.Name = "x" + strings.Repeat("я", maxNameBytes)
	if got := throughFile(t, r).Setup.Level.Name; got != "x"+strings.Repeat("я", maxNameBytes/2-1) {
		t.Errorf("got %q", got)
	}
}

// zeros is a stream without end, which counts what is taken.
type zeros struct{ taken int }

func (z *zeros) Read(p []byte) (int, error) {
	clear(p)
	z.taken += len(p)
	return len(p), nil
}

func TestReadStopsOnAnEndlessStream(t *testing.T) {
	var other, long zeros
	if _, err := Read(&other); !errors.Is(err, errNotReplay) || other.taken > len(signature) {
		t.Errorf("not a replay: %v after %d bytes", err, other.taken)
	}
	if _, err := Read(io.MultiReader(strings.NewReader(signature), &long)); !errors.Is(err, errTooLarge) || long.taken > MaxBytes {
		t.Errorf("too long: %v after %d bytes", err, long.taken)
	}
}

// FuzzDecode takes the setup apart from the rest, to get past its checksum.
func FuzzDecode(f *testing.F) {
	head := func(version byte, setup []byte) []byte {
		return binary.LittleEndian.AppendUint32(appendBlock(append([]byte(signature), version), setup), crc32.ChecksumIEEE(setup))
	}
	setups := samples()
	setups["cellar"], setups["puzzle"] = cellar(), puzzle()
	for _, setup := range setups {
		r := wandered(f, setup, 40, 3).Replay()
		file, setupBytes := r.Encode(), appendSetup(nil, &r.Setup)
		f.Add(file[len(signature)], setupBytes, file[len(head(1, setupBytes)):])
	}
	f.Fuzz(func(t *testing.T, version byte, setup, rest []byte) {
		_, _ = Decode(append([]byte(signature), rest...))
		r, err := Decode(append(head(version, setup), rest...))
		if err != nil {
			return
		}
		if again := throughFile(t, r); !reflect.DeepEqual(again, r) {
			t.Fatalf("%+v came back as %+v", r, again)
		}
		if p, err := Play(r); err == nil {
			if p.Seek(r.Moves()); p.Err() == nil && p.Game().Move() != r.Moves() {
				t.Fatalf("stopped at move %d of %d", p.Game().Move(), r.Moves())
			}
		}
	})
}

func TestARuleThatALaterReleaseAddedSurvivesARewrite(t *testing.T) {
	recorder, err := Record(sim.Setup{Rules: sim.Classic.Rules(sim.Medium)})
	if err != nil {
		t.Fatal(err)
	}
	later := recorder.Replay()
	later.rules = bytes.Replace(later.encodeRules(), []byte("{"), []byte(`{"season":"winter",`), 1)
	read, err := Decode(later.Encode())
	if err != nil {
		t.Fatal(err)
	}
	recorder, err = Resume(read)
	if err != nil {
		t.Fatal(err)
	}
	recorder.Step()
	if !bytes.Contains(recorder.Replay().Encode(), []byte(`"season":"winter"`)) {
		t.Error("the field is gone")
	}
}
