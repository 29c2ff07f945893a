package daily

import (
	"snake/cmd/snake/internal/display"
	"snake/sim"
)

// style is a family of boards. It draws the top left quarter, which is
// mirrored into the others. None draws on the middle rows, where the snake starts.
type style struct {
	name  string
	world display.World
	draw  func(*dice, *quarter)
}

func styles() []style {
	return []style{
		{"Meadow", display.GardenWorld, func(*dice, *quarter) {}},
		{"Orchard", display.Wilds, orchard},
		{"Courtyard", display.Castle, courtyard},
		{"Terraces", display.Dunes, terraces},
		{"Colonnade", display.Forge, colonnade},
		{"Crossroads", display.Stars, crossroads},
		{"Islands", display.Reef, islands},
		{"Stairs", display.Frost, stairs},
	}
}

func (s style) build(d *dice, size sim.Size) *sim.Level {
	q := quarter{w: (size.W + 1) / 2, h: (size.H + 1) / 2, walls: map[[2]int]bool{}}
	s.draw(d, &q)
	start := sim.Start{Cell: sim.Cell{X: 3, Y: int16(size.H / 2)}, Heading: sim.Right}
	level := &sim.Level{Size: size, Starts: []sim.Start{start}}
	for i := range size.Area() {
		x, y := i%size.W, i/size.W
		if q.walls[[2]int{min(x, size.W-1-x), min(y, size.H-1-y)}] {
			level.Walls = append(level.Walls, size.Cell(i))
		}
	}
	return level
}

type quarter struct {
	w, h  int
	walls map[[2]int]bool
}

func (q *quarter) block(x, y, w, h int) {
	for i := range w * h {
		q.walls[[2]int{x + i%w, y + i/w}] = true
	}
}

func orchard(d *dice, q *quarter) {
	side := d.between(1, 2)
	gap := d.between(3, 4)
	for y := q.h - 2 - side; y >= 2; y -= side + 2 {
		for x := q.w - 2 - side; x >= 2; x -= side + gap {
			q.block(x, y, side, side)
		}
	}
}

func courtyard(d *dice, q *quarter) {
	x, y := d.between(3, 5), d.between(2, 3)
	q.block(x, y, q.w-x-d.between(2, 3), 1)
	q.block(x, y, 1, q.h-y-2)
}

func terraces(d *dice, q *quarter) {
	outer, inner := d.between(2, 4), d.between(5, 8)
	q.block(outer, 2, q.w-outer-2, 1)
	q.block(inner, q.h-3, q.w-inner, 1)
}

func colonnade(d *dice, q *quarter) {
	top, gap := d.between(2, 3), d.between(4, 5)
	for x := q.w - 3; x >= 2; x -= gap {
		q.block(x, top, 1, q.h-top-2)
	}
}

func crossroads(d *dice, q *quarter) {
	x, y := q.w-d.between(3, 4), q.h-3
	across := d.between(3, x-2)
	q.block(x-across, y, across+1, 1)
	q.block(x, 2, 1, y-1)
}

func islands(d *dice, q *quarter) {
	w, h := d.between(4, 6), d.between(3, q.h-4)
	x := d.between(2, q.w-w-2)
	q.block(x+1, 2, w-2, h)
	q.block(x, 3, w, h-2)
}

func stairs(d *dice, q *quarter) {
	tread, x := d.between(1, 2), d.between(2, 3)
	if tread == 1 {
		x += 2
	}
	for y := q.h - 3; y >= 2 && x+tread < q.w-2; y-- {
		q.block(x, y, tread+1, 1)
		x += tread
	}
}
