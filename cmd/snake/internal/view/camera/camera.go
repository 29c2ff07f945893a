// Package camera says where a board is in the window, and how large.
package camera

import (
	"github.com/go-gl/mathgl/mgl32"

	"snake/cmd/snake/internal/view/art"
	"snake/gfx/quad"
	"snake/sim"
)

// View maps the board, measured in cells, to pixels.
type View struct {
	Area   quad.Rect // the part of the window that shows the board
	Origin quad.Vec  // the board's top left corner
	Cell   float32
	Grid   sim.Size

	LoopsX, LoopsY bool // a wrapping board repeats as it scrolls
}

// Fit shows the whole board in the middle of a room, with cells of whole
// pixels where it can.
func Fit(room quad.Rect, grid sim.Size) View {
	cell := max(0, min(room.W/float32(grid.W), room.H/float32(grid.H)))
	if cell >= 2 {
		cell = art.Floor(cell)
	}
	return Scaled(room, grid, cell)
}

// Scaled shows the board in the middle of a room, with cells of a given size.
func Scaled(room quad.Rect, grid sim.Size, cell float32) View {
	v := View{Cell: max(cell, 1e-3), Grid: grid}
	v.Origin = quad.Around(room.Centre(), cell*float32(grid.W), cell*float32(grid.H)).Min().Round()
	v.Area = v.Board().Intersect(room).Snap()
	return v
}

// Following scrolls a board that is larger than its area, to keep a point as
// near the middle as the edges allow.
func (v View) Following(point quad.Vec, edges sim.Edges) View {
	board, centred := v.Board(), v.Area.Centre().Sub(point.Mul(v.Cell))
	scroll := func(origin *float32, centred, start, shown, whole float32) (loops bool) {
		if whole <= shown+1 {
			return false
		}
		*origin = art.Floor(centred)
		if edges == sim.Walls {
			*origin = mgl32.Clamp(*origin, start+shown-whole, start)
		}
		return edges == sim.Wrap
	}
	v.LoopsX = scroll(&v.Origin.X, centred.X, v.Area.X, v.Area.W, board.W)
	v.LoopsY = scroll(&v.Origin.Y, centred.Y, v.Area.Y, v.Area.H, board.H)
	return v
}

// Partial reports whether some of the board is out of sight.
func (v *View) Partial() bool {
	board := v.Board()
	return board.W > v.Area.W+1 || board.H > v.Area.H+1
}

// At is the pixel of a point on the board.
func (v *View) At(point quad.Vec) quad.Vec { return v.Origin.Add(point.Mul(v.Cell)) }

// CellAt is the cell under a pixel.
func (v *View) CellAt(pixel quad.Vec) (sim.Cell, bool) {
	point := pixel.Sub(v.Origin).Mul(1 / v.Cell)
	c := sim.Cell{X: int16(art.Floor(point.X)), Y: int16(art.Floor(point.Y))}
	return c, v.Area.Contains(pixel) && v.Grid.Contains(c)
}

// Square is the pixels of a cell.
func (v *View) Square(c sim.Cell) quad.Rect { return v.Cells(int(c.X), int(c.Y), 1) }

// Cells is the pixels of a run of cells in a row.
func (v *View) Cells(x, y, count int) quad.Rect {
	corner := v.At(quad.V(float32(x), float32(y)))
	return quad.R(corner.X, corner.Y, v.Cell*float32(count), v.Cell)
}

// Board is the pixels of the whole board, seen or not.
func (v *View) Board() quad.Rect {
	return quad.R(v.Origin.X, v.Origin.Y, v.Cell*float32(v.Grid.W), v.Cell*float32(v.Grid.H))
}

// Shows reports whether a thing at a pixel could reach into the area.
func (v *View) Shows(pixel quad.Vec) bool { return v.Area.Inset(-2 * v.Cell).Contains(pixel) }

// ShowsBetween is Shows for anything in the box that two pixels span.
func (v *View) ShowsBetween(a, b quad.Vec) bool {
	limit := v.Area.Inset(-2 * v.Cell)
	return max(a.X, b.X) >= limit.X && min(a.X, b.X) <= limit.X+limit.W && max(a.Y, b.Y) >= limit.Y && min(a.Y, b.Y) <= limit.Y+limit.H
}

// Visible returns the columns and rows in the area, from the first to past the last.
func (v *View) Visible() (x0, y0, x1, y1 int) {
	from, to := v.Area.Min().Sub(v.Origin).Mul(1/v.Cell), v.Area.Max().Sub(v.Origin).Mul(1/v.Cell)
	return max(0, int(from.X)), max(0, int(from.Y)), min(v.Grid.W, int(to.X)+1), min(v.Grid.H, int(to.Y)+1)
}

// Copies lists the places where the board appears: one, unless it loops.
func (v *View) Copies() (views [4]View, count int) {
	board := v.Board()
	other := func(loops bool, start, size, areaStart, areaSize float32) float32 {
		switch {
		case loops && start > areaStart:
			return -size
		case loops && start+size < areaStart+areaSize:
			return size
		}
		return 0
	}
	dx := other(v.LoopsX, board.X, board.W, v.Area.X, v.Area.W)
	dy := other(v.LoopsY, board.Y, board.H, v.Area.Y, v.Area.H)
	for i, shift := range [...]quad.Vec{{}, {X: dx}, {Y: dy}, {X: dx, Y: dy}} {
		if (i&1 == 0 || dx != 0) && (i&2 == 0 || dy != 0) {
			views[count] = *v
			views[count].Origin = v.Origin.Add(shift)
			count++
		}
	}
	return views, count
}

// dots is how many whole-pixel dots best fill the side of a cell, in a theme that is drawn in dots.
func dots(cell float32) (count float32) {
	const smallest = 3 // pixels, of which one is the gap
	if cell < 3*smallest {
		return 1
	}
	for n := float32(3); n <= 8 && cell/n >= smallest; n++ {
		if count == 0 || n*art.Floor(cell/n) >= count*art.Floor(cell/count)-1 {
			count = n
		}
	}
	return count
}

// Grain is the size of a dot in such a theme, or 0 if the cells are too small for dots.
func (v *View) Grain() float32 {
	if v.Cell < 3 {
		return 0
	}
	return v.Cell / dots(v.Cell)
}

// OnGrain is the largest cell, up to a size, whose dots are whole pixels.
func OnGrain(cell float32) float32 {
	if cell < 3 {
		return cell
	}
	return dots(cell) * art.Floor(cell/dots(cell))
}
