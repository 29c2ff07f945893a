//go:build linux

package x11test

import (
	"errors"
	"fmt"
	"image"
	"strconv"
	"strings"
)

// Window is a program's window.
type Window struct {
	display *Display
	id      string
}

// WindowOf waits until a program's window has the keyboard.
func (d *Display) WindowOf(p *Program) (Window, error) {
	w, found := Window{display: d}, false
	Await(func() bool {
		answer, _ := d.Run("xdotool", "getwindowfocus", "getwindowpid") // fails while no window has it
		found = answer == strconv.Itoa(p.cmd.Process.Pid)
		if found {
			w.id, _ = d.Run("xdotool", "getwindowfocus")
		}
		return found || p.Ended()
	})
	if !found {
		return w, fmt.Errorf("%s opened no window: %s", p.cmd.Path, p.Output())
	}
	return w, nil
}

func (w Window) xdotool(command string, args ...string) (string, error) {
	return w.display.Run("xdotool", append([]string{command, w.id}, args...)...)
}

// Title is the window's title; empty if the window has gone.
func (w Window) Title() string {
	title, _ := w.xdotool("getwindowname")
	return title
}

// Size is the window's size; zero if it has gone.
func (w Window) Size() (size image.Point) {
	answer, _ := w.xdotool("getwindowgeometry")
	_, geometry, _ := strings.Cut(answer, "Geometry: ")
	_, _ = fmt.Sscanf(geometry, "%dx%d", &size.X, &size.Y)
	return size
}

// Resize asks the window manager for a size, which it may limit.
func (w Window) Resize(size image.Point) error {
	_, err := w.xdotool("windowsize", strconv.Itoa(size.X), strconv.Itoa(size.Y))
	return err
}

// Minimise asks the window manager to hide the window.
func (w Window) Minimise() error {
	_, err := w.xdotool("windowminimize")
	return err
}

func (w Window) changeState(change string) error {
	_, err := w.display.Run("wmctrl", "-i", "-r", w.id, "-b", change)
	return err
}

// Maximise does what the button in a window's frame does.
func (w Window) Maximise() error { return w.changeState("add,maximized_vert,maximized_horz") }

// ToggleFullscreen does what the desktop's own key for it does.
func (w Window) ToggleFullscreen() error { return w.changeState("toggle,fullscreen") }

// IsFullscreen asks the window manager.
func (w Window) IsFullscreen() bool {
	state, _ := w.display.Run("xprop", "-id", w.id, "_NET_WM_STATE")
	return strings.Contains(state, "FULLSCREEN")
}

// Activate returns once the window is on top and has the keyboard.
func (w Window) Activate() (err error) {
	answered := Await(func() bool {
		_, err = w.xdotool("windowactivate")
		focused, _ := w.display.Run("xdotool", "getwindowfocus")
		return err != nil || focused == w.id
	})
	if !answered {
		return errors.New("the window did not get the keyboard")
	}
	return err
}

// Close does what the button in a window's frame does.
func (w Window) Close() error {
	_, err := w.display.Run("wmctrl", "-i", "-c", w.id)
	return err
}
