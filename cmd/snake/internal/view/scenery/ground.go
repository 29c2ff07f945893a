package scenery

import (
	"github.com/go-gl/mathgl/mgl32"

	"snake/cmd/snake/internal/view/art"
	"snake/cmd/snake/internal/view/camera"
	"snake/gfx/quad"
	"snake/sim"
)

// tilesInPeriod is after how many tiles the ground repeats.
const tilesInPeriod = 16

// cellsInTile is how many cells wide a tile of the ground is: one, unless the cells are very small.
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
	if look.Stripe != 0 {
		p.checks(group)
	}
	const overhang = 2 // how far a tile may reach over its neighbours
	for y := max(0, y0/group-overhang); y*group < min(v.Grid.H, y1+overhang*group) && look.Tiles != nil; y++ {
		for x := max(0, x0/group-overhang); x*group < min(v.Grid.W, x1+overhang*group); x++ {
			at := v.Origin.Add(quad.V(float32(x)+0.5, float32(y)+0.5).Mul(side))
			pick(look.Tiles, x%tilesInPeriod, y%tilesInPeriod, 0).Draw(p.Batch, art.Pose{At: at, Size: side})
		}
	}
}

// checks shades every other column and row of tiles, twice where they cross, so that the eye can follow either.
func (p *Painter) checks(group int) {
	v, shade := &p.View, p.Look.Stripe.Colour().Fade(0.4)
	side := v.Cell * float32(group)
	x0, y0, x1, y1 := v.Visible()
	for x := x0/group | 1; x*group < x1; x += 2 {
		p.Batch.Fill(quad.R(v.Origin.X+float32(x)*side, v.Area.Y, side, v.Area.H).Intersect(v.Area), shade)
	}
	for y := y0/group | 1; y*group < y1; y += 2 {
		p.Batch.Fill(quad.R(v.Area.X, v.Origin.Y+float32(y)*side, v.Area.W, side).Intersect(v.Area), shade)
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

// land paints the sky, the skyline, and the props wherever the board leaves room.
func (p *Painter) land(open bool) {
	window, area, look := p.Batch.Size, p.View.Area, p.Look
	if look.Tube {
		p.tube(window)
		return
	}
	sky := art.Floor(mgl32.Clamp(area.Y-14*p.Unit, 0, 130*p.Unit))
	if open {
		sky = area.Y
	}
	p.Batch.Fill(quad.R(0, 0, window.X, sky), look.Haze.Colour())
	if look.Sky != look.Haze {
		p.Batch.Soft(quad.R(-sky, -sky, window.X+2*sky, 1.5*sky), 0, sky, look.Sky.Colour())
	}
	size := max(8, min(sky, 90*p.Unit))
	for i := 0; float32(i-1)*size < window.X; i++ {
		at := quad.V((float32(i)+art.Scatter(i, 0, 4))*size*1.3, sky*(0.15+0.35*art.Scatter(i, 0, 5)))
		pick(look.Heavens, i, 0, 6).Draw(p.Batch, art.Pose{At: at, Size: size * 0.7, Mirrored: i%2 == 1})
	}
	for i := 0; float32(i-1)*size < window.X; i++ {
		at := quad.V((float32(i)+0.4*art.Scatter(i, 0, 7))*size*1.3, sky)
		pick(look.Skyline, i, 0, 8).Draw(p.Batch, art.Pose{At: at, Size: size, Mirrored: i%3 == 1})
	}
	if look.Skyline != nil && !open { // The land hides the foot of the skyline.
		p.Batch.Fill(quad.R(0, sky, window.X, min(window.Y-sky, 5*size)), look.Land.Colour())
	}
	p.props(sky, open)
}

// props paints the props in rows from the horizon down, so that the nearer hide the farther.
func (p *Painter) props(horizon float32, open bool) {
	window, size := p.Batch.Size, 78*p.Unit
	hidden := p.View.Area.Inset(size / 8)
	for row := 0; p.Look.Props != nil && horizon+float32(row-2)*size*0.6 < window.Y && (row == 0 || !open); row++ {
		for i := -1; float32(i-1)*size*0.8 < window.X; i++ {
			at := quad.V((float32(i)+float32(row%2)/2+0.5*art.Scatter(i, row, 9))*size*0.8, horizon+(float32(row)+0.25+0.4*art.Scatter(i, row, 10))*size*0.6)
			pose := art.Pose{At: at, Size: size * (0.75 + 0.35*art.Scatter(i, row, 11)), Mirrored: art.Scatter(i, row, 12) < 0.5}
			if row == 0 { // on the horizon, far away
				pose.At.Y, pose.Size = horizon+4*p.Unit, min(pose.Size*0.6, horizon*0.7)
			}
			if (open || row == 0 || !hidden.Contains(at) || !hidden.Contains(at.Sub(quad.V(0, size)))) && (row > 0 || i%3 != 1) {
				pick(p.Look.Props, i, row, 13).Draw(p.Batch, pose)
			}
		}
	}
}

// tube paints the glass and the case of an old monitor.
func (p *Painter) tube(window quad.Vec) {
	whole := quad.R(0, 0, window.X, window.Y)
	p.Batch.Fill(whole, p.Look.Sky.Colour())
	p.Batch.Box(whole.Inset(2*p.Unit), 26*p.Unit, p.Look.Land.Colour())
	p.Batch.Soft(p.View.Area.Inset(-4*p.Unit), 0, 24*p.Unit, p.Look.Wall.Top.Colour().Fade(0.25))
}

func (p *Painter) scanLines(r quad.Rect) {
	p.Batch.Soft(r.Inset(min(r.W, r.H)/5), min(r.W, r.H), min(r.W, r.H)/2, p.Look.Wall.Top.Colour().Fade(0.1))
	pitch := max(2, art.Floor(p.View.Cell/2))
	for y := r.Y; y < r.Y+r.H; y += pitch {
		p.Batch.Fill(quad.R(r.X, y, r.W, max(1, art.Floor(pitch/3))), p.Look.Fog.Colour().Fade(0.45))
	}
}
