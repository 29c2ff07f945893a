package draft

import (
	"snake/cmd/snake/internal/content/level"
	"snake/sim"
)

// Area is the cells from one corner to the other, both included.
type Area struct{ Min, Max sim.Cell }

// Whole is the area of all the board.
func (d *Draft) Whole() Area { return Area{Max: d.Size().Cell(d.Size().Area() - 1)} }

// Between is the area that any two corners span.
func Between(a, b sim.Cell) Area {
	return Area{sim.Cell{X: min(a.X, b.X), Y: min(a.Y, b.Y)}, sim.Cell{X: max(a.X, b.X), Y: max(a.Y, b.Y)}}
}

// Size is the area's width and height.
func (a Area) Size() sim.Size {
	return sim.Size{W: int(a.Max.X-a.Min.X) + 1, H: int(a.Max.Y-a.Min.Y) + 1}
}

// Contains reports whether a cell is in the area.
func (a Area) Contains(c sim.Cell) bool {
	return a.Size().Contains(sim.Cell{X: c.X - a.Min.X, Y: c.Y - a.Min.Y})
}

// Shifted moves the area by the distance between two cells, but not off the board.
func (a Area) Shifted(from, to sim.Cell, board sim.Size) Area {
	x := max(-a.Min.X, min(to.X-from.X, int16(board.W-1)-a.Max.X))
	y := max(-a.Min.Y, min(to.Y-from.Y, int16(board.H-1)-a.Max.Y))
	return Area{sim.Cell{X: a.Min.X + x, Y: a.Min.Y + y}, sim.Cell{X: a.Max.X + x, Y: a.Max.Y + y}}
}

// Copy returns what is in an area.
func (d *Draft) Copy(a Area) level.Map {
	m := level.NewMap(a.Size())
	for i := range m.Marks {
		c := m.Size.Cell(i)
		m.Marks[i] = d.board.At(sim.Cell{X: a.Min.X + c.X, Y: a.Min.Y + c.Y})
	}
	return m
}

// Paste lays a copy down from a corner, as one step of Undo, and returns where it lies.
func (d *Draft) Paste(at sim.Cell, m level.Map) Area {
	d.EndStroke()
	defer d.EndStroke()
	d.lay(at, m)
	return Area{at, d.Whole().Nearest(sim.Cell{X: at.X + int16(m.Size.W) - 1, Y: at.Y + int16(m.Size.H) - 1})}
}

// Erase leaves floor in an area.
func (d *Draft) Erase(a Area) { d.Paste(a.Min, level.NewMap(a.Size())) }

// Move takes what is in an area to another corner, as one step of Undo.
func (d *Draft) Move(a Area, to sim.Cell) {
	if to == a.Min {
		return
	}
	d.rearrange(a, func(c sim.Cell) sim.Cell { return sim.Cell{X: c.X + to.X - a.Min.X, Y: c.Y + to.Y - a.Min.Y} }, "")
}

// Turn gives what is in an area a quarter turn clockwise, as one step of Undo, and returns where it lies. It does nothing if that would not fit.
func (d *Draft) Turn(a Area) Area {
	size := a.Size()
	turned := Area{a.Min, sim.Cell{X: a.Min.X + int16(size.H-1), Y: a.Min.Y + int16(size.W-1)}}
	if size.H > d.Size().W || size.W > d.Size().H {
		return a
	}
	turned = turned.Shifted(sim.Cell{}, sim.Cell{}, d.Size())
	d.rearrange(a, func(c sim.Cell) sim.Cell {
		return sim.Cell{X: turned.Max.X - (c.Y - a.Min.Y), Y: turned.Min.Y + c.X - a.Min.X}
	}, ">vv<<^^>),,(('')")
	return turned
}

// Flip mirrors what is in an area one way, as one step of Undo.
func (d *Draft) Flip(a Area, way Mirror) {
	if way == Across {
		d.rearrange(a, func(c sim.Cell) sim.Cell { return sim.Cell{X: a.Min.X + a.Max.X - c.X, Y: c.Y} }, "<>><())(")
	} else {
		d.rearrange(a, func(c sim.Cell) sim.Cell { return sim.Cell{X: c.X, Y: a.Min.Y + a.Max.Y - c.Y} }, "^vv^',,'")
	}
}

// rearrange lifts an area, and puts each cell of it down elsewhere, with the bodies of its heads. Of each pair of marks, the first becomes the second.
func (d *Draft) rearrange(a Area, to func(sim.Cell) sim.Cell, pairs string) {
	d.EndStroke()
	defer d.EndStroke()
	lifted, curls := d.Copy(a), d.curls()
	d.lay(a.Min, level.NewMap(a.Size()))
	for i, mark := range lifted.Marks {
		c := lifted.Size.Cell(i)
		for at := 0; at < len(pairs); at += 2 {
			if lifted.Marks[i] == level.Mark(pairs[at]) {
				mark = level.Mark(pairs[at+1])
			}
		}
		d.put(to(sim.Cell{X: a.Min.X + c.X, Y: a.Min.Y + c.Y}), mark)
	}
	if d.stroking {
		d.layBodies(curls.moved(a, to))
	}
}

func (d *Draft) lay(at sim.Cell, m level.Map) {
	for i, mark := range m.Marks {
		c := m.Size.Cell(i)
		d.put(sim.Cell{X: at.X + c.X, Y: at.Y + c.Y}, mark)
	}
}

// Nearest is the cell of the area that is nearest to one.
func (a Area) Nearest(c sim.Cell) sim.Cell {
	return sim.Cell{X: min(max(c.X, a.Min.X), a.Max.X), Y: min(max(c.Y, a.Min.Y), a.Max.Y)}
}
