package sim

import (
	"fmt"
	"slices"
)

// MaxPortals is how many pairs of portals a level may have.
const MaxPortals = 10

// Level is a designed board.
type Level struct {
	Name    string
	World   string // names its scenery, which the rules ignore
	Size    Size
	Walls   []Cell
	Starts  []Start // by seat; the game finds any that are missing
	Bodies  Bodies  // of the starts, where they do not just lie behind their heads
	Food    []Cell  // out when the game begins
	Portals []Portal
	Warps   []Warp
	Pieces  []Piece
	Par     int // of a puzzle: the fewest moves that solve it, which the rules ignore too
}

// Start is where a snake's head begins.
type Start struct {
	Cell    Cell
	Heading Heading
	Roomy   bool // ignore Heading, and set off where there is most room
}

// Portal is a pair of cells. A snake that enters one comes out beyond the
// other with its heading unchanged, and never lies on either.
type Portal struct{ A, B Cell }

// Fault is a reason why a level would not play as its author meant.
type Fault struct {
	Cell Cell
	Text string
}

// Faults finds starts that are fatal and food or pieces that are out of reach. The level
// must be one that Setup.Validate accepts.
func (l *Level) Faults(edges Edges) []Fault {
	board := newBoard(l.Size, edges, l)
	starts := board.levelStarts(l, max(1, len(l.Starts)))
	if len(starts) == 0 {
		return []Fault{{Text: "there is no room for a snake"}}
	}
	var faults []Fault
	for _, start := range starts {
		if board.room(start.Cell, start.Heading, 1) == 0 {
			faults = append(faults, Fault{start.Cell, "a snake that starts here crashes on its first move"})
		}
	}
	reachable := board.reachable(starts)
	for _, c := range l.Food {
		if !reachable.has(l.Size.Index(c)) {
			faults = append(faults, Fault{c, "no snake can get to this food"})
		}
	}
	for _, piece := range l.Pieces {
		if needed := piece.Kind == ExitItem || piece.Kind == DoorKeyItem || piece.Kind == SpotItem; needed && !reachable.has(l.Size.Index(piece.Cell)) {
			faults = append(faults, Fault{piece.Cell, "no snake can get to this piece"})
		}
	}
	return faults
}

func (l *Level) validate() error {
	if len(l.Starts) > MaxSnakes || len(l.Food) > MaxFood || len(l.Portals) > MaxPortals {
		return &RuleError{"level", fmt.Sprintf("may have at most %d starts, %d foods and %d pairs of portals", MaxSnakes, MaxFood, MaxPortals)}
	}
	marks, err := l.pieceCells()
	if err != nil {
		return err
	}
	curled, err := l.curlCells()
	if err != nil {
		return err
	}
	marks = slices.Concat(marks, curled, l.Food)
	for _, p := range l.Portals {
		marks = append(marks, p.A, p.B)
	}
	for _, start := range l.Starts {
		if start.Heading >= headings || start.Heading.diagonal() {
			return &RuleError{"level", "must have starts that head up, down, left or right"}
		}
		marks = append(marks, start.Cell)
	}
	taken := newCellSet(l.Size.Area())
	for _, cells := range [][]Cell{l.Walls, marks} {
		for _, c := range cells {
			if !l.Size.Contains(c) || taken.has(l.Size.Index(c)) {
				return &RuleError{"level", fmt.Sprintf("has (%d,%d) off the board or used twice", c.X, c.Y)}
			}
			taken.add(l.Size.Index(c))
		}
	}
	return nil
}

// pieceCells checks the pieces and warps, and lists the cells that they take.
func (l *Level) pieceCells() (cells []Cell, err error) {
	if len(l.Pieces) > MaxPieces || len(l.Warps) > MaxWarps {
		return nil, &RuleError{"level", fmt.Sprintf("may have at most %d pieces and %d warps", MaxPieces, MaxWarps)}
	}
	for _, piece := range l.Pieces {
		cells = append(cells, piece.Cell)
		if !piece.valid() {
			return nil, &RuleError{"level", "has a piece that is not known to this build"}
		}
	}
	for _, w := range l.Warps {
		cells = append(cells, w.Cells()...)
		if w.Kind > ChanceWarp || !l.Size.Contains(w.To) {
			return nil, &RuleError{"level", "has a warp that leads nowhere"}
		}
	}
	return cells, nil
}
