// Package layout shares a window between the board and what stands round it,
// so that window size, scale and grid mean the same to the flags and the game.
package layout

import (
	"math"

	"snake/cmd/snake/internal/display"
	"snake/sim"
)

// The margins round the board, in units.
const (
	margin = 16
	hud    = 72
)

// Unit is how many pixels one unit of the interface takes: one in the default
// window, and never so few that text cannot be read.
func Unit(w display.Size) float32 {
	return max(0.6, min(float32(w.W)/display.DefaultWidth, float32(w.H)/display.DefaultHeight))
}

// Margins are the pixels kept free above the board, and on its other sides.
func Margins(w display.Size) (top, side int) {
	unit := float64(Unit(w))
	return int(math.Round(hud * unit)), int(math.Round(margin * unit))
}

// Holds counts the cells that fit in a window at a scale of so many pixels a cell.
func Holds(w display.Size, scale int) sim.Size {
	top, side := Margins(w)
	return sim.Size{W: max(0, w.W-2*side) / scale, H: max(0, w.H-top-side) / scale}
}

// Fit is the greatest scale at which a window holds a grid; 0 if none does.
func Fit(w display.Size, grid sim.Size) int {
	room := Holds(w, 1)
	return min(room.W/grid.W, room.H/grid.H)
}

// Around is the smallest window that holds a grid at a scale.
func Around(grid sim.Size, scale int) display.Size {
	w := display.Size{W: display.MinWidth, H: display.MinHeight}
	// The margins grow with the window, but far more slowly, so this settles.
	for Fit(w, grid) < scale {
		top, side := Margins(w)
		w = display.Size{W: max(w.W, grid.W*scale+2*side), H: max(w.H, grid.H*scale+top+side)}
	}
	return w
}
