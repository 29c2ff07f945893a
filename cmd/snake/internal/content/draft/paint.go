package draft

import (
	"snake/cmd/snake/internal/content/level"
	"snake/sim"
)

// Brush is a thing to paint.
type Brush uint8

// The brushes.
const (
	Floor Brush = iota
	Wall
	Start
	Food
	Portal
)

// Brushes lists the brushes in the order of the palette.
func Brushes() []Brush { return []Brush{Floor, Wall, Start, Food, Portal} }

func (b Brush) String() string { return [...]string{"floor", "wall", "start", "food", "portal"}[b] }

// dab is one touch of a brush.
type dab struct {
	cell  sim.Cell
	brush Brush
}

// At returns the brush that painted a cell. Off the board, and under a
// character that means nothing, is Floor.
func (d *Draft) At(c sim.Cell) Brush {
	if !d.board.Size.Contains(c) {
		return Floor
	}
	switch mark := d.board.Marks[d.board.Size.Index(c)]; {
	case mark == level.Wall:
		return Wall
	case mark == level.Food:
		return Food
	case mark.IsStart():
		return Start
	case mark.IsPortal():
		return Portal
	default:
		return Floor
	}
}

// Paint paints a cell as part of a stroke, and reports whether it changed.
// A start painted again turns from @ through the arrows, but not while one
// stroke rests on it. A portal pairs with one that has no partner; after ten
// pairs no more can be painted.
func (d *Draft) Paint(c sim.Cell, brush Brush) bool {
	if !d.board.Size.Contains(c) || d.stroking && d.lastDab == (dab{c, brush}) {
		return false
	}
	index := d.board.Size.Index(c)
	old := d.board.Marks[index]
	mark := d.markOver(old, brush)
	if mark == old {
		return false
	}
	if !d.stroking {
		d.begin(step{})
	}
	stroke := &d.undos[len(d.undos)-1]
	stroke.cells = append(stroke.cells, cellMark{int32(index), old})
	d.board.Marks[index], d.stroking, d.lastDab = mark, true, dab{c, brush}
	d.changed()
	return true
}

func (d *Draft) markOver(old level.Mark, brush Brush) level.Mark {
	switch brush {
	case Wall:
		return level.Wall
	case Food:
		return level.Food
	case Start:
		return old.Turned()
	case Portal:
		if mark, ok := d.board.NextPortal(); ok && !old.IsPortal() {
			return mark
		}
		return old
	default:
		return level.Floor
	}
}

// Resize moves the right and bottom edges, within the limits of the rules.
func (d *Draft) Resize(size sim.Size) {
	if size = clampSize(size); size == d.board.Size {
		return
	}
	old := d.board
	d.begin(step{board: old})
	d.board = level.NewMap(size)
	for y := range min(size.H, old.Size.H) {
		copy(d.board.Row(y), old.Row(y))
	}
	d.changed()
}

func clampSize(size sim.Size) sim.Size {
	return sim.Size{W: min(max(size.W, sim.MinSide), sim.MaxSide), H: min(max(size.H, sim.MinSide), sim.MaxSide)}
}
