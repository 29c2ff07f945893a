package level

import (
	"cmp"
	"fmt"
	"slices"

	"snake/sim"
)

// Faults lists what is wrong with the board, in reading order. It stops soon
// after MaxProblems of any one kind.
func (f *File) Faults() []sim.Fault {
	m := f.Map()
	faults := slices.Concat(f.strangeMarks(m), m.unpairedPortals(), f.pieceFaults(), f.unplayable())
	if !f.strict {
		_, ofWarps := m.warps()
		faults = append(faults, ofWarps...)
	}
	slices.SortStableFunc(faults, func(a, b sim.Fault) int { return m.Size.Index(a.Cell) - m.Size.Index(b.Cell) })
	return faults
}

// strangeMarks counts a run of them as one fault, since it is often one word.
func (f *File) strangeMarks(m Map) (faults []sim.Fault) {
	inRun := false
	for i, mark := range m.Marks {
		strange := !mark.known(f.strict)
		if strange && (!inRun || i%m.Size.W == 0) && len(faults) <= MaxProblems {
			faults = append(faults, sim.Fault{Cell: m.Size.Cell(i), Text: f.whyStrange(mark)})
		}
		inRun = strange
	}
	return faults
}

func (f *File) whyStrange(mark Mark) string {
	switch {
	case f.nibbles:
		return "this character means nothing in a level of Nibbles"
	case mark == '\t':
		return "a tab has no fixed width: use spaces or dots"
	case mark.newer():
		return fmt.Sprintf("%q means nothing on a map without version=2: use # . * @ ^ v < > or a digit", rune(mark))
	}
	return fmt.Sprintf("%q means nothing on a map: use # . * @ ^ v < > or a digit", rune(mark))
}

func (m Map) unpairedPortals() (faults []sim.Fault) {
	for i, ends := range m.portalEnds() {
		switch digit := portalMarks[i]; {
		case len(ends) == 1:
			faults = append(faults, sim.Fault{Cell: ends[0], Text: fmt.Sprintf("portal %c has no partner", digit)})
		case len(ends) > 2:
			faults = append(faults, sim.Fault{Cell: ends[2], Text: fmt.Sprintf("portal %c has %d ends, and must have 2", digit, len(ends))})
		}
	}
	return faults
}

func (f *File) unplayable() (faults []sim.Fault) {
	l := f.Level
	if len(l.Starts) == 0 {
		faults = append(faults, sim.Fault{Text: "there is no start: mark one with @"})
	}
	if len(l.Starts) > sim.MaxSnakes {
		faults = append(faults, sim.Fault{Cell: l.Starts[sim.MaxSnakes].Cell, Text: fmt.Sprintf("a level may have at most %d starts", sim.MaxSnakes)})
	}
	if len(l.Food) > sim.MaxFood {
		faults = append(faults, sim.Fault{Cell: l.Food[sim.MaxFood], Text: fmt.Sprintf("a level may have at most %d foods", sim.MaxFood)})
	}
	if faults != nil || len(l.Pieces) > sim.MaxPieces {
		return faults
	}
	if text := f.questFault(); text != "" {
		return []sim.Fault{{Cell: l.Starts[0].Cell, Text: text}}
	}
	faults = l.Faults(cmp.Or(f.Edges, sim.Wrap))
	if f.Puzzle { // whose snake waits, whatever it faces
		faults = slices.DeleteFunc(faults, func(fault sim.Fault) bool { return f.Map().At(fault.Cell).IsStart() })
	}
	return faults
}
