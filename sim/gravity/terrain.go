package gravity

import "snake/sim"

// spot numbers the cells of a map that has a border round it, so that a step is one addition and needs no test.
type spot = int16

// tile is what never moves in a cell.
type tile uint8

const (
	air tile = iota
	rock
	spike
	edge
	water     // the border under the map
	firstFood // and one more for each further food
)

// terrain is a level in the terms of the rules. Games share it, and never change it.
type terrain struct {
	level   *Level
	stride  spot
	tiles   []tile
	exit    spot
	portals []spot
	shapes  [][]spot // of the blocks, where they begin
}

func newTerrain(l *Level) *terrain {
	t := &terrain{level: l, stride: spot(l.Size.W + 2), tiles: make([]tile, (l.Size.W+2)*(l.Size.H+2))}
	for at := range spot(len(t.tiles)) {
		switch c := t.cellOf(at); {
		case int(c.Y) == l.Size.H:
			t.tiles[at] = water
		case !l.Size.Contains(c):
			t.tiles[at] = edge
		}
	}
	for _, at := range t.spotsOf(l.Rocks) {
		t.tiles[at] = rock
	}
	for _, at := range t.spotsOf(l.Spikes) {
		t.tiles[at] = spike
	}
	for i, at := range t.spotsOf(l.Food) {
		t.tiles[at] = firstFood + tile(i)
	}
	for _, block := range l.Blocks {
		t.shapes = append(t.shapes, t.spotsOf(block))
	}
	t.exit, t.portals = t.spotOf(l.Exit), t.spotsOf(l.Portals)
	return t
}

func (t *terrain) spotOf(c sim.Cell) spot  { return (c.Y+1)*t.stride + c.X + 1 }
func (t *terrain) cellOf(at spot) sim.Cell { return sim.Cell{X: at%t.stride - 1, Y: at/t.stride - 1} }

func (t *terrain) spotsOf(cells []sim.Cell) (spots []spot) {
	for _, c := range cells {
		spots = append(spots, t.spotOf(c))
	}
	return spots
}

// stepOf is 0 for a turn that names no direction.
func (t *terrain) stepOf(turn sim.Turn) spot {
	switch turn {
	case sim.TurnUp:
		return -t.stride
	case sim.TurnDown:
		return t.stride
	case sim.TurnLeft:
		return -1
	case sim.TurnRight:
		return 1
	}
	return 0
}
