// Package layout shares a window between the board and what stands round it,
// so that window size, scale and grid mean the same to the flags and the game.
package layout

import (
	"math"

	"snake/sim"
)

// Window is a size in pixels.
type Window struct{ W, H int }

// Limits of a window that is asked for; a player may drag it to any size.
const (
	DefaultWidth  = 800
	DefaultHeight = 600
	MinWidth      = 320
	MinHeight     = 240
	MaxSide       = 16384
)

// The margins round the board, in units.
const (
	margin = 16
	hud    = 72
)

// Unit is how many pixels one unit of the interface takes: one in the default
// window, and never so few that text cannot be read.
func (w Window) Unit() float32 {
	return max(0.6, min(float32(w.W)/DefaultWidth, float32(w.H)/DefaultHeight))
}

// Margins are the pixels kept free above the board, and on its other sides.
func (w Window) Margins() (top, side int) {
	unit := float64(w.Unit())
	return int(math.Round(hud * unit)), int(math.Round(margin * unit))
}

// Holds counts the cells that fit at a scale of so many pixels a cell.
func (w Window) Holds(scale int) sim.Size {
	top, side := w.Margins()
	return sim.Size{W: max(0, w.W-2*side) / scale, H: max(0, w.H-top-side) / scale}
}

// Fit is the greatest scale at which the window holds a grid; 0 if none does.
func (w Window) Fit(grid sim.Size) int {
	room := w.Holds(1)
	return min(room.W/grid.W, room.H/grid.H)
}

// Around is the smallest window that holds a grid at a scale.
func Around(grid sim.Size, scale int) Window {
	w := Window{MinWidth, MinHeight}
	// The margins grow with the window, but far more slowly, so this settles.
	for w.Fit(grid) < scale {
		top, side := w.Margins()
		w = Window{max(w.W, grid.W*scale+2*side), max(w.H, grid.H*scale+top+side)}
	}
	return w
}
