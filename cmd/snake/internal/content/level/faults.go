package level

import (
	"cmp"
	"fmt"
	"slices"

	"snake/cmd/snake/internal/words"
	"snake/sim"
)

// Fault is what is wrong at a cell. As an error it is in English.
type Fault struct {
	Cell sim.Cell
	Says words.Message // the message for the editor, which shows no marks or keys

	inFile string // the message for a file, if that differs
}

func (f Fault) Error() string { return cmp.Or(f.inFile, f.Says.String()) }

// newFault makes a fault with one message for the editor and another for a file.
func newFault(at sim.Cell, painted words.Phrase, typed string, args ...any) Fault {
	return Fault{Cell: at, Says: words.NewMessage(painted), inFile: fmt.Sprintf(typed, args...)}
}

// Faults lists what is wrong with the board, in reading order. It stops soon
// after MaxProblems of any one kind.
func (f *File) Faults() []Fault {
	m := f.Map()
	faults := slices.Concat(f.unknownMarks(m), m.unpairedPortals())
	switch {
	case bool(f.Gravity):
		faults = append(faults, f.gravityFaults(len(faults) == 0)...)
	case f.strict:
		faults = slices.Concat(faults, f.pieceFaults(), f.unplayable())
	default:
		_, ofWarps := m.warps()
		faults = slices.Concat(faults, f.pieceFaults(), f.unplayable(), ofWarps)
	}
	slices.SortStableFunc(faults, func(a, b Fault) int { return m.Size.Index(a.Cell) - m.Size.Index(b.Cell) })
	return faults
}

// unknownMarks finds the characters that mean nothing. A run of them is one fault, since it is often one word.
func (f *File) unknownMarks(m Map) (faults []Fault) {
	inRun := false
	for i, mark := range m.Marks {
		unknown := !f.knows(mark)
		if unknown && (!inRun || i%m.Size.W == 0) && len(faults) <= MaxProblems {
			faults = append(faults, newFault(m.Size.Cell(i), "the file has something unknown here: paint over it", "%s", f.whyUnknown(mark)))
		}
		inRun = unknown
	}
	return faults
}

func (f *File) whyUnknown(mark Mark) string {
	switch {
	case f.nibbles:
		return "this character means nothing in a level of Nibbles"
	case mark == '\t':
		return "a tab has no fixed width: use spaces or dots"
	case bool(f.Gravity):
		return fmt.Sprintf("%q means nothing in a gravity puzzle: use # . * @ E M J K L N or 1", rune(mark))
	case mark.IsBlock() || mark == Spike:
		return fmt.Sprintf("%q means nothing on a map without version=3 and gravity=yes", rune(mark))
	case mark.newer():
		return fmt.Sprintf("%q means nothing on a map without version=2: use # . * @ ^ v < > or a digit", rune(mark))
	default:
		return fmt.Sprintf("%q means nothing on a map: use # . * @ ^ v < > or a digit", rune(mark))
	}
}

func (m Map) unpairedPortals() (faults []Fault) {
	for i, ends := range m.portalEnds() {
		digit := portalMarks[i]
		switch {
		case len(ends) == 1:
			faults = append(faults, newFault(ends[0], "this portal has no partner", "portal %c has no partner", digit))
		case len(ends) > 2:
			faults = append(faults, newFault(ends[2], "this portal has no partner", "portal %c has %d ends, and must have 2", digit, len(ends)))
		}
	}
	return faults
}

func (f *File) unplayable() (faults []Fault) {
	l := f.Level
	if len(l.Starts) == 0 {
		faults = append(faults, newFault(sim.Cell{}, "there is no start: paint one", "there is no start: mark one with @"))
	}
	if len(l.Starts) > sim.MaxSnakes {
		faults = append(faults, Fault{Cell: l.Starts[sim.MaxSnakes].Cell, Says: words.NewCount("a level may have at most {n} start", "a level may have at most {n} starts", sim.MaxSnakes)})
	}
	if len(l.Food) > sim.MaxFood {
		faults = append(faults, Fault{Cell: l.Food[sim.MaxFood], Says: words.NewCount("a level may have at most {n} food", "a level may have at most {n} foods", sim.MaxFood)})
	}
	faults = append(faults, f.bodyFaults()...)
	if faults != nil || len(l.Pieces) > sim.MaxPieces {
		return faults
	}
	if fault := f.questFault(l.Starts[0].Cell); fault != (Fault{}) {
		return []Fault{fault}
	}
	faults = f.ruleFaults(cmp.Or(f.Edges, sim.Wrap))
	if f.Puzzle { // A puzzle's snake waits for a key, so no start is fatal.
		faults = slices.DeleteFunc(faults, func(fault Fault) bool { return f.Map().At(fault.Cell).IsStart() })
	}
	return faults
}

// ruleFaults lists the faults that sim finds. Its sentences are repeated here so that they get translated.
func (f *File) ruleFaults(edges sim.Edges) (faults []Fault) {
	for _, fault := range f.Level.Faults(edges) {
		says := words.NewMessage("{cause}", words.Verbatim(fault.Text))
		for _, known := range [...]words.Phrase{
			"there is no room for a snake", "a snake that starts here crashes on its first move",
			"no snake can get to this food", "no snake can get to this piece",
		} {
			if string(known) == fault.Text {
				says = words.NewMessage(known)
			}
		}
		faults = append(faults, Fault{Cell: fault.Cell, Says: says})
	}
	return faults
}
