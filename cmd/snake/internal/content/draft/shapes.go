package draft

import (
	"iter"
	"math"
	"slices"

	"snake/sim"
)

// Line gives the cells from one to another, with no gap.
func Line(from, to sim.Cell) iter.Seq[sim.Cell] {
	return func(yield func(sim.Cell) bool) {
		dx, dy := float64(to.X-from.X), float64(to.Y-from.Y)
		steps := max(dx, -dx, dy, -dy, 1)
		for i := 0.0; i <= steps; i++ {
			if !yield(sim.Cell{X: from.X + int16(math.Round(dx*i/steps)), Y: from.Y + int16(math.Round(dy*i/steps))}) {
				return
			}
		}
	}
}

// Rectangle gives the outline that two corners span.
func Rectangle(from, to sim.Cell) iter.Seq[sim.Cell] {
	return func(yield func(sim.Cell) bool) {
		a := Between(from, to)
		for y := a.Min.Y; y <= a.Max.Y; y++ {
			stride := max(1, a.Max.X-a.Min.X)
			if y == a.Min.Y || y == a.Max.Y {
				stride = 1
			}
			for x := a.Min.X; x <= a.Max.X; x += stride {
				if !yield(sim.Cell{X: x, Y: y}) {
					return
				}
			}
		}
	}
}

// Region gives the cells that are like one, and joined to it.
func (d *Draft) Region(from sim.Cell) iter.Seq[sim.Cell] {
	size, like := d.board.Size, d.board.At(from)
	seen, cells := make([]bool, size.Area()), []sim.Cell{from}
	seen[size.Index(from)] = true
	for i := 0; i < len(cells); i++ {
		for h := sim.Right; h <= sim.Up; h += 2 {
			if c := cells[i].Step(h); size.Contains(c) && !seen[size.Index(c)] && d.board.At(c) == like {
				seen[size.Index(c)], cells = true, append(cells, c)
			}
		}
	}
	return slices.Values(cells)
}
