package app

import "snake/cmd/snake/internal/app/screen"

func (a *App) top() screen.Screen { return a.screens[len(a.screens)-1] }

// follow goes where a screen has said. The title menu, at the bottom, stays.
func (a *App) follow(next screen.Next) {
	if next.Close != screen.CloseNothing || next.Open != nil {
		a.held.disown()
		a.toasts.Dismiss()
	}
	switch next.Close {
	case screen.CloseScreen:
		if len(a.screens) > 1 {
			a.pop()
		}
	case screen.CloseToTitle:
		for len(a.screens) > 1 && !a.top().HoldsWork() {
			a.pop()
		}
	case screen.CloseProgram:
		a.quitting = true
	}
	if next.Open != nil {
		opened := a.open(next.Open)
		a.top().Suspend()
		a.screens = append(a.screens, opened)
	}
}

func (a *App) pop() {
	closed := a.top()
	a.screens = a.screens[:len(a.screens)-1]
	closed.Leave()
}

// Close keeps whatever is unfinished. The caller then closes the store.
func (a *App) Close() {
	for len(a.screens) > 0 {
		a.pop()
	}
}
