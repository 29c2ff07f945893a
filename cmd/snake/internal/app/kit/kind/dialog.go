package kind

import (
	"snake/cmd/snake/internal/app/screen"
	"snake/cmd/snake/internal/view/ui"
	"snake/cmd/snake/internal/words"
	"snake/gfx/quad"
)

// Board is a game as a dialog over it sees it. Its rectangles are in pixels.
type Board interface {
	Area(u *screen.Canvas) quad.Rect
	// Hides is greater the more a box would hide of what the player needs to see.
	Hides(u *screen.Canvas, box quad.Rect) float32
}

// Dialog opens a panel in the upper or the lower half of a board, whichever hides less, or under it if there is room.
func Dialog(u *screen.Canvas, board Board, width, height float32) quad.Rect {
	area, window := u.Units(board.Area(u)), u.Window().Inset(ui.Gap/2)
	width, height = width+2*ui.Wide, height+2*ui.Wide
	if under := area.Y + area.H + FooterHeight + ui.Margin; u.Narrow() && under+height < window.Y+window.H {
		return u.Panel(quad.R((ui.PageWidth-width)/2, under, width, height), ui.Wide)
	}
	reach := max(area.H/4, height/2+2*ui.Margin)
	lower := quad.Around(quad.V(ui.PageWidth/2, area.Centre().Y+reach), width, height)
	upper := lower.Shift(quad.V(0, -2*reach))
	lower.Y, upper.Y = min(lower.Y, window.Y+window.H-height), min(max(upper.Y, area.Y-ui.Gap), window.Y+window.H-height)
	if board.Hides(u, u.Pixels(upper)) < board.Hides(u, u.Pixels(lower)) {
		return u.Panel(u.Scroll(upper), ui.Wide)
	}
	return u.Panel(u.Scroll(lower), ui.Wide)
}

// Notice opens a dialog with a heading and some text, and returns the room of a height under them.
func Notice(u *screen.Canvas, board Board, heading, text words.Text, height float32) quad.Rect {
	box := Dialog(u, board, u.DialogWidth(), u.NoticeHeight(heading, text)+height)
	u.WriteNotice(&box, heading, text)
	return box
}
