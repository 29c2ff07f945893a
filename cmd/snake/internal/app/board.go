package app

import (
	"snake/cmd/snake/internal/scene"
	"snake/cmd/snake/internal/ui"
	"snake/gfx/quad"
	"snake/sim"
)

// Cells smaller than smallestCell, in units of the window, are too small to
// play on. The view then follows the head, with cells of followedCell.
const (
	smallestCell = 6
	followedCell = 14
)

// footerHeight is the room for a row of controls under a board, in units.
const footerHeight = ui.Row + ui.Gap

// boardRoom is the pixels that a board may take, over a footer of so many units.
func (a *App) boardRoom(footer float32) quad.Rect {
	top, side := a.window.Margins()
	w, h := a.window.W-2*side, a.window.H-top-side-int(footer*a.ui.Unit())
	return quad.R(float32(side), float32(top), float32(max(0, w)), float32(max(0, h)))
}

// viewOf fits a game into a room. Only a lone player's head can be followed.
func (a *App) viewOf(room quad.Rect, m *scene.Moment, follow bool) scene.View {
	rules, l := m.Game.Rules(), &a.launch
	view := scene.Fit(room, rules.Grid)
	if l.Scale > 0 && l.Window.W > 0 {
		// The scale that was asked for holds, and grows with the window.
		zoom := min(float32(a.window.W)/float32(l.Window.W), float32(a.window.H)/float32(l.Window.H))
		if cell := float32(int(float32(l.Scale) * zoom)); cell >= 1 && cell <= view.Cell {
			return scene.Scaled(room, rules.Grid, cell)
		}
	}
	if follow && a.tooSmall(view) {
		return a.closeUp(room, rules.Grid).Following(m.Head(0), rules.Edges)
	}
	return view
}

func (a *App) tooSmall(view scene.View) bool {
	return view.Cell < max(5, smallestCell*min(a.window.Unit(), 1.5))
}

func (a *App) closeUp(room quad.Rect, grid sim.Size) scene.View {
	return scene.Scaled(room, grid, float32(int(followedCell*a.window.Unit())))
}

// paintGame describes a game in a view, in the colours of its mode.
func (a *App) paintGame(view scene.View, m *scene.Moment) {
	a.painter.Theme = a.theme.For(m.Game.Rules().Mode)
	a.batch.Background = a.painter.Theme.Field
	a.painter.Game(view, m)
}

// bars returns the rows just above and below a board, in units. They are never
// narrower than the page, and the lower is empty unless it has a footer.
func (a *App) bars(view scene.View) (above, below quad.Rect) {
	top, side := a.window.Margins()
	u := &a.ui
	area, window := u.Units(view.Area), u.Window()
	width := max(area.W, min(ui.PageWidth-ui.Margin, window.W-2*float32(side)/u.Unit()))
	frame := float32(side) / 2 / u.Unit()
	height := float32(top)/u.Unit() - frame
	above = quad.Around(quad.V(ui.PageWidth/2, area.Y-frame-height/2), width, ui.Row)
	below = quad.R(above.X, area.Y+area.H+frame+ui.Gap, width, ui.Row)
	return above, below
}

// dialog opens a panel in the half of the board where a point, in pixels, is not.
func (a *App) dialog(view scene.View, avoid quad.Vec, width, height float32) quad.Rect {
	u := &a.ui
	area, window := u.Units(view.Area), u.Window().Inset(ui.Gap)
	width, height = width+2*ui.Wide, height+2*ui.Wide
	reach := max(area.H/4, height/2+2*ui.Margin)
	centre := quad.V(ui.PageWidth/2, area.Centre().Y+reach)
	if avoid.Y > view.Area.Centre().Y {
		centre.Y = area.Centre().Y - reach
	}
	centre.Y = max(window.Y+height/2, min(centre.Y, window.Y+window.H-height/2))
	return u.Panel(quad.Around(centre, width, height), ui.Wide)
}
