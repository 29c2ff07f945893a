package main

import (
	"image"

	"github.com/go-gl/glfw/v3.3/glfw"

	"snake/cmd/snake/internal/input"
	"snake/cmd/snake/internal/platform"
)

// coverage says whether the game's fullscreen window covers its monitor. A desktop can end fullscreen without GLFW noticing.
type coverage uint8

const (
	notYetCovered coverage = iota
	covered
	uncoveredByDesktop
)

// observeCoverage notices that the desktop has ended fullscreen when the window gets its earlier size back.
func (w *window) observeCoverage() {
	switch {
	case w.GetMonitor() == nil:
	case w.coversMonitor():
		w.coverage = covered
	case w.coverage == covered && w.size() == w.plain.Settle():
		w.coverage = uncoveredByDesktop
	}
}

func (w *window) isFullscreen() bool {
	if is, native := w.native.Fullscreen(); native {
		return is
	}
	return w.GetMonitor() != nil
}

// coversMonitor reports whether the window is as large as its monitor. GLFW gives no other sign of a desktop's own fullscreen.
func (w *window) coversMonitor() bool {
	_, mode := w.monitor()
	size := w.size()
	return mode != nil && size.W >= mode.Width && size.H >= mode.Height
}

// isFullscreenByDesktop is false for a window that is maximised, or was opened so large.
func (w *window) isFullscreenByDesktop() bool {
	return w.coversMonitor() && w.GetAttrib(glfw.Maximized) == glfw.False && w.size() != w.opened
}

// keepFullscreen gives the window the state that is wanted, unless the system
// has just changed it, which it then tells the game.
func (w *window) keepFullscreen(wanted bool, emit func(input.Event)) {
	if w.coverage == uncoveredByDesktop {
		w.corner = w.bounds().Min
		w.leaveFullscreen()
		w.fullscreen = platform.Fullscreen{} // Nothing is asked for now, so the next F11 counts.
		emit(input.Event{Kind: input.LeftFullscreen})
		return
	}
	is := w.isFullscreen()
	ask, tell := w.fullscreen.Step(wanted, is)
	_, native := w.native.Fullscreen()
	switch {
	case tell && is:
		emit(input.Event{Kind: input.EnteredFullscreen})
	case tell:
		if !native { // its monitor is gone, and perhaps the place where it was
			area, _ := workArea()
			w.corner = area.Min.Add(area.Size().Div(16))
			w.leaveFullscreen()
		}
		emit(input.Event{Kind: input.LeftFullscreen})
	case !ask || is == wanted:
	case native:
		w.plain.Settle()
		w.native.ToggleFullscreen()
	case wanted && w.isFullscreenByDesktop(): // The player sees a full screen, so the key means to leave it.
		w.leaveDesktopsFullscreen()
		emit(input.Event{Kind: input.LeftFullscreen})
	case wanted:
		w.enterFullscreen()
	default:
		w.leaveFullscreen()
	}
}

// enterFullscreen asks for the monitor's present rate, since any other is a change of mode.
func (w *window) enterFullscreen() {
	if monitor, mode := w.monitor(); monitor != nil {
		w.plain.Settle()
		w.coverage = notYetCovered
		w.corner, w.maximised = w.bounds().Min, w.GetAttrib(glfw.Maximized) == glfw.True
		w.SetMonitor(monitor, 0, 0, mode.Width, mode.Height, mode.RefreshRate)
		glfw.SwapInterval(1) // Windows applies it differently in each state
	}
}

func (w *window) leaveFullscreen() {
	size := w.plain.Settle()
	w.coverage = notYetCovered
	w.SetMonitor(nil, w.corner.X, w.corner.Y, size.W, size.H, 0)
	glfw.SwapInterval(1)
	if w.maximised {
		w.Maximize()
	}
}

// leaveDesktopsFullscreen enters GLFW's fullscreen first, since GLFW can leave only its own.
func (w *window) leaveDesktopsFullscreen() {
	screen, size := w.bounds(), w.plain.Settle()
	w.enterFullscreen()
	margins := screen.Size().Sub(image.Pt(size.W, size.H))
	w.corner = screen.Min.Add(margins.Div(2))
	w.leaveFullscreen()
}
