package screen

import (
	"cmp"

	"snake/cmd/snake/internal/display"
	"snake/cmd/snake/internal/view/scene"
	"snake/cmd/snake/internal/view/ui"
	"snake/cmd/snake/internal/view/world"
	"snake/cmd/snake/internal/words"
	"snake/gfx/quad"
	"snake/sim"
)

// DialogWidth is the width of a dialog over a board, in units.
const DialogWidth = 460

// Canvas is what a screen describes a frame on: the widgets, and the painter of boards.
type Canvas struct {
	ui.UI
	Painter  scene.Painter
	Backdrop Backdrop
	Size     display.Size // of the window

	// The flags may ask for so many pixels to a cell, in a window of a size.
	AskedScale int
	AskedSize  display.Size

	ThemeName display.Theme
	wardrobe  world.Wardrobe
}

// Look is a world in the player's theme.
func (u *Canvas) Look(name display.World, mode sim.Mode) *world.Look {
	return u.wardrobe.Look(u.ThemeName, name, mode)
}

// Wear gives a look to the whole window: the board and the widgets.
func (u *Canvas) Wear(look *world.Look) {
	u.Theme = &look.Theme
	u.Painter.Wear(look)
}

// Vignette paints a small game in a world, which need not be the window's.
func (u *Canvas) Vignette(r quad.Rect, radius float32, game *sim.Game, name display.World) {
	u.Painter.Wear(u.Look(name, game.Rules().Mode))
	u.Painter.Vignette(u.Pixels(r), radius*u.Unit(), game)
}

// FinishPage ends a page. It leads Back if the player goes back, and else to next.
func (u *Canvas) FinishPage(page ui.Page, note words.Text, next Next) Next {
	if u.EndPage(page, note) {
		return Back()
	}
	return next
}

// Thumbnail paints a level small, in its world or else the garden.
func (u *Canvas) Thumbnail(r quad.Rect, l *sim.Level, edges sim.Edges, name display.World) {
	u.Painter.Wear(u.Look(cmp.Or(name, display.GardenWorld), sim.Classic))
	u.Painter.Thumbnail(u.Pixels(r), l, edges)
}
