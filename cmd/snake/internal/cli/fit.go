package cli

import (
	"cmp"
	"fmt"
	"strings"

	"snake/cmd/snake/internal/display"
	"snake/cmd/snake/internal/game/launch"
	"snake/cmd/snake/internal/view/layout"
	"snake/sim"
)

// fit works out the window from the scale and the grid, or a zero grid from
// the window and the scale. It returns the grid.
func fit(l *launch.Launch, grid sim.Size) (sim.Size, error) {
	asked := l.Window
	if asked != (display.Size{}) || l.Scale > 0 {
		l.Window = display.Size{W: cmp.Or(asked.W, display.DefaultWidth), H: cmp.Or(asked.H, display.DefaultHeight)}
	}
	switch {
	case l.Scale == 0:
		return grid, nil
	case grid == sim.Size{}:
		if grid, ok := gridIn(l.Window, l.Scale); ok {
			return grid, nil
		}
		return grid, misuse("--scale must be from 1 to %d, for a window of %dx%d to hold %dx%[4]d cells",
			layout.Fit(l.Window, sim.Size{W: sim.MinSide, H: sim.MinSide}), l.Window.W, l.Window.H, sim.MinSide)
	}
	l.Window = windowAround(grid, l.Scale, asked)
	if layout.Fit(l.Window, grid) < l.Scale {
		return grid, misfit(l, grid, asked)
	}
	return grid, nil
}

// gridIn is the greatest grid that a window holds, if that is enough for a game.
func gridIn(w display.Size, scale int) (sim.Size, bool) {
	held := layout.Holds(w, scale)
	return sim.Size{W: min(held.W, sim.MaxSide), H: min(held.H, sim.MaxSide)}, min(held.W, held.H) >= sim.MinSide
}

// windowAround keeps the sides that were asked for, and makes the others as
// long as the grid needs, as far as they can be.
func windowAround(grid sim.Size, scale int, asked display.Size) display.Size {
	least := layout.Around(grid, scale)
	w := display.Size{W: cmp.Or(asked.W, min(least.W, display.MaxSide)), H: cmp.Or(asked.H, min(least.H, display.MaxSide))}
	// A long side widens the margins, for which the other side must make up.
	for asked.W == 0 && layout.Holds(w, scale).W < grid.W && w.W < display.MaxSide {
		w.W++
	}
	for asked.H == 0 && layout.Holds(w, scale).H < grid.H && w.H < display.MaxSide {
		w.H++
	}
	return w
}

// misfit is the error for a grid that does not fit. It suggests another scale, grid or window that would.
func misfit(l *launch.Launch, grid sim.Size, asked display.Size) error {
	room, where := l.Window, fmt.Sprintf("a window of %dx%d", l.Window.W, l.Window.H)
	if asked == (display.Size{}) {
		room, where = display.Size{W: display.MaxSide, H: display.MaxSide}, "any window"
	}
	var remedies []string
	if scale := layout.Fit(room, grid); scale > 0 {
		remedies = append(remedies, fmt.Sprint("--scale ", scale))
	}
	if held, ok := gridIn(room, l.Scale); ok && l.Choice.Grid == grid && l.Level == nil {
		remedies = append(remedies, fmt.Sprint("--grid ", held))
	}
	if w := layout.Around(grid, l.Scale); max(w.W, w.H) <= display.MaxSide {
		remedies = append(remedies, fmt.Sprintf("--width %d --height %d", w.W, w.H))
	}
	if len(remedies) == 0 {
		remedies = []string{"no --scale"}
	}
	return misuse("a grid of %v at --scale %d does not fit in %s; it would fit with %s", grid, l.Scale, where, strings.Join(remedies, ", or with "))
}
