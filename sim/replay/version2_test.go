package replay

import (
	"bytes"
	"errors"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"snake/sim"
)

func at(x, y int16) sim.Cell { return sim.Cell{X: x, Y: y} }

// puzzle has nothing on its board that the first format lacks.
func puzzle() sim.Setup {
	r := sim.Classic.Rules(sim.Medium)
	r.Grid, r.Quest, r.Puzzle = sim.Size{W: 12, H: 10}, sim.Clear, true
	return sim.Setup{Rules: r, Seed: 1, Level: &sim.Level{Size: r.Grid, Par: 9, Starts: []sim.Start{{Cell: at(3, 0)}}, Food: []sim.Cell{at(9, 3)}}}
}

func pieceKinds() []sim.ItemKind {
	return []sim.ItemKind{sim.ExitItem, sim.BoxItem, sim.SpotItem, sim.DoorItem, sim.DoorKeyItem, sim.OneWayItem, sim.MineItem, sim.BridgeItem, sim.PoisonItem}
}

// cellar has every kind of piece and of warp.
func cellar() sim.Setup {
	setup := puzzle()
	for i, kind := range pieceKinds() {
		setup.Level.Pieces = append(setup.Level.Pieces, sim.Piece{Kind: kind, Cell: at(int16(i), 5), Facing: sim.Up, Set: 2})
	}
	setup.Level.Warps = []sim.Warp{{At: at(0, 7), To: at(0, 2)}, {Kind: sim.OneWayWarp, At: at(4, 7), To: at(6, 2)}, {Kind: sim.ChanceWarp, At: at(8, 7)}}
	return setup
}

func TestTheSecondFormatIsWrittenOnlyForPiecesAndWarps(t *testing.T) {
	unnamed := puzzle()
	unnamed.Level.World = strings.Repeat("w", maxWorldBytes+1)
	for i, setup := range []sim.Setup{puzzle(), cellar()} {
		r := wandered(t, setup, 20, 3).Replay()
		if version := r.Encode()[len(signature)]; int(version) != i+1 || !reflect.DeepEqual(throughFile(t, r).Setup, r.Setup) {
			t.Errorf("format %d, want %d, came back as %+v", version, i+1, throughFile(t, r).Setup.Level)
		}
	}
	if par := throughFile(t, mustRecord(t, unnamed).Replay()).Setup.Level.Par; par != 9 {
		t.Errorf("beside a world that does not fit, par is %d", par)
	}
	if file := sample(t).Encode(); bytes.Contains(file, []byte("quest")) || bytes.Contains(file, []byte("puzzle")) || bytes.Contains(file, []byte(`"par"`)) {
		t.Errorf("a game of version 1 has newer rules: %q", file)
	}
}

func TestFurnitureThatIsCutShortOrUnknownIsRefused(t *testing.T) {
	file := wandered(t, cellar(), 20, 3).Replay().Encode()
	for size := len(signature); size < len(file); size++ {
		if _, err := Decode(file[:size]); !errors.Is(err, errCutShort) {
			t.Fatalf("%d of %d bytes: %v", size, len(file), err)
		}
	}
	for want, forge := range map[string]func(*sim.Level){
		"number of pieces is 257": func(l *sim.Level) { l.Pieces = make([]sim.Piece, sim.MaxPieces+1) },
		"number of warps is 33":   func(l *sim.Level) { l.Warps = make([]sim.Warp, sim.MaxWarps+1) },
		"piece that is not known": func(l *sim.Level) { l.Pieces[0].Kind = 200 },
		"leads nowhere":           func(l *sim.Level) { l.Warps[0].Kind = 9 },
		"cell is":                 func(l *sim.Level) { l.Warps[1].To.Y = 99 },
	} {
		r := mustRecord(t, cellar()).Replay()
		forge(r.Setup.Level)
		if _, err := Decode(r.Encode()); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

// anyCellar is cellar with more pieces, and any quest, twists and rivals.
func anyCellar(t *rapid.T) sim.Setup {
	setup, dice := cellar(), rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "dice"), 0))
	r, l := &setup.Rules, setup.Level
	r.Puzzle, r.Quest, r.Goal, r.Bots = false, sim.Quests()[dice.IntN(6)], 40, 1+dice.IntN(3)
	r.Twists, setup.Seed = sim.AllTwists()&sim.Twists(dice.Uint64()&dice.Uint64()&dice.Uint64()), sim.Seed(dice.Uint64())
	for range dice.IntN(12) {
		piece := sim.Piece{Kind: pieceKinds()[dice.IntN(9)], Cell: l.Size.Cell(dice.IntN(l.Size.Area())), Facing: sim.Right.Rotate(2 * dice.IntN(4))}
		if l.Pieces = append(l.Pieces, piece); setup.Validate() != nil {
			l.Pieces = l.Pieces[:len(l.Pieces)-1]
		}
	}
	return setup
}

func TestAFurnishedGameReplaysFromItsFile(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := wandered(t, anyCellar(t), 100, 3)
		if got, err := throughFile(t, r.Replay()).Verify(); err != nil || describe(got) != describe(r.Game()) {
			t.Fatalf("it went another way: %v", err)
		}
	})
}

func TestUndoLeavesNoTraceAndSparesEarlierSnapshots(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		setup := rapid.OneOf(rapid.Custom(anySetup), rapid.Custom(anyCellar)).Draw(t, "setup")
		r, dice := mustRecord(t, setup), rand.New(rand.NewPCG(1, 2))
		game, past := r.Game(), [][]byte{}
		snapshots := map[*Replay][]byte{}
		for range 30 {
			snapshot := r.Replay()
			if snapshots[snapshot] = snapshot.Encode(); game.Status() == sim.Playing && dice.IntN(3) > 0 {
				past = append(past, snapshots[snapshot])
				wander(r, dice, 2)
				r.Step()
			} else if undone := r.Undo(); undone != (len(past) > 0) {
				t.Fatalf("Undo is %v after %d moves", undone, len(past))
			} else if undone {
				if !slices.Equal(r.Replay().Encode(), past[len(past)-1]) || r.Game() != game {
					t.Fatalf("move %d is not as it was", game.Move())
				}
				past = past[:len(past)-1]
			}
		}
		for snapshot, file := range snapshots {
			if _, err := snapshot.Verify(); err != nil || !slices.Equal(snapshot.Encode(), file) {
				t.Fatalf("the snapshot of move %d has changed: %v", snapshot.Moves(), err)
			}
		}
	})
}
