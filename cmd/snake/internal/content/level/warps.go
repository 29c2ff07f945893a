package level

import (
	"slices"
	"strings"

	"snake/cmd/snake/internal/words"
	"snake/sim"
)

// warpMarks fill the four cells of a warp. In lower case they are where it lands.
// There is no V, which is a start.
const (
	warpMarks       = "PQRSTUWXYZ"
	Warp       Mark = 'P'
	ChanceWarp Mark = 'Q'
	Landing    Mark = 'p'
)

const brokenWarp words.Phrase = "this warp is incomplete: give it a partner or a landing"

func (m Mark) isWarp() bool    { return strings.ContainsRune(warpMarks, rune(m)) }
func (m Mark) isLanding() bool { return m != 'q' && m >= 'a' && (m - 'a' + 'A').isWarp() }

// warps reads the warps off a map, with what is wrong with the rest of their letters.
func (m Map) warps() (warps []sim.Warp, faults []Fault) {
	mouths, landings, faults := m.warpCells()
	for _, letter := range warpMarks {
		at, to := mouths[Mark(letter)], landings[Mark(letter)]
		switch {
		case len(at)+len(to) == 0:
		case Mark(letter) == ChanceWarp:
			for _, c := range at {
				warps = append(warps, sim.Warp{Kind: sim.ChanceWarp, At: c})
			}
		case len(at) == 2 && len(to) == 0:
			warps = append(warps, sim.Warp{Kind: sim.TwoWayWarp, At: at[0], To: at[1]})
		case len(at) > 0 && len(to) == 1:
			for _, c := range at {
				warps = append(warps, sim.Warp{Kind: sim.OneWayWarp, At: c, To: to[0]})
			}
		default:
			faults = append(faults, newFault(append(at, to...)[0], brokenWarp, "a warp needs one partner, or one small letter to land on"))
		}
	}
	if len(warps) > sim.MaxWarps {
		faults = append(faults, Fault{Cell: warps[sim.MaxWarps].At, Says: words.NewCount("a level may have at most {n} warp", "a level may have at most {n} warps", sim.MaxWarps)})
	}
	return warps[:min(len(warps), sim.MaxWarps)], faults
}

func (m Map) warpCells() (mouths, landings map[Mark][]sim.Cell, faults []Fault) {
	mouths, landings = map[Mark][]sim.Cell{}, map[Mark][]sim.Cell{}
	used := map[sim.Cell]bool{}
	for i, mark := range m.Marks {
		if mark < 'P' || len(faults) > MaxProblems || len(used) > 16*sim.MaxWarps {
			continue
		}
		c := m.Size.Cell(i)
		block := sim.Warp{Kind: sim.OneWayWarp, At: c}.Cells()
		switch {
		case mark.isLanding():
			landings[mark-'a'+'A'] = append(landings[mark-'a'+'A'], c)
		case !mark.isWarp() || used[c]:
		case slices.ContainsFunc(block, func(part sim.Cell) bool { return used[part] || m.At(part) != mark }):
			faults = append(faults, newFault(c, brokenWarp, "a warp must be 2x2 cells of one letter"))
		default:
			mouths[mark] = append(mouths[mark], c)
			for _, part := range block {
				used[part] = true
			}
		}
	}
	return mouths, landings, faults
}

// IsWarp reports whether the mark is a part of a warp, or its landing.
func (m Mark) IsWarp() bool { return m.isWarp() || m.isLanding() }

// NextWarp returns the letter of a warp that waits for a partner or a landing, or else one not in use. Of a landing it returns the small letter.
func (m Map) NextWarp(kind Mark) (Mark, bool) {
	if kind == ChanceWarp {
		return kind, true
	}
	mouths, landings, _ := m.warpCells()
	for _, waiting := range [...]int{1, 0} {
		for _, letter := range warpMarks {
			mark := Mark(letter)
			ends := len(mouths[mark]) + len(landings[mark])
			if mark != ChanceWarp && ends == waiting && (kind == Warp || len(landings[mark]) == 0) {
				return mark + kind - Warp, true
			}
		}
	}
	return Floor, false
}
