package editor

import (
	"slices"

	"snake/cmd/snake/internal/app/kit/player"
	"snake/cmd/snake/internal/app/screen"
	"snake/cmd/snake/internal/content/draft"
	"snake/cmd/snake/internal/input"
	"snake/cmd/snake/internal/view/ui"
	"snake/gfx/quad"
	"snake/sim"
)

func (e *editor) Handle(c player.Command) (screen.Next, bool) {
	switch {
	case e.asking != noQuestion:
		return screen.Stay(), false
	case c.Hotkey == player.TryKey || c.Is(input.Enter):
		return e.test(), true
	case c.Is(input.Tab) || c.IsButton(input.PadStart):
		return e.openMenu(), true
	case c.Nav == ui.Cancel && (e.anchored || e.selected):
		e.drop()
		return screen.Stay(), true
	case c.Nav == ui.Cancel:
		return e.close(), true
	case c.IsPress() && c.Shortcut():
		return screen.Stay(), e.handleShortcut(c) || e.handleCursor(c)
	case c.IsPress():
		return screen.Stay(), e.handlePalette(c) || e.handleCursor(c)
	case c.Kind == input.Scrolled:
		e.scroll(c.At)
		return screen.Stay(), true
	}
	return screen.Stay(), e.handlePointer(c)
}

func (e *editor) handleShortcut(c player.Command) (taken bool) {
	commands := map[string]func(){"A": e.selectAll, "C": e.copy, "F": e.flipAcross, "R": e.turnSelection, "S": e.save, "V": e.paste, "X": e.cut, "Y": e.redo, "Z": e.undo}
	if c.Shift {
		commands["Z"], commands["F"] = e.redo, e.flipDown
	}
	command, taken := commands[c.Letter]
	if taken {
		command()
	}
	return taken
}

func (e *editor) handlePalette(c player.Command) bool {
	brushes, tools := e.draft.Brushes(), allTools()
	switch tool := slices.IndexFunc(tools[:], func(t toolLook) bool { return t.hotkey == c.Hotkey }); {
	case c.Digit != input.NoKey:
		e.pick(brushes[min(int(c.Digit-'1'+10)%10, len(brushes)-1)])
	case c.IsButton(input.PadNext) || c.Hotkey == player.NextBrushKey:
		e.stepBrush(1)
	case c.IsButton(input.PadPrevious) || c.Hotkey == player.PreviousBrushKey:
		e.stepBrush(-1)
	case c.Hotkey == player.MirrorKey:
		e.nextMirror(1)
	case tool >= 0:
		e.use(toolKind(tool))
	default:
		return false
	}
	return true
}

func (e *editor) handleCursor(c player.Command) bool {
	switch {
	case c.Nav >= ui.Up && c.Nav <= ui.Right:
		e.stepCursor([...]sim.Heading{ui.Up: sim.Up, ui.Down: sim.Down, ui.Left: sim.Left, ui.Right: sim.Right}[c.Nav], c.Shift && e.tool == pencil)
	case c.Nav == ui.Confirm && e.anchored:
		e.finish()
	case c.Nav == ui.Confirm:
		e.begin(false)
		e.dropBody()
		e.draft.EndStroke()
	case (c.Nav == ui.Erase || c.Is(input.Delete)) && e.selected:
		e.draft.Erase(e.selection)
	case c.Nav == ui.Erase || c.Is(input.Delete):
		e.draft.Stamp(draft.Line(e.cursor, e.cursor), draft.Floor)
	default:
		return false
	}
	return true
}

func (e *editor) stepCursor(way sim.Heading, draws bool) {
	from := e.cursor
	e.moveCursor(from.Step(way))
	body, onBody := e.draft.BodyAt(from)
	switch {
	case !draws:
		e.draft.EndStroke()
	case e.brush == draft.Start && onBody:
		e.draft.Curl(body, e.cursor)
	default:
		e.draft.Paint(from, e.brush)
		e.draft.Paint(e.cursor, e.brush)
	}
}

func (e *editor) handlePointer(c player.Command) (taken bool) {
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
	e.dropBody()
	e.Suspend()
}

// dragTo follows the mouse off the board too. So a stroke paints all that it crosses,
// however fast it goes, and nothing between where it left and where it came back.
func (e *editor) dragTo(pixel quad.Vec) {
	from, _ := e.shown.CellAt(e.pointer)
	to, _ := e.shown.CellAt(pixel)
	inView := e.cellsInView()
	e.pointer, e.cursor = pixel, inView.Nearest(to)
	paints := e.tool == pencil && !e.ink().Single() && e.ink() != draft.Food
	for cell := range draft.Line(from, to) {
		switch {
		case cell == from || !inView.Contains(cell):
		case e.curl != nil:
			e.leadBody(cell)
		case paints:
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
