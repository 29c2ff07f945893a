// Package editor is the screens of the level editor.
package editor

import (
	"time"

	"snake/cmd/snake/internal/app/kit/feedback"
	"snake/cmd/snake/internal/app/kit/player"
	"snake/cmd/snake/internal/app/screen"
	"snake/cmd/snake/internal/content/choice"
	"snake/cmd/snake/internal/content/draft"
	"snake/cmd/snake/internal/content/level"
	"snake/cmd/snake/internal/game/attempt"
	"snake/cmd/snake/internal/storage/store"
	"snake/cmd/snake/internal/view/camera"
	"snake/cmd/snake/internal/words"
	"snake/gfx/quad"
	"snake/sim"
)

// editor paints a level with the mouse, the keys or a gamepad.
type editor struct {
	screen.Base
	draftFile
	games *attempt.Games

	desktop  feedback.Desktop
	controls *player.Controls

	toolbox
	clip     clip
	warnings warnings
	cursor   sim.Cell
	pointer  quad.Vec    // where the mouse was last, on the board or off it
	camera   sim.Cell    // what the view follows, when the level is too large for it
	shown    camera.View // in the last frame, which is what the mouse points at
	asking   question
	scrolled quad.Vec // by less than a cell, as a trackpad does
	closing  bool     // once the save is done
}

// Needs is what the editor uses.
type Needs struct {
	Store    *store.Store
	Games    *attempt.Games
	Controls *player.Controls
	Toasts   *feedback.Toasts
	Desktop  feedback.Desktop
}

// New edits a file, which need not exist yet, or with no path a new level.
func New(path string, needs Needs) (screen.Screen, error) {
	file := newFile(needs)
	if err := file.open(path); err != nil {
		return nil, err
	}
	return newEditor(file, needs), nil
}

// Recover goes on with work that an earlier run left unsaved.
func Recover(left store.Draft, needs Needs) (screen.Screen, error) {
	file := draftFile{store: needs.Store, toasts: needs.Toasts, recovery: left.ID, path: left.Path, onDisk: left.OnDisk}
	if err := file.parse(left.Name+level.Extension, left.Text); err != nil {
		return nil, err
	}
	file.draft.MarkUnsaved()
	return newEditor(file, needs), nil
}

// NewCopy edits a new level that begins as another.
func NewCopy(of *level.File, needs Needs) screen.Screen {
	file := newFile(needs)
	file.draft = draft.From(of)
	file.draft.SetName(level.CopyName(of.Level.Name))
	file.draft.MarkSaved() // nothing is lost until it is changed
	return newEditor(file, needs)
}

func newFile(needs Needs) draftFile {
	return draftFile{store: needs.Store, toasts: needs.Toasts, recovery: needs.Store.NewDraftID(), recovered: -1}
}

func newEditor(file draftFile, needs Needs) *editor {
	e, size := &editor{draftFile: file, games: needs.Games, desktop: needs.Desktop, controls: needs.Controls, toolbox: toolbox{brush: draft.Wall}}, file.draft.Size()
	e.moveCursor(sim.Cell{X: int16(size.W / 2), Y: int16(size.H / 4)})
	return e
}

func (e *editor) scroll(notches quad.Vec) {
	const cellsPerNotch = 4
	e.scrolled = e.scrolled.Add(notches.Mul(-cellsPerNotch))
	by := sim.Cell{X: int16(e.scrolled.X), Y: int16(e.scrolled.Y)}
	e.scrolled = e.scrolled.Sub(quad.V(float32(by.X), float32(by.Y)))
	e.moveCursor(sim.Cell{X: e.camera.X + by.X, Y: e.camera.Y + by.Y})
}

func (e *editor) moveCursor(to sim.Cell) {
	e.cursor = e.draft.Whole().Nearest(to)
	e.camera = e.cursor
}

func (e *editor) Suspend() {
	e.dragging, e.anchored, e.carrying = false, false, false
	e.curl, e.turnsHead = nil, false
	e.draft.EndStroke()
	e.updateFiles()
}

func (e *editor) test() screen.Next {
	file, err := e.draft.File()
	if err != nil {
		e.toasts.ShowUntilNext(notYet(err))
		return screen.Stay()
	}
	plan := e.games.Free(choice.Choice{}, file)
	plan.Trial = true
	return screen.Open(screen.Game{Plan: plan})
}

func (e *editor) Advance(time.Duration) (screen.Next, bool) {
	e.updateFiles()
	if e.closing && e.writing == nil && e.asking == noQuestion {
		e.closing = false
		if !e.draft.Dirty() {
			return screen.Back(), true
		}
	}
	return screen.Stay(), e.warnings.follow(e.draft, e.dragging)
}

// updateFiles checks on a running save, and keeps the recovery copy up to date between strokes.
func (e *editor) updateFiles() {
	e.checkSave()
	if !e.dragging {
		e.keepRecovery(e.games.Now())
	}
}

func (e *editor) Leave() {
	e.warnings.job.Cancel()
	e.keepUnsaved(e.games.Now())
}

func (*editor) HoldsWork() bool { return true }

func (*editor) Title(w *words.Writer) words.Text { return w.Say("Snake - Editor") }
