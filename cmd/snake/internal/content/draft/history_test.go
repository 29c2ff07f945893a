package draft

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"snake/cmd/snake/internal/content/level"
	"snake/sim"
)

// edit makes at most one step of Undo.
func edit(t *rapid.T, d *Draft) {
	number := func(most int) int { return rapid.IntRange(0, most).Draw(t, "n") }
	anyCell := func() sim.Cell { return cell(number(6), number(6)) }
	brushes := new(Draft).Brushes()
	switch number(9) {
	case 9:
		d.Resize(sim.Size{W: number(9), H: number(9)}, Sides{})
	case 8:
		d.SetName(rapid.String().Draw(t, "name"))
	case 7:
		d.SetKeys(level.Keys{Goal: number(3), Speed: sim.Speed(number(3)), Puzzle: number(3) == 0, Edges: []sim.Edges{sim.Wrap, sim.Walls}[number(1)]})
	case 6:
		d.Mirror = Mirror(number(3))
		d.Stamp(Rectangle(anyCell(), anyCell()), []Brush{Floor, Wall, Brush(level.Arrow)}[number(2)])
	case 5:
		d.Move(Between(cell(0, 0), cell(number(3), number(3))), anyCell())
	default:
		for range number(8) {
			d.Paint(anyCell(), rapid.SampledFrom(brushes).Draw(t, "brush"))
		}
		d.EndStroke()
	}
}

func TestHistoryIsAListOfStates(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		d := small()
		states, at, saved := []string{string(d.Encode())}, 0, 0
		t.Repeat(map[string]func(*rapid.T){
			"edit": func(t *rapid.T) {
				before := d.now
				if edit(t, d); d.now != before {
					if saved > at {
						saved = -1
					}
					states, at = append(states[:at+1], string(d.Encode())), at+1
				}
			},
			"undo": func(*rapid.T) { d.Undo(); at = max(at-1, 0) },
			"redo": func(*rapid.T) { d.Redo(); at = min(at+1, len(states)-1) },
			"save": func(*rapid.T) { d.MarkSaved(); saved = at },
			"": func(t *rapid.T) {
				if got := string(d.Encode()); got != states[at] {
					t.Fatalf("got\n%s\nwant\n%s", got, states[at])
				}
				if d.Dirty() != (at != saved) || (len(d.undos) > 0) != (at > 0) || (len(d.redos) > 0) != (at < len(states)-1) {
					t.Fatalf("at %d of %d, saved %d: dirty %v", at, len(states), saved, d.Dirty())
				}
			},
		})
	})
}

func TestProblemsAreThoseOfTheSavedFile(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		d := small()
		for range 8 {
			edit(t, d)
			file, saved := level.Parse("", d.Encode())
			if len(saved) == 0 {
				for _, fault := range file.FatalStarts() {
					saved = append(saved, level.Problem{Column: int(fault.Cell.X) + 1, Text: fault.Error()})
				}
			}
			if !slices.EqualFunc(d.Problems(), saved, func(a Problem, b level.Problem) bool {
				return a.Error() == b.Text && int(a.Cell.X)+1 == b.Column
			}) {
				t.Fatalf("the draft has %v and its file %v", d.Problems(), saved)
			}
		}
	})
}

func TestPaintingOnAfterASaveIsUnsavedWork(t *testing.T) {
	d := small()
	d.Paint(cell(0, 0), Wall)
	d.MarkSaved()
	if d.Paint(cell(1, 0), Wall); !d.Dirty() {
		t.Error("not dirty")
	}
}

func TestHistoryForgetsItsOldestStepsOnAHugeBoard(t *testing.T) {
	const resizes = 20
	d := New(sim.Size{W: sim.MaxSide, H: sim.MaxSide})
	for i := range resizes {
		d.Resize(sim.Size{W: sim.MaxSide - 1 - i, H: sim.MaxSide}, Sides{})
	}
	held, undone := 0, 0
	for _, s := range d.undos {
		held += s.bytes()
	}
	for d.Undo() {
		undone++
	}
	if held > historyBytes || undone < 5 || d.Size().W != sim.MaxSide-resizes+undone || !d.Dirty() {
		t.Errorf("%d bytes, %d steps, back to %v", held, undone, d.Size())
	}
}
