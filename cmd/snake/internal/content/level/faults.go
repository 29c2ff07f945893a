package level

import (
	"cmp"
	"slices"
	"strconv"

	"snake/cmd/snake/internal/words"
	"snake/sim"
)

// Fault is what is wrong at a cell. As an error it is in English.
type Fault struct {
	Cell sim.Cell
	Says words.Message
}

func (f Fault) Error() string { return f.Says.String() }

func (m Mark) text() words.Text { return words.Verbatim(string(m)) }

// Faults lists what is wrong with the board, in reading order. It stops soon
// after MaxProblems of any one kind.
func (f *File) Faults() []Fault {
	m := f.Map()
	faults := slices.Concat(f.strangeMarks(m), m.unpairedPortals(), f.pieceFaults(), f.unplayable())
	if !f.strict {
		_, ofWarps := m.warps()
		faults = append(faults, ofWarps...)
	}
	slices.SortStableFunc(faults, func(a, b Fault) int { return m.Size.Index(a.Cell) - m.Size.Index(b.Cell) })
	return faults
}

// strangeMarks counts a run of them as one fault, since it is often one word.
func (f *File) strangeMarks(m Map) (faults []Fault) {
	inRun := false
	for i, mark := range m.Marks {
		strange := !mark.known(f.strict)
		if strange && (!inRun || i%m.Size.W == 0) && len(faults) <= MaxProblems {
			faults = append(faults, Fault{Cell: m.Size.Cell(i), Says: f.whyStrange(mark)})
		}
		inRun = strange
	}
	return faults
}

func (f *File) whyStrange(mark Mark) words.Message {
	switch quoted := words.Verbatim(strconv.QuoteRune(rune(mark))); {
	case f.nibbles:
		return words.NewMessage("this character means nothing in a level of Nibbles")
	case mark == '\t':
		return words.NewMessage("a tab has no fixed width: use spaces or dots")
	case mark.newer():
		return words.NewMessage("{mark} means nothing on a map without version=2: use # . * @ ^ v < > or a digit", quoted)
	default:
		return words.NewMessage("{mark} means nothing on a map: use # . * @ ^ v < > or a digit", quoted)
	}
}

func (m Map) unpairedPortals() (faults []Fault) {
	for i, ends := range m.portalEnds() {
		switch digit := Mark(portalMarks[i]).text(); {
		case len(ends) == 1:
			faults = append(faults, Fault{Cell: ends[0], Says: words.NewMessage("portal {digit} has no partner", digit)})
		case len(ends) > 2:
			faults = append(faults, Fault{Cell: ends[2], Says: words.NewCount("portal {digit} has {n} end, and must have 2", "portal {digit} has {n} ends, and must have 2", len(ends), digit)})
		}
	}
	return faults
}

func (f *File) unplayable() (faults []Fault) {
	l := f.Level
	if len(l.Starts) == 0 {
		faults = append(faults, Fault{Says: words.NewMessage("there is no start: mark one with @")})
	}
	if len(l.Starts) > sim.MaxSnakes {
		faults = append(faults, Fault{Cell: l.Starts[sim.MaxSnakes].Cell, Says: words.NewCount("a level may have at most {n} start", "a level may have at most {n} starts", sim.MaxSnakes)})
	}
	if len(l.Food) > sim.MaxFood {
		faults = append(faults, Fault{Cell: l.Food[sim.MaxFood], Says: words.NewCount("a level may have at most {n} food", "a level may have at most {n} foods", sim.MaxFood)})
	}
	if faults != nil || len(l.Pieces) > sim.MaxPieces {
		return faults
	}
	if says := f.questFault(); says != (words.Message{}) {
		return []Fault{{Cell: l.Starts[0].Cell, Says: says}}
	}
	faults = f.ruleFaults(cmp.Or(f.Edges, sim.Wrap))
	if f.Puzzle { // whose snake waits, whatever it faces
		faults = slices.DeleteFunc(faults, func(fault Fault) bool { return f.Map().At(fault.Cell).IsStart() })
	}
	return faults
}

// ruleFaults are those that sim finds. It knows only English, so its sentences are repeated here for the catalogues.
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
		faults = append(faults, Fault{fault.Cell, says})
	}
	return faults
}
