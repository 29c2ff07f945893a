package draft

import (
	"iter"
	"math"
	"slices"
	"strings"
	"sync"
	"unicode/utf8"

	"snake/cmd/snake/internal/content/level"
	"snake/sim"
)

// Brush is a thing to paint, by its mark.
type Brush level.Mark

// These are the brushes that paint no piece.
const (
	Floor        = Brush(level.Floor)
	Wall         = Brush(level.Wall)
	Start        = Brush(level.Start)
	Food         = Brush(level.Food)
	Portal Brush = '1'
)

// These are the brushes of a warp, and of a gravity puzzle.
const (
	Warp  = Brush(level.Warp)
	Spike = Brush(level.Spike)
	Block = Brush(level.Block)
)

// warpBrushes turn into each other.
const warpBrushes = string(level.Warp) + string(level.Landing) + string(level.ChanceWarp)

var palettes = sync.OnceValues(func() (flat, side []Brush) {
	flat = []Brush{
		Floor, Wall, Start, Food, Portal, Brush(level.Exit), Brush(level.Key), Brush(level.Door), Brush(level.Crate), Brush(level.Spot),
		Brush(level.Arrow), Brush(level.Bridge), Brush(level.Mine), Brush(level.Toadstool), Warp,
	}
	return flat, []Brush{Floor, Wall, Start, Food, Portal, Brush(level.Exit), Spike, Block}
})

// Brushes lists those that suit the level, in the order of the palette. They are to be read only.
func (d *Draft) Brushes() []Brush {
	flat, side := palettes()
	if d.keys.Gravity {
		return side
	}
	return flat
}

// Turned is the brush for the next set of keys or doors, or the next heading of an arrow.
func (b Brush) Turned() Brush {
	if at := strings.IndexRune(warpBrushes, rune(b)); at >= 0 {
		return Brush(warpBrushes[(at+1)%len(warpBrushes)])
	}
	if b == Start {
		return b
	}
	return Brush(level.Mark(b).Turned())
}

// Family is the palette's brush for this one, whatever its heading or set.
func (b Brush) Family() Brush {
	switch mark := level.Mark(b); {
	case mark.IsPortal():
		return Portal
	case mark.IsWarp():
		return Warp
	case mark == level.Floor || mark == level.Wall:
		return b
	default:
		first, _ := utf8.DecodeRuneInString(mark.Kin())
		return Brush(first)
	}
}

// Single reports whether a brush paints things that come one at a time.
func (b Brush) Single() bool { return b == Start || b == Portal || b.Family() == Warp }

// paintedCell is one cell that a brush has painted.
type paintedCell struct {
	cell  sim.Cell
	brush Brush
}

// At returns the brush of the palette that painted a cell. Off the board is Floor.
func (d *Draft) At(c sim.Cell) Brush { return Brush(d.board.At(c)).Family() }

// Paint paints a cell, and its mirror images, as part of a stroke. It reports whether
// anything changed. A stroke that begins on what its brush paints turns that. A portal
// pairs with one that has no partner; after ten pairs no more can be painted.
func (d *Draft) Paint(c sim.Cell, brush Brush) (changed bool) {
	if !d.board.Size.Contains(c) || d.stroking && d.lastPainted == (paintedCell{c, brush}) {
		return false
	}
	mark := level.Mark(brush)
	if brush.Family() == Warp {
		return d.paintWarp(c, mark)
	}
	if old := d.board.At(c); !d.stroking && (old == mark || brush == Start && old.IsStart()) && brush != Portal && !bool(d.keys.Gravity) {
		mark = old.Turned()
	}
	d.lastPainted = paintedCell{c, brush}
	return d.paintMirrored(c, mark)
}

// paintWarp paints a landing, or the four cells of a mouth, if they fit.
func (d *Draft) paintWarp(c sim.Cell, kind level.Mark) (changed bool) {
	cells := sim.Warp{Kind: sim.OneWayWarp, At: c}.Cells()
	if kind == level.Landing {
		cells = []sim.Cell{c}
	}
	mark, ok := d.board.NextWarp(kind)
	if !ok || slices.ContainsFunc(cells, func(part sim.Cell) bool { return !d.board.Size.Contains(part) || d.board.At(part).IsWarp() }) {
		return false
	}
	for _, part := range cells {
		d.put(part, mark)
	}
	return true
}

// Stamp paints a shape, as one step of Undo.
func (d *Draft) Stamp(cells iter.Seq[sim.Cell], brush Brush) {
	d.EndStroke()
	for c := range cells {
		d.paintMirrored(c, level.Mark(brush))
	}
	d.EndStroke()
}

func (d *Draft) paintMirrored(c sim.Cell, mark level.Mark) (changed bool) {
	for image := range d.Mirror.images(c, mark, d.board.Size) {
		if mark.IsPortal() {
			var ok bool
			image.mark, ok = d.board.NextPortal()
			if !ok || d.board.At(image.cell).IsPortal() {
				continue
			}
		}
		changed = d.put(image.cell, image.mark) || changed
	}
	return changed
}

