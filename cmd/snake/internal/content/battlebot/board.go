package battlebot

import (
	"math/bits"

	"snake/sim"
	"snake/sim/battle"
)

// cells is a set of cells. Each word holds as many whole rows as fit, and an empty word stands before and after them.
type cells [16]uint64

// spot is the place of a cell's bit. No cell has the spot offBoard.
type spot uint16

const (
	offBoard spot = 0
	spots         = 64 * len(cells{})
)

func (c *cells) has(s spot) bool { return c[s>>6&15]>>(s&63)&1 == 1 }
func (c *cells) add(s spot)      { c[s>>6&15] |= 1 << (s & 63) }
func (c *cells) remove(s spot)   { c[s>>6&15] &^= 1 << (s & 63) }

// board is what no move changes.
type board struct {
	rules       battle.Rules
	rows, words int // to a word; in use
	all, safe   cells
	left, right uint64 // columns
	next        [spots][4]spot
	damage      [spots]int16
}

func (b *board) spotOf(c sim.Cell) spot {
	if !b.rules.Size.Contains(c) {
		return offBoard
	}
	return spot(64*(1+int(c.Y)/b.rows) + int(c.Y)%b.rows*b.rules.Size.W + int(c.X))
}

func (b *board) layOut(g *battle.Game) {
	size := g.Rules.Size
	if b.rules != g.Rules {
		*b = board{rules: g.Rules, rows: 64 / size.W}
		b.words = (size.H + b.rows - 1) / b.rows
		for row := range b.rows {
			b.left |= 1 << (row * size.W)
		}
		b.right = b.left << (size.W - 1)
		for i := range size.Area() {
			c := size.Cell(i)
			at := b.spotOf(c)
			b.all.add(at)
			for way, h := range battle.Headings() {
				b.next[at][way] = b.spotOf(b.rules.Next(c, h))
			}
		}
	}
	b.damage, b.safe = [spots]int16{}, b.all
	for _, c := range g.Hazards {
		at := b.spotOf(c)
		b.damage[at] = min(max(b.damage[at]+int16(g.Rules.HazardDamage), -battle.FullHealth), battle.FullHealth)
		if b.damage[at] > 0 {
			b.safe.remove(at)
		}
	}
}

// wrap adds to a set what lies across an edge from another.
func (b *board) wrap(to, from *cells) {
	width := b.rules.Size.W
	for i := 1; i <= b.words; i++ {
		to[i] |= from[i]&b.left<<(width-1) | from[i]&b.right>>(width-1)
	}
	row, lastRow := uint64(1)<<width-1, (b.rules.Size.H-1)%b.rows*width
	to[1] |= from[b.words] >> lastRow & row
	to[b.words] |= from[1] & row << lastRow
}

// spread gives the cells beside a set, and some bits that are no cell.
func (b *board) spread(to, from *cells) {
	width, top := uint(b.rules.Size.W)&63, uint((b.rows-1)*b.rules.Size.W)&63
	for i := 1; i <= b.words && i < len(from)-1; i++ {
		w := from[i]
		to[i] = w&^b.right<<1 | w&^b.left>>1 | w<<width | w>>width | from[i-1]>>top | from[i+1]<<top
	}
	if b.rules.Ruleset == battle.Wrapped {
		b.wrap(to, from)
	}
}

func (b *board) count(set, among *cells) (n int) {
	for i := 1; i <= b.words; i++ {
		n += bits.OnesCount64(set[i&15] & among[i&15])
	}
	return n
}
