package sim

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
