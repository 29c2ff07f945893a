package scenery

import (
	"snake/cmd/snake/internal/view/art"
	"snake/cmd/snake/internal/view/world"
	"snake/gfx/quad"
	"snake/sim"
)

// layer is one pass over all the walls. Since each is whole before the next
// begins, walls that touch are one piece.
type layer struct {
	shift  quad.Vec // in cells, as is grow
	grow   float32
	colour quad.Colour
}

// On makes the painter build walls as a level does, and returns it. The level may be nil.
func (p *Painter) On(level *sim.Level) *Painter {
	p.Look = p.Look.For(level)
	return p
}

// Walls paints the walls in view, each of its own material.
// With rocks they are boulders, of which two that touch at a corner are joined.
func (p *Painter) Walls(isWall func(sim.Cell) bool, rocks bool) {
	parts, rest := p.Look.Parts, world.Part{Material: p.Look.Wall}
	if rocks {
		parts, rest.Material = nil, p.Look.Rock
	}
	for i := range len(parts) + 1 {
		part := &rest
		if i < len(parts) {
			part = &parts[i]
		}
		p.part(part, rocks, func(x, y int) bool {
			at := sim.Cell{X: int16(x), Y: int16(y)}
			return p.View.Grid.Contains(at) && isWall(at) && partOf(parts, x, y) == i
		})
	}
}

// partOf is the index of the first part that holds a cell, or else their count.
func partOf(parts []world.Part, x, y int) int {
	for i := range parts {
		if parts[i].Within.Contains(quad.V(float32(x), float32(y))) {
			return i
		}
	}
	return len(parts)
}

// part paints walls of one material: a shadow, an outline, a side and a lit top.
func (p *Painter) part(part *world.Part, rocks bool, wall func(x, y int) bool) {
	const smallestDetailed = 7
	v, m := &p.View, &part.Material
	if v.Cell < smallestDetailed || p.Look.Tube || p.Look.Theme.Dotted {
		p.flatWalls(wall, m, rocks)
		return
	}
	line, ground := max(0.055, 1/v.Cell), p.Look.Ground.Colour()
	layers, lift := [...]layer{
		{quad.V(0.12, 0.18), 0, ground.Mix(m.Edge.Colour(), 0.28)},
		{quad.V(0, 0), line - 0.02, m.Edge.Colour()}, {quad.V(0, -0.13), line - 0.04, m.Edge.Colour()},
		{quad.V(0, 0), -0.02, m.Side.Colour()},
		{quad.V(0, -0.13), -0.04, m.Top.Colour()},
	}, float32(0.13)
	if part.Sunken { // Its bank shows on the far side, and it casts no shadow.
		layers[0].shift, layers[2].shift, lift = quad.Vec{}, quad.Vec{}, 0
		layers[0].grow = 0.16
		layers[4] = layer{quad.V(0, 0.06), -0.08, m.Top.Colour()}
	}
	for _, l := range layers {
		if rocks {
			p.eachWall(wall, func(x, y int) { p.boulder(wall, x, y, l) })
		} else {
			p.wallLayer(wall, m, l)
		}
	}
	p.eachWall(wall, func(x, y int) {
		at := v.Cells(x, y, 1).Centre().Sub(quad.V(0, lift*v.Cell))
		pick(m.Details, x, y, 1).Draw(p.Batch, art.Pose{At: at, Size: v.Cell})
	})
}

func (p *Painter) eachWall(wall func(x, y int) bool, paint func(x, y int)) {
	x0, y0, x1, y1 := p.View.Visible()
	for y := max(0, y0-1); y <= y1; y++ {
		for x := max(0, x0-1); x <= x1; x++ {
			if wall(x, y) {
				paint(x, y)
			}
		}
	}
}

// eachRun gives the rows of neighbouring walls, so that a long one is one quad.
func (p *Painter) eachRun(wall func(x, y int) bool, paint func(run quad.Rect)) {
	x0, y0, x1, y1 := p.View.Visible()
	for y := max(0, y0-1); y <= y1; y++ {
		for x := max(0, x0-1); x <= x1; x++ {
			first := x
			for x <= x1 && wall(x, y) {
				x++
			}
			if x > first {
				paint(p.View.Cells(first, y, x-first))
			}
		}
	}
}

func (p *Painter) flatWalls(wall func(x, y int) bool, m *world.Material, rocks bool) {
	p.eachRun(wall, func(run quad.Rect) { p.Batch.Box(run, 0, m.Top.Colour()) })
	if rocks {
		p.eachWall(wall, func(x, y int) { p.boulder(wall, x, y, layer{grow: -0.1, colour: m.Top.Colour()}) })
	} else if p.Look.Theme.Dotted && p.View.Cell >= 12 { // in one ink, a wall needs a pattern to differ from a snake
		p.eachWall(wall, func(x, y int) { p.Batch.Fill(p.View.Cells(x, y, 1).Inset(p.View.Cell/4), p.Look.Theme.FloorMark) })
	}
}

func (p *Painter) wallLayer(wall func(x, y int) bool, m *world.Material, l layer) {
	cell := p.View.Cell
	shift, grow := l.shift.Mul(cell), (l.grow-m.Lumps/4)*cell
	p.eachRun(wall, func(run quad.Rect) { p.Batch.Box(run.Shift(shift).Inset(-grow), m.Round*cell+max(0, grow), l.colour) })
	p.eachRun(func(x, y int) bool { return wall(x, y) && wall(x, y+1) }, func(run quad.Rect) {
		p.Batch.Box(quad.R(run.X-grow, run.Y+cell*0.4, run.W+2*grow, cell*1.2).Shift(shift), 0, l.colour)
	})
	if m.Lumps == 0 {
		return
	}
	p.eachWall(wall, func(x, y int) {
		for side := sim.Right; side <= sim.Up; side += 2 {
			if d := side.Delta(); !wall(x+int(d.X), y+int(d.Y)) {
				out := art.Direction(side)
				for i, along := range [...]float32{-0.25, 0.25} {
					radius := m.Lumps * (0.9 + 0.3*art.Scatter(x, y, int(side)+i))
					at := p.View.Cells(x, y, 1).Centre().Add(out.Mul(0.54 - m.Lumps).Add(out.Side().Mul(along)).Mul(cell))
					p.Batch.Disc(at.Add(shift), (radius+l.grow)*cell, l.colour)
				}
			}
		}
	})
}

func (p *Painter) boulder(wall func(x, y int) bool, x, y int, l layer) {
	cell := p.View.Cell
	at := p.View.Cells(x, y, 1).Centre().Add(l.shift.Mul(cell))
	half := quad.V(0.56+0.1*art.Scatter(x, y, 2)+l.grow, 0.52+l.grow).Mul(cell)
	p.Batch.Turned(at, art.Spoke(art.Scatter(x, y, 3)), half, (0.3+max(0, l.grow))*cell, l.colour)
	for _, dx := range [...]int{-1, 1} {
		if wall(x+dx, y+1) { // nothing slips between these
			p.Batch.Line(at, at.Add(quad.V(float32(dx), 1).Mul(cell)), (0.4+l.grow)*cell, l.colour)
		}
	}
}
