package screen

import (
	"snake/cmd/snake/internal/display"
	"snake/cmd/snake/internal/view/scene"
	"snake/cmd/snake/internal/view/ui"
	"snake/cmd/snake/internal/words"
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
}

// FinishPage ends a page. It leads Back if the player goes back, and else to next.
func (u *Canvas) FinishPage(page ui.Page, note words.Text, next Next) Next {
	if u.EndPage(page, note) {
		return Back()
	}
	return next
}
