package cli

import (
	"cmp"
	"fmt"
	"strings"

	"snake/cmd/snake/internal/layout"
	"snake/sim"
)

// fit works out the window from the scale and the grid, or a zero grid from
// the window and the scale. It returns the grid.
func (l *Launch) fit(grid sim.Size) (sim.Size, error) {
	asked := l.Window
	if asked != (layout.Window{}) || l.Scale > 0 {
		l.Window = layout.Window{W: cmp.Or(asked.W, layout.DefaultWidth), H: cmp.Or(asked.H, layout.DefaultHeight)}
	}
	switch {
	case l.Scale == 0:
		return grid, nil
	case grid == sim.Size{}:
		if grid, ok := gridIn(l.Window, l.Scale); ok {
			return grid, nil
		}
		return grid, misuse("--scale must be from 1 to %d, for a window of %dx%d to hold %dx%[4]d cells",
			l.Window.Fit(sim.Size{W: sim.MinSide, H: sim.MinSide}), l.Window.W, l.Window.H, sim.MinSide)
	}
	if l.Window = windowAround(grid, l.Scale, asked); l.Window.Fit(grid) < l.Scale {
		return grid, l.misfit(grid, asked)
	}
	return grid, nil
}

// gridIn is the greatest grid that a window holds, if that is enough for a game.
func gridIn(w layout.Window, scale int) (sim.Size, bool) {
	held := w.Holds(scale)
	return sim.Size{W: min(held.W, sim.MaxSide), H: min(held.H, sim.MaxSide)}, min(held.W, held.H) >= sim.MinSide
}

// windowAround keeps the sides that were asked for, and makes the others as
// long as the grid needs, as far as they can be.
func windowAround(grid sim.Size, scale int, asked layout.Window) layout.Window {
	least := layout.Around(grid, scale)
	w := layout.Window{W: cmp.Or(asked.W, min(least.W, layout.MaxSide)), H: cmp.Or(asked.H, min(least.H, layout.MaxSide))}
	// A long side widens the margins, for which the other side must make up.
	for asked.W == 0 && w.Holds(scale).W < grid.W && w.W < layout.MaxSide {
		w.W++
	}
	for asked.H == 0 && w.Holds(scale).H < grid.H && w.H < layout.MaxSide {
		w.H++
	}
	return w
}

// misfit says what would fit if each of the three gave way in turn.
func (l *Launch) misfit(grid sim.Size, asked layout.Window) error {
	room, where := l.Window, fmt.Sprintf("a window of %dx%d", l.Window.W, l.Window.H)
	if asked == (layout.Window{}) {
		room, where = layout.Window{W: layout.MaxSide, H: layout.MaxSide}, "any window"
	}
	var remedies []string
	if scale := room.Fit(grid); scale > 0 {
		remedies = append(remedies, fmt.Sprint("--scale ", scale))
	}
	if held, ok := gridIn(room, l.Scale); ok && l.Choice.Grid == grid && l.Level == nil {
		remedies = append(remedies, fmt.Sprint("--grid ", held))
	}
	if w := layout.Around(grid, l.Scale); max(w.W, w.H) <= layout.MaxSide {
		remedies = append(remedies, fmt.Sprintf("--width %d --height %d", w.W, w.H))
	}
	if len(remedies) == 0 {
		remedies = []string{"no --scale"}
	}
	return misuse("a grid of %v at --scale %d does not fit in %s; it would fit with %s", grid, l.Scale, where, strings.Join(remedies, ", or with "))
}
