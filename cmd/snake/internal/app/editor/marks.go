package editor

import (
	"snake/cmd/snake/internal/view/art"
	"snake/cmd/snake/internal/view/camera"
	"snake/cmd/snake/internal/view/scene"
	"snake/gfx/quad"
	"snake/sim"
)

// overlay draws over the level, as it was last shown.
type overlay struct {
	*scene.Painter
	view *camera.View
}

// flag marks a cell that has a problem.
func (p overlay) flag(c sim.Cell) {
	square := p.view.Square(c)
	radius := art.Floor(max(6, square.W*0.3))
	if p.view.Area.Contains(square.Centre()) {
		at := quad.V(square.X+square.W, square.Y)
		p.Batch.Disc(at, radius+1, p.Theme.Pupil)
		p.Batch.Disc(at, radius, p.Theme.Gold)
		p.Batch.Centred("!", at, quad.Font{Size: radius * 1.6, Bold: true}, p.Theme.On(p.Theme.Gold))
	}
}

// cursor frames the cells from one corner to the other.
func (p overlay) cursor(from, to sim.Cell) {
	first, last, line := p.view.Square(from).Min(), p.view.Square(to).Max(), max(1, art.Floor(2*p.Unit))
	if r := quad.R(first.X, first.Y, last.X-first.X, last.Y-first.Y).Intersect(p.view.Area); r.W > 0 && r.H > 0 {
		p.Batch.Outline(r.Inset(-2*line), 3*line, 2*line, p.Theme.Pupil)
		p.Batch.Outline(r.Inset(-line), 2*line, line, p.Theme.Eye)
	}
}

// shade darkens a cell that is about to be painted.
func (p overlay) shade(c sim.Cell) {
	p.Batch.Fill(p.view.Square(c).Intersect(p.view.Area), p.Theme.Ink.Fade(0.45))
}

// axes shows the lines that the level is mirrored in.
func (p overlay) axes(across, down bool) {
	middle, area, ink := p.view.Board().Centre(), p.view.Area, p.Theme.Ink.Fade(0.5)
	if across {
		p.Batch.Fill(quad.R(middle.X-1, area.Y, 2, area.H).Intersect(area), ink)
	}
	if down {
		p.Batch.Fill(quad.R(area.X, middle.Y-1, area.W, 2).Intersect(area), ink)
	}
}

// grid rules the cells, if they are large enough to count.
func (p overlay) grid() {
	const leastCell = 8
	v, ink := p.view, p.Theme.Ink.Fade(0.16)
	if v.Cell < leastCell {
		return
	}
	x0, y0, x1, y1 := v.Visible()
	for x := x0; x <= x1; x++ {
		p.Batch.Fill(quad.R(v.Cells(x, 0, 1).X, v.Area.Y, 1, v.Area.H).Intersect(v.Area.Inset(-1)), ink)
	}
	for y := y0; y <= y1; y++ {
		p.Batch.Fill(quad.R(v.Area.X, v.Cells(0, y, 1).Y, v.Area.W, 1).Intersect(v.Area.Inset(-1)), ink)
	}
}
