package app

import (
	"snake/cmd/snake/internal/view/layout"
	"snake/cmd/snake/internal/view/scene"
	"snake/cmd/snake/internal/view/ui"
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
	top, side := layout.Margins(a.window)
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
	return view.Cell < max(5, smallestCell*min(layout.Unit(a.window), 1.5))
}

func (a *App) closeUp(room quad.Rect, grid sim.Size) scene.View {
	return scene.Scaled(room, grid, float32(int(followedCell*layout.Unit(a.window))))
}

// paintGame describes a game in a view, in the colours of its mode.
func (a *App) paintGame(s sight) {
	a.painter.Theme = a.theme.For(s.moment.Game.Rules().Mode)
	a.batch.Background = a.painter.Theme.Field
	a.painter.Game(s.view, &s.moment)
}

// bars returns the rows just above and below a board, in units. They are never
// narrower than the page, and the lower is empty unless it has a footer.
func (a *App) bars(view scene.View) (above, below quad.Rect) {
	top, side := layout.Margins(a.window)
	u := &a.ui
	area, window := u.Units(view.Area), u.Window()
	width := max(area.W, min(ui.PageWidth-ui.Margin, window.W-ui.Margin))
	frame := float32(side) / 2 / u.Unit()
	height := float32(top)/u.Unit() - frame
	above = quad.Around(quad.V(ui.PageWidth/2, area.Y-frame-height/2), width, ui.Row)
	below = quad.R(above.X, area.Y+area.H+frame+ui.Gap, width, ui.Row)
	return above, below
}

// sight is a game as it is shown in this frame.
type sight struct {
	view   scene.View
	moment scene.Moment
	seat   sim.Seat // whose head matters most
}

// dialog opens a panel in the upper or the lower half of the board, whichever
// hides less of a head and of the food.
func (a *App) dialog(s *sight, width, height float32) quad.Rect {
	u, view, m := &a.ui, &s.view, &s.moment
	area, window := u.Units(view.Area), u.Window().Inset(ui.Gap/2)
	width, height = width+2*ui.Wide, height+2*ui.Wide
	reach := max(area.H/4, height/2+2*ui.Margin)
	lower := quad.Around(quad.V(ui.PageWidth/2, area.Centre().Y+reach), width, height)
	upper := lower.Shift(quad.V(0, -2*reach))
	lower.Y, upper.Y = min(lower.Y, window.Y+window.H-height), max(upper.Y, area.Y-ui.Gap)

	head := view.At(m.Head(s.seat))
	harm := func(r quad.Rect) (harm float32) {
		box := u.Pixels(r)
		for _, clearance := range [...]float32{0, max(view.Cell, ui.Wide*u.Unit())} {
			if box.Inset(-clearance).Contains(head) {
				harm += 1000
			}
		}
		for _, item := range m.Game.Items() {
			if m.Game.Status() == sim.Playing && box.Inset(-view.Cell/2).Contains(view.At(m.Place(item.Cell))) {
				harm++
			}
		}
		return harm - box.Centre().Sub(head).Len()/(window.H*u.Unit()*10)
	}
	if harm(upper) < harm(lower) {
		return u.Panel(upper, ui.Wide)
	}
	return u.Panel(lower, ui.Wide)
}
