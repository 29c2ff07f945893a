// Package editor is the screens of the level editor.
package editor

import (
	"time"

	"snake/cmd/snake/internal/app/screen"
	"snake/cmd/snake/internal/content/choice"
	"snake/cmd/snake/internal/content/draft"
	"snake/cmd/snake/internal/content/level"
	"snake/cmd/snake/internal/game/attempt"
	"snake/cmd/snake/internal/input"
	"snake/cmd/snake/internal/storage/store"
	"snake/cmd/snake/internal/view/camera"
	"snake/cmd/snake/internal/view/ui"
	"snake/cmd/snake/internal/words"
	"snake/gfx/quad"
	"snake/sim"
)

// editor paints a level with the mouse, the keys or a gamepad.
type editor struct {
	screen.Base
	draftFile
	games *attempt.Games

	brush    draft.Brush
	cursor   sim.Cell
	camera   sim.Cell    // what the view follows, when the level is too large for it
	shown    camera.View // in the last frame, which is what the mouse points at
	dragging bool
	erasing  bool
	asking   question
	scrolled quad.Vec // by less than a cell, as a trackpad does
	closing  bool     // once the save is done
}

// Needs is what the editor uses.
type Needs struct {
	Store  *store.Store
	Games  *attempt.Games
	Toasts *screen.Toasts
}

// New edits a file, which need not exist yet, or with no path a new level.
func New(path string, needs Needs) (screen.Screen, error) {
	file := draftFile{store: needs.Store, toasts: needs.Toasts, recovery: needs.Store.NewDraftID(), recovered: -1}
	if err := file.open(path); err != nil {
		return nil, err
	}
	return newEditor(file, needs.Games), nil
}

// Recover goes on with work that an earlier run left unsaved.
func Recover(left store.Draft, needs Needs) (screen.Screen, error) {
	file := draftFile{store: needs.Store, toasts: needs.Toasts, recovery: left.ID, path: left.Path, onDisk: left.OnDisk}
	if err := file.parse(left.Name+level.Extension, left.Text); err != nil {
		return nil, err
	}
	file.draft.MarkUnsaved()
	return newEditor(file, needs.Games), nil
}

func newEditor(file draftFile, games *attempt.Games) *editor {
	e, size := &editor{draftFile: file, games: games, brush: draft.Wall}, file.draft.Size()
	e.moveCursor(sim.Cell{X: int16(size.W / 2), Y: int16(size.H / 4)})
	return e
}

func (e *editor) Handle(c screen.Command) (screen.Next, bool) {
	switch {
	case e.asking != noQuestion:
		return screen.Stay(), false
	case c.Letter == "T" || c.Is(input.Enter):
		return e.test(), true
	case c.Is(input.Tab) || c.IsButton(input.PadStart):
		return e.openMenu(), true
	case c.Nav == ui.Cancel:
		return e.close(), true
	case c.IsPress():
		return screen.Stay(), e.handleShortcut(c) || e.handleCursor(c)
	case c.Kind == input.Scrolled:
		e.scroll(c.At)
		return screen.Stay(), true
	}
	return screen.Stay(), e.handlePointer(c)
}

func (e *editor) handleShortcut(c screen.Command) bool {
	brushes := draft.Brushes()
	switch {
	case c.Shortcut() && (c.Letter == "Y" || c.Letter == "Z" && c.Shift):
		e.draft.Redo()
	case c.Shortcut() && c.Letter == "Z":
		e.draft.Undo()
	case c.Shortcut() && c.Letter == "S":
		e.save()
	case c.Digit >= '1' && int(c.Digit-'1') < len(brushes):
		e.brush = brushes[c.Digit-'1']
	case c.IsButton(input.PadNext):
		e.brush = ui.Cycle(brushes, e.brush, 1)
	case c.IsButton(input.PadPrevious):
		e.brush = ui.Cycle(brushes, e.brush, -1)
	default:
		return false
	}
	return true
}

func (e *editor) handleCursor(c screen.Command) bool {
	switch {
	case c.Nav >= ui.Up && c.Nav <= ui.Right:
		if c.Shift {
			e.draft.Paint(e.cursor, e.brush)
		} else {
			e.draft.EndStroke()
		}
		e.moveCursor(e.cursor.Step([...]sim.Heading{ui.Up: sim.Up, ui.Down: sim.Down, ui.Left: sim.Left, ui.Right: sim.Right}[c.Nav]))
		if c.Shift {
			e.draft.Paint(e.cursor, e.brush)
		}
	case c.Nav == ui.Confirm:
		e.dab(e.brush)
	case c.Nav == ui.Erase || c.Is(input.Delete):
		e.dab(draft.Floor)
	default:
		return false
	}
	return true
}

func (e *editor) scroll(notches quad.Vec) {
	const cellsPerNotch = 4
	e.scrolled = e.scrolled.Add(notches.Mul(-cellsPerNotch))
	by := sim.Cell{X: int16(e.scrolled.X), Y: int16(e.scrolled.Y)}
	e.scrolled = e.scrolled.Sub(quad.V(float32(by.X), float32(by.Y)))
	e.moveCursor(sim.Cell{X: e.camera.X + by.X, Y: e.camera.Y + by.Y})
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

func (e *editor) handlePointer(c screen.Command) bool {
	cell, inside := e.shown.CellAt(c.At)
	switch {
	case c.Kind == input.PointerReleased:
		e.Suspend()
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

func (e *editor) Suspend() {
	e.dragging = false
	e.draft.EndStroke()
	e.tend()
}

func (e *editor) test() screen.Next {
	file, err := e.draft.File()
	if err != nil {
		e.toasts.ShowUntilNext(words.NewMessage("Not yet: {problem}", words.Cause(err)))
		return screen.Stay()
	}
	plan := e.games.Free(choice.Choice{}, file)
	plan.Trial = true
	return screen.Open(screen.Game{Plan: plan})
}

func (e *editor) openMenu() screen.Next {
	commands := commands{paint: e.Paint, test: e.test, save: e.save, tend: e.tend, resized: func() { e.moveCursor(e.cursor) }}
	return screen.Open(screen.Child{Screen: newLevelMenu(e.draft, commands)})
}

func (e *editor) Advance(time.Duration) (screen.Next, bool) {
	e.tend()
	if e.closing && e.writing == nil && e.asking == noQuestion {
		if e.closing = false; !e.draft.Dirty() {
			return screen.Back(), true
		}
	}
	return screen.Stay(), false
}

// tend follows a save, and keeps the recovery copy up to date between strokes.
func (e *editor) tend() {
	if e.settle(); !e.dragging {
		e.keepRecovery(e.games.Now())
	}
}

func (e *editor) Leave() { e.rescue(e.games.Now()) }

func (*editor) HoldsWork() bool { return true }

func (*editor) Title(w *words.Writer) words.Text { return w.Say("Snake - Editor") }