// put changes one cell, as part of a stroke.
func (d *Draft) put(c sim.Cell, mark level.Mark) bool {
	old := d.board.At(c)
	if !d.board.Size.Contains(c) || mark == old {
		return false
	}
	if !d.stroking {
		d.begin(step{})
	}
	if old.IsStart() != mark.IsStart() {
		defer d.layBodies(d.curls())
	}
	index, stroke := d.board.Size.Index(c), &d.undos[len(d.undos)-1]
	stroke.cells = append(stroke.cells, cellMark{int32(index), old})
	d.board.Marks[index], d.stroking = mark, true
	d.changed()
	return true
}

// Sides are the edges that a change of size moves: the right and the bottom, unless it says otherwise.
type Sides struct{ Left, Top bool }

// Resize moves two edges, within the limits of the rules.
func (d *Draft) Resize(size sim.Size, sides Sides) {
	size = clampSize(size)
	if size == d.board.Size {
		return
	}
	old, curls := d.board, d.curls()
	var shift sim.Cell
	if sides.Left {
		shift.X = int16(size.W - old.Size.W)
	}
	if sides.Top {
		shift.Y = int16(size.H - old.Size.H)
	}
	moved := func(c sim.Cell) sim.Cell { return sim.Cell{X: c.X + shift.X, Y: c.Y + shift.Y} }
	d.begin(step{board: old})
	d.board = level.NewMap(size)
	for i, mark := range old.Marks {
		if c := moved(old.Size.Cell(i)); size.Contains(c) {
			d.board.Marks[size.Index(c)] = mark
		}
	}
	d.layBodies(curls.moved(Between(sim.Cell{}, old.Size.Cell(old.Size.Area()-1)), moved))
}

func clampSize(size sim.Size) sim.Size {
	return sim.Size{W: min(max(size.W, sim.MinSide), sim.MaxSide), H: min(max(size.H, sim.MinSide), sim.MaxSide)}
}

// Mirror is the ways in which a drawing is mirrored.
type Mirror uint8

// The ways, which may be combined.
const (
	Across Mirror = 1 << iota // left and right
	Down                      // top and bottom
	Both   = Across | Down
)

type image struct {
	cell sim.Cell
	mark level.Mark
}

// images gives a cell and its mirror images. Arrows and starts are turned round in them.
func (m Mirror) images(c sim.Cell, mark level.Mark, size sim.Size) iter.Seq[image] {
	return func(yield func(image) bool) {
		far := sim.Cell{X: int16(size.W-1) - c.X, Y: int16(size.H-1) - c.Y}
		for ways := range Both + 1 {
			if ways&^m != 0 || ways&Across != 0 && far.X == c.X || ways&Down != 0 && far.Y == c.Y {
				continue
			}
			next := image{c, mark}
			if ways&Across != 0 {
				next.cell.X, next.mark = far.X, opposite(next.mark, "<>()")
			}
			if ways&Down != 0 {
				next.cell.Y, next.mark = far.Y, opposite(next.mark, "^v',")
			}
			if !yield(next) {
				return
			}
		}
	}
}

func opposite(mark level.Mark, pairs string) level.Mark {
	if i := strings.IndexRune(pairs, rune(mark)); i >= 0 {
		return level.Mark(pairs[i^1])
	}
	return mark
}

// Line gives the cells from one to another, with no gap.
func Line(from, to sim.Cell) iter.Seq[sim.Cell] {
	return func(yield func(sim.Cell) bool) {
		dx, dy := float64(to.X-from.X), float64(to.Y-from.Y)
		steps := max(dx, -dx, dy, -dy, 1)
		for i := 0.0; i <= steps; i++ {
			if !yield(sim.Cell{X: from.X + int16(math.Round(dx*i/steps)), Y: from.Y + int16(math.Round(dy*i/steps))}) {
				return
			}
		}
	}
}

// Rectangle gives the outline that two corners span.
func Rectangle(from, to sim.Cell) iter.Seq[sim.Cell] {
	return func(yield func(sim.Cell) bool) {
		a := Between(from, to)
		for y := a.Min.Y; y <= a.Max.Y; y++ {
			stride := max(1, a.Max.X-a.Min.X)
			if y == a.Min.Y || y == a.Max.Y {
				stride = 1
			}
			for x := a.Min.X; x <= a.Max.X; x += stride {
				if !yield(sim.Cell{X: x, Y: y}) {
					return
				}
			}
		}
	}
}

// Region gives the cells that are like one, and joined to it.
func (d *Draft) Region(from sim.Cell) iter.Seq[sim.Cell] {
	size, like := d.board.Size, d.board.At(from)
	seen, cells := make([]bool, size.Area()), []sim.Cell{from}
	seen[size.Index(from)] = true
	for i := 0; i < len(cells); i++ {
		for h := sim.Right; h <= sim.Up; h += 2 {
			if c := cells[i].Step(h); size.Contains(c) && !seen[size.Index(c)] && d.board.At(c) == like {
				seen[size.Index(c)], cells = true, append(cells, c)
			}
		}
	}
	return slices.Values(cells)
}
