package main

import (
	"context"
	"errors"
	"image"
	"io"
	"log"
	"os"

	"github.com/go-gl/glfw/v3.3/glfw"

	"snake/cmd/snake/internal/display"
	"snake/cmd/snake/internal/platform"
	"snake/cmd/snake/internal/view/icon"
)

// advice is an error that tells a player what to do.
type advice string

func (a advice) Error() string { return string(a) }

const (
	errNoDisplay   advice = "there is no display to open a window on. Start the game from a desktop, or set DISPLAY; `snake sim` needs no window."
	errDisplayLost advice = "the display has gone away. The game, the editor's work and any recording were saved first."
	errNoOpenGL    advice = "this game needs OpenGL 4.1, which the graphics driver does not offer. Update the driver, or on Linux install Mesa (libgl1-mesa-dri)."
)

// window is the GLFW window and its GL context.
type window struct {
	*glfw.Window
	native platform.Native
	typing bool

	opened     display.Size // the size that it first had
	plain      platform.PlainSize
	fullscreen platform.Fullscreen
	coverage   coverage
	corner     image.Point // where it was before it filled the screen
	maximised  bool        // and whether it was maximised then
}

// openWindow starts GLFW. With fit, the window is no larger than the screen has
// room for. Unless it fails, the caller must call glfw.Terminate.
func openWindow(size display.Size, fit bool) (*window, error) {
	// GLFW reports some failures only to the log, in words that help no player.
	log.SetOutput(io.Discard)
	defer log.SetOutput(os.Stderr)
	if !startGLFW() {
		return nil, errNoDisplay
	}
	if fit {
		size = fitted(size)
	}
	handle, err := createWindow(size)
	if handle == nil {
		glfw.Terminate()
		return nil, errors.Join(errNoOpenGL, err)
	}
	handle.SetSizeLimits(display.MinWidth, display.MinHeight, glfw.DontCare, glfw.DontCare)
	handle.SetInputMode(glfw.LockKeyMods, glfw.True)
	handle.MakeContextCurrent()
	glfw.SwapInterval(1)
	w := &window{Window: handle, native: platform.Adopt()}
	w.opened = w.size()
	w.plain = platform.NewPlainSize(w.opened)
	return w, nil
}

// createWindow returns an error where the binding panics, as it does when no
// pixel format suits. The binding would also ask the player to report a bug.
func createWindow(size display.Size) (handle *glfw.Window, err error) {
	stderr := os.Stderr
	os.Stderr = nil
	defer func() {
		os.Stderr = stderr
		if handle == nil && err == nil {
			err, _ = recover().(error)
		}
	}()
	glfw.WindowHint(glfw.ContextVersionMajor, 4)
	glfw.WindowHint(glfw.ContextVersionMinor, 1)
	glfw.WindowHint(glfw.OpenGLProfile, glfw.OpenGLCoreProfile)
	glfw.WindowHint(glfw.OpenGLForwardCompatible, glfw.True)
	glfw.WindowHint(glfw.DepthBits, 0)
	glfw.WindowHint(glfw.StencilBits, 0)
	glfw.WindowHint(glfw.ScaleToMonitor, glfw.True)
	if !platform.This.MinimisesFullscreen() {
		glfw.WindowHint(glfw.AutoIconify, glfw.False)
	}
	glfw.WindowHintString(glfw.X11ClassName, appID)
	glfw.WindowHintString(glfw.X11InstanceName, appID)
	return glfw.CreateWindow(size.W, size.H, "Snake", nil, nil)
}

// setTyping lets an input method have the keys only while a text field does.
func (w *window) setTyping(typing bool) {
	if typing != w.typing {
		w.typing = typing
		w.native.AllowInputMethod(typing)
	}
}

// appID ties the window to its entry in the desktop's menu.
const appID = "snake-game"

// startGLFW reports whether there is a display. Init does not say so itself:
// it is the next call that panics.
func startGLFW() (started bool) {
	defer func() { started = recover() == nil && started }()
	glfw.InitHint(glfw.CocoaChdirResources, glfw.False)
	glfw.InitHint(glfw.JoystickHatButtons, glfw.False)
	if glfw.Init() != nil {
		return false
	}
	glfw.GetMonitors()
	return true
}

func (w *window) showIcon() {
	if platform.This != platform.MacOS { // where the bundle has it
		w.SetIcon([]image.Image{icon.Draw(32), icon.Draw(64)})
	}
}

// desktop is the clipboard and the file manager.
type desktop struct{}

func (desktop) Copy(text string) { glfw.SetClipboardString(text) }

// Paste is empty if the clipboard holds no text, for which GLFW may panic.
func (desktop) Paste() (text string) {
	defer func() {
		if crash := recover(); crash == errDisplayLost {
			panic(crash)
		}
	}()
	return glfw.GetClipboardString()
}

func (desktop) ShowFolder(dir string) error { return platform.ShowFolder(dir) }

func (desktop) ChooseFile(ctx context.Context, title string) (string, error) {
	return platform.ChooseFile(ctx, title)
}
