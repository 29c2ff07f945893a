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
