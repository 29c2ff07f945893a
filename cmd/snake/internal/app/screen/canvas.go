package screen

import (
	"snake/cmd/snake/internal/display"
	"snake/cmd/snake/internal/view/art"
	"snake/cmd/snake/internal/view/battlescene"
	"snake/cmd/snake/internal/view/camera"
	"snake/cmd/snake/internal/view/layout"
	"snake/cmd/snake/internal/view/pieces"
	"snake/cmd/snake/internal/view/scene"
	"snake/cmd/snake/internal/view/sidescene"
	"snake/cmd/snake/internal/view/ui"
	"snake/cmd/snake/internal/view/world"
	"snake/cmd/snake/internal/words"
	"snake/gfx/quad"
	"snake/sim"
)

// Canvas is what a screen describes a frame on: the widgets, and the painter of boards.
type Canvas struct {
	ui.UI
	Painter  scene.Painter
	Side     sidescene.Scene
	Battle   battlescene.Scene
	Backdrop Backdrop
	Size     display.Size // of the window

	// The flags may ask for so many pixels to a cell, in a window of a size.
	AskedScale int
	AskedSize  display.Size

	ThemeName display.Theme
	Wardrobe  world.Wardrobe
}

// Look is a world in the player's theme.
func (u *Canvas) Look(name display.World, mode sim.Mode) *world.Look {
	return u.Wardrobe.Look(u.ThemeName, name, mode)
}

// Wear gives a look to the whole window: the board and the widgets.
func (u *Canvas) Wear(look *world.Look) {
	u.Theme = &look.Theme
	u.Painter.Wear(look)
}

// FinishPage ends a page. It leads Back if the player goes back, and else to next.
func (u *Canvas) FinishPage(page ui.Page, note words.Text, next Next) Next {
	if u.EndPage(page, note) {
		return Back()
	}
	return next
}

// Cells smaller than smallestCell, in units of the window, are too small to
// play on. The view then follows the head, with cells of followedCell.
const (
	smallestCell = 6
	followedCell = 14
	pieceCell    = 21 // in retro with pieces, which must be told apart
)

// margins are the layout's, with more room above where the top bar's text is large.
func (u *Canvas) margins() (top, side int) {
	top, side = layout.Margins(u.Size)
	return max(top, side+int((ui.Row+ui.Gap)*u.Unit())), side
}

// BoardRoom is the pixels that a board may take, over a footer of so many units.
func (u *Canvas) BoardRoom(footer float32) quad.Rect {
	top, side := u.margins()
	w, h := u.Size.W-2*side, u.Size.H-top-side-int(footer*u.Unit())
	return quad.R(float32(side), float32(top), float32(max(0, w)), float32(max(0, h)))
}

// Fit shows a whole board, with cells that suit the theme.
func (u *Canvas) Fit(room quad.Rect, grid sim.Size) camera.View {
	view := camera.Fit(room, grid)
	if u.Theme.Dotted {
		return camera.Scaled(room, grid, camera.OnGrain(view.Cell))
	}
	return view
}

// ViewOf fits a game into a room. Only a lone player's head can be followed.
func (u *Canvas) ViewOf(room quad.Rect, m *scene.Moment, follow bool) camera.View {
	rules := m.Game.Rules()
	view := u.Fit(room, rules.Grid)
	if u.AskedScale > 0 && u.AskedSize.W > 0 {
		// The scale that was asked for holds, and grows with the window.
		zoom := min(float32(u.Size.W)/float32(u.AskedSize.W), float32(u.Size.H)/float32(u.AskedSize.H))
		if cell := float32(int(float32(u.AskedScale) * zoom)); cell >= 1 && cell <= view.Cell {
			return camera.Scaled(room, rules.Grid, cell)
		}
	}
	switch {
	case follow && u.losesPieces(view, m.Game):
		return camera.Scaled(room, rules.Grid, u.cellOf(pieceCell)).Following(m.Head(m.Own), rules.Edges)
	case follow && u.TooSmall(view):
		return u.CloseUp(room, rules.Grid).Following(m.Head(m.Own), rules.Edges)
	}
	return view
}

// losesPieces reports whether a view of retro, whose cells suit only squares, would show a game's pieces as specks.
func (u *Canvas) losesPieces(view camera.View, game *sim.Game) bool {
	return game.Rules().Mode == sim.Retro && view.Cell < u.cellOf(followedCell) && pieces.AnyIn(game)
}

// TooSmall reports whether a view has cells too small to play on.
func (u *Canvas) TooSmall(view camera.View) bool {
	return view.Cell < max(5, smallestCell*min(layout.Unit(u.Size), 1.5))
}

// CloseUp shows a part of a board, with cells large enough.
func (u *Canvas) CloseUp(room quad.Rect, grid sim.Size) camera.View {
	return camera.Scaled(room, grid, u.cellOf(followedCell))
}

// cellOf is the pixels of a cell of about so many units.
func (u *Canvas) cellOf(units float32) float32 {
	cell := float32(int(units * layout.Unit(u.Size)))
	if u.Theme.Dotted {
		return camera.OnGrain(cell)
	}
	return cell
}

// Bars returns the rows just above and below a board's pixels, in units. They are never
// narrower than the page, and the lower is empty unless it has a footer.
func (u *Canvas) Bars(board quad.Rect) (above, below quad.Rect) {
	top, side := u.margins()
	area, window := u.Units(board), u.Window()
	width := max(area.W, min(ui.PageWidth-ui.Margin, window.W-ui.Margin))
	u.Spare(area)
	frame := float32(side) * 3 / 4 / u.Unit()
	height := float32(top)/u.Unit() - frame
	above = quad.Around(quad.V(ui.PageWidth/2, area.Y-frame-height/2), width, ui.Row)
	below = quad.R(above.X, area.Y+area.H+frame+ui.Gap, width, ui.Row)
	return above, below
}

// SideView shows a gravity puzzle whole. Its cells are never huge, and there is room under it for some water.
func (u *Canvas) SideView(room quad.Rect, size sim.Size) camera.View {
	const water, largest = 0.5, 72
	cell := min(room.W/float32(size.W), room.H/(float32(size.H)+water), largest*max(1, u.Painter.Unit))
	if cell >= 2 {
		cell = art.Floor(cell)
	}
	room.H -= cell * water
	return camera.Scaled(room, size, cell)
}
