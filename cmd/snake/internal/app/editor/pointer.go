package editor

import (
	"snake/cmd/snake/internal/app/screen"
	"snake/cmd/snake/internal/content/draft"
	"snake/cmd/snake/internal/input"
	"snake/gfx/quad"
)

func (e *editor) handlePointer(c screen.Command) (taken bool) {
	cell, onBoard := e.shown.CellAt(c.At)
	switch {
	case c.Kind == input.PointerReleased:
		e.release(c.At)
		return false
	case c.Kind == input.PointerMoved && e.dragging:
		e.dragTo(c.At)
	case c.Kind == input.PointerMoved && onBoard:
		e.cursor = cell
	case c.Kind == input.PointerPressed && onBoard:
		e.cursor, e.pointer, e.dragging = cell, c.At, true
		e.begin(c.Secondary)
	default:
		return false
	}
	return true
}

func (e *editor) release(at quad.Vec) {
	if e.dragging {
		e.dragTo(at)
	}
	if e.dragging && e.anchored {
		e.finish()
	}
	e.Suspend()
}

// dragTo follows the mouse off the board too. So a stroke paints all that it crosses,
// however fast it goes, and nothing between where it left and where it came back.
func (e *editor) dragTo(pixel quad.Vec) {
	from, _ := e.shown.CellAt(e.pointer)
	to, _ := e.shown.CellAt(pixel)
	inView := e.cellsInView()
	e.pointer, e.cursor = pixel, inView.Nearest(to)
	if e.tool != pencil || e.ink().Single() || e.ink() == draft.Food {
		return
	}
	for cell := range draft.Line(from, to) {
		if cell != from && inView.Contains(cell) {
			e.draft.Paint(cell, e.ink())
		}
	}
}

// cellsInView is the whole board, unless that is too large for the window.
func (e *editor) cellsInView() draft.Area {
	const halfPixel = 0.5
	area := e.shown.Area.Inset(halfPixel)
	first, _ := e.shown.CellAt(area.Min())
	last, _ := e.shown.CellAt(area.Max())
	board := e.draft.Whole()
	return draft.Between(board.Nearest(first), board.Nearest(last))
}
