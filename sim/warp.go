package sim

import (
	"iter"
	"slices"
)

// MaxWarps is how many warps a level may have, counting a pair as one.
const MaxWarps = 32

// WarpKind is where a warp leads.
type WarpKind uint8

// The kinds of warp.
const (
	TwoWayWarp WarpKind = iota // beyond the far side of another warp, in the same lane
	OneWayWarp                 // onto a cell
	ChanceWarp                 // somewhere new each time
)

// Warp is a portal of 2x2 cells, which is named by its top left one.
type Warp struct {
	Kind WarpKind
	At   Cell
	To   Cell // the other warp, or the cell to land on
}

// Mouths lists the top left cells of the warp and, if it has one, its partner.
func (w Warp) Mouths() iter.Seq[Cell] {
	return func(yield func(Cell) bool) {
		if yield(w.At) && w.Kind == TwoWayWarp {
			yield(w.To)
		}
	}
}

// Cells lists the cells that the warp and its partner take up.
func (w Warp) Cells() (cells []Cell) {
	for c := range w.Mouths() {
		cells = append(cells, c, c.Step(Right), c.Step(Down), c.Step(DownRight))
	}
	return cells
}

// Warps lists the warps. The caller must not change the list.
func (b *Board) Warps() []Warp { return b.warps }

// Landing is where a warp that has no partner leads just now.
func (b *Board) Landing(w Warp) Cell {
	if w.Kind == ChanceWarp {
		return b.chance
	}
	return w.To
}

func (b *Board) openWarps(level *Level) {
	b.warps = level.Warps
	for _, w := range b.warps {
		for _, c := range w.Cells() {
			b.fill(c, content(PortalTile))
		}
	}
	if len(level.Starts) > 0 {
		b.chance = level.Starts[0].Cell
	}
}

func (b *Board) warpExit(entry Cell, h Heading) (c Cell, lands bool) {
	// across finds the place in the other warp: its far side ahead, and the same lane sideways.
	across := func(offset, step int16) int16 { return min(1, max(0, offset+step)) }
	for _, w := range b.warps {
		for from := range w.Mouths() {
			x, y := entry.X-from.X, entry.Y-from.Y
			if x|y != (x|y)&1 {
				continue
			}
			if w.Kind != TwoWayWarp {
				return b.Landing(w).Step(h.Opposite()), true
			}
			other, d := Cell{w.At.X + w.To.X - from.X, w.At.Y + w.To.Y - from.Y}, h.Delta()
			return Cell{other.X + across(x, d.X), other.Y + across(y, d.Y)}, false
		}
	}
	return entry, false
}

// pickLanding picks a new landing for the ChanceWarps once something is on the old one.
func pickLanding(g *Game) {
	byChance := slices.ContainsFunc(g.board.warps, func(w Warp) bool { return w.Kind == ChanceWarp })
	if !byChance || g.board.isFree(g.board.chance) || g.board.free.count == 0 {
		return
	}
	c, ok := g.suitableCell((*Game).fitsPiece)
	if !ok {
		c = g.anyFreeCell()
	}
	g.board.chance = c
}
