package app

import (
	"time"

	"snake/cmd/snake/internal/view/ui"
)

// screen is one thing that a player can be looking at.
type screen interface {
	// handle sees an event before the widgets do, and reports whether it took it.
	handle(c command) bool
	// advance lets time pass, and reports whether anything is moving.
	advance(elapsed time.Duration) bool
	// paint describes what lies under the widgets.
	paint()
	// widgets is called for every event as well as for every frame.
	widgets()
	// suspend is called when the player can no longer see or steer.
	suspend()
	// leave is called when the screen closes, by any route.
	leave()
	title() Title
	focused() *ui.Focus
}

// menu is a screen that only has widgets. The others embed it too.
type menu struct {
	*App
	focus ui.Focus
}

func (*menu) handle(command) bool        { return false }
func (*menu) advance(time.Duration) bool { return false }
func (m *menu) paint()                   { m.backdrop.paint(m.App) }
func (*menu) suspend()                   {}
func (*menu) leave()                     {}
func (*menu) title() Title               { return Title{} }
func (m *menu) focused() *ui.Focus       { return &m.focus }

// endPage finishes a page, and closes the screen if the player goes back.
func (m *menu) endPage(page ui.Page, note string) {
	if m.ui.EndPage(page, note) {
		m.pop()
	}
}

func (a *App) top() screen { return a.screens[len(a.screens)-1] }

func (a *App) push(s screen) {
	if len(a.screens) > 0 {
		a.top().suspend()
	}
	a.screens = append(a.screens, s)
}

// pop closes the top screen. The title menu, at the bottom, stays.
func (a *App) pop() {
	if s := a.top(); len(a.screens) > 1 {
		a.screens = a.screens[:len(a.screens)-1]
		s.leave()
	}
}

// popAll goes back to the title menu, but stops at an editor with work in it.
func (a *App) popAll() {
	for len(a.screens) > 1 {
		if _, editing := a.top().(*editor); editing {
			return
		}
		a.pop()
	}
}
