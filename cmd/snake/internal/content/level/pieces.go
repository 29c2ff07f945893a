package level

import (
	"strings"

	"snake/cmd/snake/internal/words"
	"snake/sim"
)

// These are the marks of version 2. A key, a door and an arrow have more marks each; see pieceTable.
const (
	Exit      Mark = 'E'
	Crate     Mark = '$'
	Spot      Mark = '+'
	Mine      Mark = '!'
	Toadstool Mark = '%'
	Bridge    Mark = 'H'
	Key       Mark = 'a'
	Door      Mark = 'A'
	Arrow     Mark = ')'
)

// pieceMarks has the marks of one kind of piece: one, or one for each set or heading.
type pieceMarks struct {
	kind  sim.ItemKind
	marks string
}

func pieceTable() [9]pieceMarks {
	return [...]pieceMarks{
		{sim.ExitItem, "E"}, {sim.BoxItem, "$"}, {sim.SpotItem, "+"}, {sim.MineItem, "!"}, {sim.PoisonItem, "%"}, {sim.BridgeItem, "H"},
		{sim.DoorKeyItem, "abc"}, {sim.DoorItem, "ABC"}, {sim.OneWayItem, "),('"},
	}
}

// Piece is what a mark puts on a cell, if it is a piece.
func (m Mark) Piece(c sim.Cell) (sim.Piece, bool) {
	for _, row := range pieceTable() {
		switch n := strings.IndexRune(row.marks, rune(m)); {
		case n < 0:
		case row.kind == sim.OneWayItem:
			return sim.Piece{Kind: row.kind, Cell: c, Facing: sim.Right.Rotate(2 * n)}, true
		default:
			return sim.Piece{Kind: row.kind, Cell: c, Set: uint8(n)}, true
		}
	}
	return sim.Piece{}, false
}

// Kin lists the marks that differ from this one only in heading or set, itself included.
func (m Mark) Kin() string {
	if m.IsStart() {
		return startMarks
	}
	if m.IsBlock() {
		return blockMarks
	}
	for _, row := range pieceTable() {
		if strings.ContainsRune(row.marks, rune(m)) {
			return row.marks
		}
	}
	return string(m)
}

func markOfPiece(p sim.Piece) Mark {
	for _, row := range pieceTable() {
		if row.kind == p.Kind {
			return Mark(row.marks[int(p.Set)+int(p.Facing/2)])
		}
	}
	return Floor
}

// newer reports whether a mark is one that only version 2 has.
func (m Mark) newer() bool {
	if m == Floor || m == Wall {
		return false
	}
	_, isPiece := m.Piece(sim.Cell{})
	return isPiece || m.isWarp() || m.isLanding()
}

// addsNewerTo reports whether a map has a newer mark where another has not.
func (m Map) addsNewerTo(old Map) bool {
	for i, mark := range m.Marks {
		if mark.newer() && old.At(m.Size.Cell(i)) != mark {
			return true
		}
	}
	return false
}

// pieceFaults finds the pieces that lack what they need.
func (f *File) pieceFaults() (faults []Fault) {
	l := f.Level
	if len(l.Pieces) > sim.MaxPieces {
		return []Fault{{Cell: l.Pieces[sim.MaxPieces].Cell, Says: words.NewCount("a level may have at most {n} piece", "a level may have at most {n} pieces", sim.MaxPieces)}}
	}
	var keys [sim.KeySets]bool
	for _, p := range l.Pieces {
		keys[p.Set] = keys[p.Set] || p.Kind == sim.DoorKeyItem
	}
	crates := l.Count(sim.BoxItem)
	for _, p := range l.Pieces {
		switch {
		case p.Kind == sim.DoorItem && !keys[p.Set]:
			keys[p.Set] = true // so that it is said once
			faults = append(faults, newFault(p.Cell, "this door has no key of its set", "door %c has no key %c", Door+Mark(p.Set), Key+Mark(p.Set)))
		case p.Kind == sim.ExitItem && f.Quest() != sim.Exit:
			faults = append(faults, newFault(p.Cell, "this exit never opens with this way to win", "this exit never opens, since win is %s", f.Quest()))
		case p.Kind == sim.SpotItem:
			crates--
			if crates == -1 {
				faults = append(faults, Fault{Cell: p.Cell, Says: words.NewMessage("there are more marks for crates than crates")})
			}
		}
	}
	return faults
}
