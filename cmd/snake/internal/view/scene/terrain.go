package scene

import (
	"strconv"

	"snake/cmd/snake/internal/view/theme"
	"snake/gfx/quad"
	"snake/sim"
)

// floor marks the cells, in groups where they are too small to mark singly.
func (p *Painter) floor() {
	v := &p.view
	if p.Theme.Floor == theme.Plain {
		return
	}
	group := 1
	for v.Cell*float32(group) < max(9, v.Area.W/48) {
		group *= 2
	}
	side := v.Cell * float32(group)
	shown := v.board().Intersect(v.Area)
	x0, y0, x1, y1 := v.visible()
	for y := y0 / group; y*group < y1; y++ {
		for x := x0 / group; x*group < x1; x++ {
			corner := v.At(quad.V(float32(x*group), float32(y*group)))
			square := quad.R(corner.X, corner.Y, side, side)
			if p.Theme.Floor == theme.Dotted {
				dot := max(2, floor(side/10))
				square = quad.Around(square.Centre().Round(), dot, dot)
			} else if (x+y)%2 == 0 {
				continue
			}
			p.Batch.Fill(square.Intersect(shown), p.Theme.FloorMark)
		}
	}
}

// walls paints a shaded side and then a lit top, so that they stand up.
func (p *Painter) walls(isWall func(sim.Cell) bool, diagonals bool) {
	lift := floor(p.view.Cell*0.07 + 0.5)
	if lift > 0 {
		p.wallLayer(isWall, diagonals, lift, p.Theme.WallShade)
	}
	p.wallLayer(isWall, diagonals, -lift, p.Theme.Wall)
}

func (p *Painter) wallLayer(isWall func(sim.Cell) bool, diagonals bool, drop float32, c quad.Colour) {
	v := &p.view
	wall := func(x, y int) bool {
		at := sim.Cell{X: int16(x), Y: int16(y)}
		return v.Grid.Contains(at) && isWall(at)
	}
	shift, radius := quad.V(0, drop), v.Cell*0.026*p.Theme.Roundness
	x0, y0, x1, y1 := v.visible()
	for y := y0; y < y1; y++ {
		for x := max(0, x0-1); x < x1; x++ {
			if !wall(x, y) {
				continue
			}
			first := x
			for x < x1 && wall(x+1, y) {
				x++
			}
			run := v.cells(first, y, x-first+1).Shift(shift)
			if radius < 1 {
				p.Batch.Box(run, 0, c)
			} else {
				p.Batch.Box(run, radius, c)
				p.joinWall(wall, first, y, shift, c)
				if x > first {
					p.joinWall(wall, x, y, shift, c)
				}
			}
			if diagonals {
				p.braceWall(wall, first, y, -1, shift, c)
				p.braceWall(wall, x, y, 1, shift, c)
			}
		}
	}
}

// joinWall squares the corners at the end of a run where another wall meets it.
func (p *Painter) joinWall(wall func(x, y int) bool, x, y int, shift quad.Vec, c quad.Colour) {
	square := p.view.cells(x, y, 1).Shift(shift)
	above, below := wall(x, y-1), wall(x, y+1)
	if above != below {
		square.H /= 2
	}
	if below && !above {
		square.Y += square.H
	}
	if above || below {
		p.Batch.Fill(square, c)
	}
}

// braceWall shows that nothing slips between walls that touch at a corner.
func (p *Painter) braceWall(wall func(x, y int) bool, x, y, dx int, shift quad.Vec, c quad.Colour) {
	if wall(x+dx, y+1) && !wall(x, y+1) {
		from, to := p.view.cells(x, y, 1).Centre(), p.view.cells(x+dx, y+1, 1).Centre()
		p.Batch.Line(from.Add(shift), to.Add(shift), p.view.Cell*0.42, c)
	}
}

func (p *Painter) portals(pairs []sim.Portal) {
	for i, pair := range pairs {
		label, colour := strconv.Itoa(i+1), p.Theme.Portals[i%len(p.Theme.Portals)]
		p.portal(pair.A, label, colour)
		p.portal(pair.B, label, colour)
	}
}

// portal is a hole with the number and the colour of its pair.
func (p *Painter) portal(c sim.Cell, label string, colour quad.Colour) {
	at, size := p.view.Square(c).Centre(), max(p.view.Cell, min(2*p.view.Cell, 12))
	if !p.view.shows(at) {
		return
	}
	p.Batch.Disc(at, size*0.58, colour)
	if size >= 16 {
		p.Batch.Ring(at, size*0.5, size*0.06, p.Theme.On(colour).Fade(0.8))
	}
	if size >= 10 {
		p.Batch.Centred(label, at, quad.Font{Size: max(9, size*0.62), Bold: true}, p.Theme.On(colour))
	}
}

// surround covers all that lies outside the area, which is what lets a snake
// pass cleanly through an edge, and then shows what kind of edge it is.
func (p *Painter) surround(edges sim.Edges) {
	v, window := &p.view, p.Batch.Size
	for _, strip := range frame(quad.R(0, 0, window.X, window.Y), v.Area) {
		p.Batch.Fill(strip, p.Theme.Surround)
	}
	width := max(3, floor(p.Unit*8))
	limit, board := v.Area.Inset(-width), v.board().Snap()
	if edges == sim.Wrap {
		p.dashes(board.Intersect(v.Area), width)
		return
	}
	for _, strip := range frame(board.Inset(-width), board) {
		p.Batch.Fill(strip.Intersect(limit), p.Theme.Wall)
	}
	for _, strip := range frame(board.Inset(-max(1, floor(width/3))), board) {
		p.Batch.Fill(strip.Intersect(limit), p.Theme.WallShade)
	}
}

// frame is what is left of a rectangle when another is cut from its middle.
func frame(outer, inner quad.Rect) [4]quad.Rect {
	end, innerEnd := outer.Max(), inner.Max()
	return [4]quad.Rect{
		quad.R(outer.X, outer.Y, outer.W, inner.Y-outer.Y),
		quad.R(outer.X, innerEnd.Y, outer.W, end.Y-innerEnd.Y),
		quad.R(outer.X, inner.Y, inner.X-outer.X, inner.H),
		quad.R(innerEnd.X, inner.Y, end.X-innerEnd.X, inner.H),
	}
}

// dashes draw a wrapping edge as an open line.
func (p *Painter) dashes(r quad.Rect, width float32) {
	colour, thick := p.Theme.Surround.Mix(p.Theme.OnSurround, 0.45), max(1, floor(width/4))
	dash := func(from, to, out quad.Vec) {
		count := max(1, int(to.Sub(from).Len()/(4*width)))
		for i := range count {
			middle := from.Toward(to, (float32(i)+0.5)/float32(count)).Add(out.Mul(width * 0.6))
			p.Batch.Fill(quad.Around(middle, max(thick, 2*width*abs(out.Y)), max(thick, 2*width*abs(out.X))), colour)
		}
	}
	topRight, bottomLeft := quad.V(r.X+r.W, r.Y), quad.V(r.X, r.Y+r.H)
	if !p.view.loopsY {
		dash(r.Min(), topRight, quad.V(0, -1))
		dash(bottomLeft, r.Max(), quad.V(0, 1))
	}
	if !p.view.loopsX {
		dash(r.Min(), bottomLeft, quad.V(-1, 0))
		dash(topRight, r.Max(), quad.V(1, 0))
	}
}
