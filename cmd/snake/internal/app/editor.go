package app

import (
	"errors"
	"io/fs"
	"time"

	"snake/cmd/snake/internal/content/choice"
	"snake/cmd/snake/internal/content/draft"
	"snake/cmd/snake/internal/content/level"
	"snake/cmd/snake/internal/input"
	"snake/cmd/snake/internal/view/scene"
	"snake/cmd/snake/internal/view/ui"
	"snake/gfx/quad"
	"snake/sim"
)

// editor paints a level with the mouse, the keys or a gamepad.
type editor struct {
	menu
	draftFile

	brush    draft.Brush
	cursor   sim.Cell
	camera   sim.Cell // what the view follows, when the level is too large for it
	dragging bool
	erasing  bool
	asking   bool // whether to save before leaving
	closing  bool // once the save is done
}

func (a *App) editNew() { a.edit(draft.New(sim.Classic.Rules(sim.Medium).Grid), "") }

func (a *App) editFile(path string) {
	file, err := level.Load(path)
	var flawed *level.Error
	switch {
	case errors.Is(err, fs.ErrNotExist):
		d := draft.New(sim.Classic.Rules(sim.Medium).Grid)
		d.SetName(level.Stem(path))
		d.MarkSaved()
		a.edit(d, path)
	case errors.As(err, &flawed) && flawed.File != nil:
		a.edit(draft.From(flawed.File), path)
	case err != nil:
		a.complain("That level will not open", err)
	default:
		a.edit(draft.From(file), path)
	}
}

func (a *App) edit(d *draft.Draft, path string) {
	e := &editor{menu: menu{App: a}, draftFile: draftFile{draft: d, path: path}, brush: draft.Wall}
	e.moveCursor(sim.Cell{X: int16(d.Size().W / 2), Y: int16(d.Size().H / 4)})
	a.push(e)
}

func (e *editor) handle(c command) bool {
	switch {
	case e.asking:
		return false
	case c.isPress():
		return e.handleShortcut(c) || e.handleCursor(c)
	case c.Kind == input.Scrolled:
		const cellsPerNotch = 4
		by := c.At.Mul(-cellsPerNotch)
		e.moveCursor(sim.Cell{X: e.camera.X + int16(by.X), Y: e.camera.Y + int16(by.Y)})
		return true
	}
	return e.handlePointer(c)
}

func (e *editor) handleShortcut(c command) bool {
	brushes := draft.Brushes()
	switch {
	case c.Control && (c.letter == "Y" || c.letter == "Z" && c.Shift):
		e.draft.Redo()
	case c.Control && c.letter == "Z":
		e.draft.Undo()
	case c.Control && c.letter == "S":
		e.save(e.App)
	case c.letter == "T" || c.is(input.Enter):
		e.test()
	case c.is(input.Tab) || c.isButton(input.PadStart):
		e.push(newLevelMenu(e))
	case c.Kind == input.KeyPressed && c.Key >= '1' && int(c.Key-'1') < len(brushes):
		e.brush = brushes[c.Key-'1']
	case c.isButton(input.PadNext):
		e.brush = cycle(brushes, e.brush, 1)
	case c.isButton(input.PadPrevious):
		e.brush = cycle(brushes, e.brush, -1)
	case c.nav == ui.Cancel:
		e.close()
	default:
		return false
	}
	return true
}

func (e *editor) handleCursor(c command) bool {
	switch {
	case c.nav >= ui.Up && c.nav <= ui.Right:
		if c.Shift {
			e.draft.Paint(e.cursor, e.brush)
		} else {
			e.draft.EndStroke()
		}
		e.moveCursor(e.cursor.Step([...]sim.Heading{ui.Up: sim.Up, ui.Down: sim.Down, ui.Left: sim.Left, ui.Right: sim.Right}[c.nav]))
		if c.Shift {
			e.draft.Paint(e.cursor, e.brush)
		}
	case c.nav == ui.Confirm:
		e.dab(e.brush)
	case c.nav == ui.Erase || c.is(input.Delete):
		e.dab(draft.Floor)
	default:
		return false
	}
	return true
}

func (e *editor) dab(brush draft.Brush) {
	e.draft.EndStroke()
	e.draft.Paint(e.cursor, brush)
	e.draft.EndStroke()
}

func (e *editor) moveCursor(to sim.Cell) {
	size := e.draft.Size()
	e.cursor = sim.Cell{X: min(max(0, to.X), int16(size.W-1)), Y: min(max(0, to.Y), int16(size.H-1))}
	e.camera = e.cursor
}

func (e *editor) handlePointer(c command) bool {
	view := e.view()
	cell, inside := view.CellAt(c.At)
	switch {
	case c.Kind == input.PointerReleased:
		e.suspend()
		return false
	case !inside || c.Kind != input.PointerPressed && c.Kind != input.PointerMoved:
		return false
	case c.Kind == input.PointerPressed:
		e.draft.EndStroke()
		e.dragging, e.erasing, e.cursor = true, c.Secondary, cell
	}
	if e.dragging {
		e.drag(cell)
	}
	e.cursor = cell
	return true
}

// drag paints every cell on the way, however fast the mouse moves. Things that
// come one at a time are painted only where the button goes down.
func (e *editor) drag(to sim.Cell) {
	brush := e.brush
	if e.erasing {
		brush = draft.Floor
	}
	e.dragging = brush == draft.Floor || brush == draft.Wall
	dx, dy := int(to.X-e.cursor.X), int(to.Y-e.cursor.Y)
	steps := max(dx, -dx, dy, -dy, 1)
	for i := 1; i <= steps; i++ {
		e.draft.Paint(sim.Cell{X: e.cursor.X + int16(dx*i/steps), Y: e.cursor.Y + int16(dy*i/steps)}, brush)
	}
}

func (e *editor) suspend() {
	e.dragging = false
	e.draft.EndStroke()
}

func (e *editor) test() {
	file, err := e.draft.File()
	if err != nil {
		e.flash("Not yet: " + err.Error())
		return
	}
	b := e.freeBout(choice.Choice{}, file)
	b.trial = true
	e.start(b)
}

func (e *editor) close() {
	if e.asking = e.draft.Dirty(); e.asking {
		e.focus.Set(0)
	} else {
		e.pop()
	}
}

func (e *editor) advance(time.Duration) bool {
	if e.settle(e.App); e.closing && e.writing == nil {
		if e.closing = false; !e.draft.Dirty() {
			e.pop()
			return true
		}
	}
	return false
}

func (e *editor) leave() { e.rescue(e.App) }

func (e *editor) view() scene.View {
	room := e.boardRoom(ui.LineHeight + ui.Gap)
	view := scene.Fit(room, e.draft.Size())
	if e.tooSmall(view) {
		return e.closeUp(room, e.draft.Size()).Following(quad.V(float32(e.camera.X), float32(e.camera.Y)), sim.Walls)
	}
	return view
}

func (e *editor) title() Title { return Title{state: "Editor"} }
