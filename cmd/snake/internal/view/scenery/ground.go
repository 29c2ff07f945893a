package scenery

import (
	"snake/cmd/snake/internal/view/art"
	"snake/cmd/snake/internal/view/camera"
	"snake/gfx/quad"
	"snake/sim"
)

// tilesInPeriod is after how many tiles the ground repeats.
const tilesInPeriod = 16

// cellsInTile is one, unless the cells are too small to mark singly.
func cellsInTile(v *camera.View) int {
	const smallestTile = 13
	group := 1
	for v.Cell*float32(group) < smallestTile {
		group *= 2
	}
	return group
}

func groundPeriod(v *camera.View) float32 { return v.Cell * float32(cellsInTile(v)*tilesInPeriod) }

// Ground marks the cells, on a field that is there already.
func (p *Painter) Ground() {
	v, look := &p.View, p.Look
	if look.Tube {
		p.scanLines(v.Area)
	} else if look.Theme.Dotted && v.Grain() > 0 {
		p.Batch.Fill(v.Area, look.Theme.FloorMark) // the dots that are off
	}
	group := cellsInTile(v)
	side := v.Cell * float32(group)
	x0, y0, x1, y1 := v.Visible()
	for x := x0 / group; x*group < x1 && look.Stripe != 0; x++ {
		if x%2 == 1 {
			p.Batch.Fill(quad.R(v.Origin.X+float32(x)*side, v.Area.Y, side, v.Area.H).Intersect(v.Area), look.Stripe.Colour())
		}
	}
	const overhang = 2 // how far a tile may reach over its neighbours
	for y := max(0, y0/group-overhang); y*group < min(v.Grid.H, y1+overhang*group) && look.Tiles != nil; y++ {
		for x := max(0, x0/group-overhang); x*group < min(v.Grid.W, x1+overhang*group); x++ {
			at := v.Origin.Add(quad.V(float32(x)+0.5, float32(y)+0.5).Mul(side))
			pick(look.Tiles, x%tilesInPeriod, y%tilesInPeriod, 0).Draw(p.Batch, art.Pose{At: at, Size: side})
		}
	}
}

// Holes paints the pits of some portals, each pair with a rim of its own colour.
func (p *Painter) Holes(pairs []sim.Portal) {
	for i, pair := range pairs {
		rim := p.Look.Theme.Portals[i%len(p.Look.Theme.Portals)]
		p.Hole(p.View.Square(pair.A).Centre(), p.HoleSize(), rim)
		p.Hole(p.View.Square(pair.B).Centre(), p.HoleSize(), rim)
	}
}

// HoleSize is a cell, or more where cells are small.
func (p *Painter) HoleSize() float32 { return max(p.View.Cell, min(2*p.View.Cell, 12)) }

// Hole paints a pit, seen from a little in front so that its far side shows.
func (p *Painter) Hole(at quad.Vec, size float32, rim quad.Colour) {
	dark := p.Look.Theme.Pupil
	if p.Look.Theme.Dotted { // a number cannot be read on dark dots
		p.Batch.Ring(at, 0.7*size, 0.2*size, dark)
		return
	}
	p.Batch.Soft(quad.Around(at, 1.4*size, 1.4*size), size, 0.6*size, rim.Fade(0.45))
	p.Batch.Disc(at, 0.66*size, dark)
	p.Batch.Disc(at, 0.6*size, rim)
	for depth, radius := range [...]float32{0.52, 0.45, 0.37} {
		p.Batch.Disc(at.Add(quad.V(0, (0.52-radius)*size)), radius*size, rim.Mix(dark, [...]float32{0.55, 0.8, 1}[depth]))
	}
}
