package sim

import "fmt"

// Cell is a place on the board. The origin is top left.
type Cell struct{ X, Y int16 }

// Step returns the adjacent cell, which may lie off the board.
func (c Cell) Step(h Heading) Cell {
	d := h.Delta()
	return Cell{c.X + d.X, c.Y + d.Y}
}

// Distance counts straight moves to another cell, without wrapping.
func (c Cell) Distance(to Cell) int {
	return abs(int(c.X-to.X)) + abs(int(c.Y-to.Y))
}

func (c Cell) distanceSquared(to Cell) int {
	dx, dy := int(c.X-to.X), int(c.Y-to.Y)
	return dx*dx + dy*dy
}

func cellAt(x, y int) Cell { return Cell{int16(x), int16(y)} }

func abs(n int) int { return max(n, -n) }

// Size is a width and a height in cells.
type Size struct {
	W int `json:"w"`
	H int `json:"h"`
}

// Area counts the cells.
func (s Size) Area() int { return s.W * s.H }

// Contains reports whether c lies on a board of this size.
func (s Size) Contains(c Cell) bool {
	return uint(c.X) < uint(s.W) && uint(c.Y) < uint(s.H)
}

// Index numbers the cells in reading order.
func (s Size) Index(c Cell) int { return int(c.Y)*s.W + int(c.X) }

// Cell is the inverse of Index.
func (s Size) Cell(index int) Cell { return cellAt(index%s.W, index/s.W) }

func (s Size) String() string { return fmt.Sprintf("%dx%d", s.W, s.H) }

// mirror reflects c through the centre of the board.
func (s Size) mirror(c Cell) Cell { return cellAt(s.W-1-int(c.X), s.H-1-int(c.Y)) }

// Heading is one of eight directions, numbered clockwise.
type Heading uint8

// The even headings are the straight ones.
const (
	Right Heading = iota
	DownRight
	Down
	DownLeft
	Left
	UpLeft
	Up
	UpRight

	headings = 8
)

// Delta is the change of cell that one move makes.
func (h Heading) Delta() Cell {
	// Each digit is a coordinate plus one; a string is Go's only constant table.
	const xs, ys = "22100012", "12221000"
	return Cell{int16(xs[h%headings]) - '1', int16(ys[h%headings]) - '1'}
}

// Rotate turns clockwise by eighths of a circle, anticlockwise if negative.
func (h Heading) Rotate(eighths int) Heading { return Heading(int(h)+eighths) % headings }

// Opposite is the heading that points the other way.
func (h Heading) Opposite() Heading { return h.Rotate(headings / 2) }

func (h Heading) diagonal() bool { return h%2 == 1 }

func (h Heading) String() string {
	return [...]string{"right", "down-right", "down", "down-left", "left", "up-left", "up", "up-right"}[h%headings]
}
