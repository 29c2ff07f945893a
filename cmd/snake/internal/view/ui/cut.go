package ui

import "snake/gfx/quad"

// CutTop takes a strip, and the gap after it, off the top of a rectangle.
func CutTop(r *quad.Rect, height float32) quad.Rect {
	strip := quad.R(r.X, r.Y, r.W, height)
	r.Y, r.H = r.Y+height+Gap, r.H-height-Gap
	return strip
}

// CutBottom is CutTop from the bottom.
func CutBottom(r *quad.Rect, height float32) quad.Rect {
	r.H -= height + Gap
	return quad.R(r.X, r.Y+r.H+Gap, r.W, height)
}

// CutLeft is CutTop from the left.
func CutLeft(r *quad.Rect, width float32) quad.Rect {
	strip := quad.R(r.X, r.Y, width, r.H)
	r.X, r.W = r.X+width+Gap, r.W-width-Gap
	return strip
}

// CutRight is CutTop from the right.
func CutRight(r *quad.Rect, width float32) quad.Rect {
	r.W -= width + Gap
	return quad.R(r.X+r.W+Gap, r.Y, width, r.H)
}

// Column is one of so many equal columns, with gaps between them.
func Column(r quad.Rect, index, count int) quad.Rect {
	width := (r.W - Gap*float32(count-1)) / float32(count)
	return quad.R(r.X+float32(index)*(width+Gap), r.Y, width, r.H)
}

// Cell is one of a grid of equal cells, in reading order.
func Cell(r quad.Rect, index, columns, rows int) quad.Rect {
	r.H = (r.H - Gap*float32(rows-1)) / float32(rows)
	r.Y += float32(index/columns) * (r.H + Gap)
	return Column(r, index%columns, columns)
}

// Narrow reports whether the window is narrower than a page, so that rows reflow and panels stack.
func (u *UI) Narrow() bool { return u.window.W < PageWidth-0.5 }

// Either is one of two measures, by the width of the window.
func (u *UI) Either(wide, narrow float32) float32 {
	if u.Narrow() {
		return narrow
	}
	return wide
}

// Rows is the height of so many rows of widgets.
func Rows(count int) float32 { return float32(count)*(Row+Gap) - Gap }

// Cells are equal places in an area, in reading order.
type Cells struct {
	Area                 quad.Rect
	count, columns, rows int
}

// At is one of the places.
func (c Cells) At(index int) quad.Rect { return Cell(c.Area, index, c.columns, c.rows) }

// Cells shares an area out in columns, of which a narrow window has half as many.
func (u *UI) Cells(area quad.Rect, count, columns int) Cells {
	if u.Narrow() {
		columns = max(1, columns/2)
	}
	return Cells{area, count, columns, (count + columns - 1) / columns}
}

// RowHeight is the height of a row of so many widgets, once it has reflowed.
func (u *UI) RowHeight(count int) float32 { return Rows(u.Cells(quad.Rect{}, count, count).rows) }

// CutRow takes a row of so many widgets off the top of a rectangle. In a narrow window that is several rows.
func (u *UI) CutRow(r *quad.Rect, count int) Cells {
	return u.Cells(CutTop(r, u.RowHeight(count)), count, count)
}

// CutLastRow is CutRow from the bottom.
func (u *UI) CutLastRow(r *quad.Rect, count int) Cells {
	return u.Cells(CutBottom(r, u.RowHeight(count)), count, count)
}

// CutFirst takes a panel of a width off the left, or in a narrow window one of a height off the top.
func (u *UI) CutFirst(r *quad.Rect, width, height float32) quad.Rect {
	if u.Narrow() {
		return CutTop(r, height)
	}
	return CutLeft(r, width)
}

// CutLast is CutFirst from the right, or the bottom.
func (u *UI) CutLast(r *quad.Rect, width, height float32) quad.Rect {
	if u.Narrow() {
		return CutBottom(r, height)
	}
	return CutRight(r, width)
}
