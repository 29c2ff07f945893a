package main

import (
	"github.com/go-gl/glfw/v3.3/glfw"

	"snake/cmd/snake/internal/display"
	"snake/cmd/snake/internal/input"
	"snake/cmd/snake/internal/platform"
	"snake/gfx/quad"
)

// listen turns the window's callbacks into events, and begins with its size.
func (w *window) listen(emit func(input.Event)) {
	var pointer lastMove
	w.listenToKeys(emit)
	w.listenToMouse(emit, &pointer)
	resized := func(_ *glfw.Window, width, height int) {
		pointer.valid = false
		emit(input.Event{Kind: input.Resized, Size: display.Size{W: width, H: height}})
	}
	focused := func(_ *glfw.Window, focused bool) {
		pointer.valid = false
		if focused {
			emit(input.Event{Kind: input.FocusGained})
		} else {
			emit(input.Event{Kind: input.FocusLost})
		}
	}
	w.SetFramebufferSizeCallback(resized)
	w.SetSizeCallback(func(*glfw.Window, int, int) { w.observeSize() })
	w.SetMaximizeCallback(func(*glfw.Window, bool) { w.observeSize() })
	w.SetFocusCallback(focused)
	w.SetIconifyCallback(func(_ *glfw.Window, iconified bool) { focused(nil, !iconified) })
	w.SetDropCallback(func(_ *glfw.Window, paths []string) {
		for i, path := range paths {
			emit(input.Event{Kind: input.FileDropped, Path: path, Repeat: i > 0})
		}
	})
	width, height := w.GetFramebufferSize()
	resized(nil, width, height)
}

func (w *window) listenToKeys(emit func(input.Event)) {
	w.SetKeyCallback(func(_ *glfw.Window, key glfw.Key, _ int, action glfw.Action, mods glfw.ModifierKey) {
		switch {
		case key == glfw.KeyUnknown:
		case action == glfw.Release:
			emit(input.Event{Kind: input.KeyReleased, Key: input.Key(key)})
		case key == glfw.KeyF4 && mods&glfw.ModAlt != 0:
			w.SetShouldClose(true) // not every window manager does
		default:
			held := func(mod glfw.ModifierKey) bool { return mods&mod != 0 }
			e := input.Event{Kind: input.KeyPressed, Key: input.Key(key), Repeat: action == glfw.Repeat, Shift: held(glfw.ModShift)}
			e.Control, e.Command, e.NumLock = platform.This.Shortcut(platform.Modifiers{
				Control: held(glfw.ModControl), Alt: held(glfw.ModAlt), Super: held(glfw.ModSuper), NumLock: held(glfw.ModNumLock),
			})
			emit(e)
		}
	})
	w.SetCharCallback(func(_ *glfw.Window, char rune) { emit(input.Event{Kind: input.CharTyped, Char: char}) })
}

// lastMove gives a click its position. GetCursorPos would tell where the pointer is by now, which
// in a quick stroke is far from where the button went down.
type lastMove struct {
	to    quad.Vec
	valid bool // the window has not moved, changed size or changed focus since
}

func (w *window) listenToMouse(emit func(input.Event), last *lastMove) {
	w.SetPosCallback(func(*glfw.Window, int, int) { last.valid = false })
	w.SetCursorPosCallback(func(_ *glfw.Window, x, y float64) {
		*last = lastMove{to: w.pixel(x, y), valid: true}
		emit(input.Event{Kind: input.PointerMoved, At: last.to})
	})
	w.SetMouseButtonCallback(func(_ *glfw.Window, button glfw.MouseButton, action glfw.Action, _ glfw.ModifierKey) {
		e := input.Event{Kind: input.PointerPressed, At: last.to, Secondary: button != glfw.MouseButtonLeft}
		if !last.valid {
			e.At = w.pixel(w.GetCursorPos())
		}
		if action == glfw.Release {
			e.Kind = input.PointerReleased
		}
		emit(e)
	})
	w.SetScrollCallback(func(_ *glfw.Window, x, y float64) {
		emit(input.Event{Kind: input.Scrolled, At: quad.V(float32(x), float32(y))})
	})
}

// pixel converts from the window's coordinates, which on macOS are not pixels.
func (w *window) pixel(x, y float64) quad.Vec {
	width, height := w.GetSize()
	pixelsWide, pixelsHigh := w.GetFramebufferSize()
	return quad.V(float32(x)*float32(pixelsWide)/float32(max(1, width)), float32(y)*float32(pixelsHigh)/float32(max(1, height)))
}

// keyLabel is what the keyboard's layout prints on a key. GLFW panics for a
// key that the keyboard lacks.
func keyLabel(k input.Key) (label string) {
	defer func() { _ = recover() }()
	if glfw.GetKeyScancode(glfw.Key(k)) < 0 {
		return ""
	}
	return glfw.GetKeyName(glfw.Key(k), 0)
}
