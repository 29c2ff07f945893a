package main

import (
	"errors"
	"image"
	"io"
	"log"
	"os"
	"runtime"
	"time"

	"github.com/go-gl/glfw/v3.3/glfw"

	"snake/cmd/snake/internal/display"
	"snake/cmd/snake/internal/view/icon"
)

// advice is an error that tells a player what to do.
type advice string

func (a advice) Error() string { return string(a) }

const (
	errNoDisplay advice = "there is no display to open a window on. Start the game from a desktop, or set DISPLAY; `snake sim` needs no window."
	errNoOpenGL  advice = "this game needs OpenGL 4.1, which the graphics driver does not offer. Update the driver, or on Linux install Mesa (libgl1-mesa-dri)."
)

// window is the GLFW window and its GL context.
type window struct {
	*glfw.Window
	opened     image.Point     // the size that it first had
	windowed   image.Rectangle // where it was before it filled the screen
	fullscreen bool
}

// openWindow starts GLFW. Unless it fails, the caller must call glfw.Terminate.
func openWindow(size display.Size) (*window, error) {
	// GLFW reports some failures only to the log, in words that help no player.
	log.SetOutput(io.Discard)
	defer log.SetOutput(os.Stderr)
	if !startGLFW() {
		return nil, errNoDisplay
	}
	glfw.WindowHint(glfw.ContextVersionMajor, 4)
	glfw.WindowHint(glfw.ContextVersionMinor, 1)
	glfw.WindowHint(glfw.OpenGLProfile, glfw.OpenGLCoreProfile)
	glfw.WindowHint(glfw.OpenGLForwardCompatible, glfw.True)
	glfw.WindowHint(glfw.DepthBits, 0)
	glfw.WindowHint(glfw.StencilBits, 0)
	glfw.WindowHint(glfw.ScaleToMonitor, glfw.True)
	glfw.WindowHint(glfw.AutoIconify, glfw.False)
	glfw.WindowHintString(glfw.X11ClassName, appID)
	glfw.WindowHintString(glfw.X11InstanceName, appID)
	handle, err := glfw.CreateWindow(size.W, size.H, "Snake", nil, nil)
	if handle == nil {
		glfw.Terminate()
		return nil, errors.Join(errNoOpenGL, err)
	}
	handle.SetSizeLimits(display.MinWidth, display.MinHeight, glfw.DontCare, glfw.DontCare)
	handle.MakeContextCurrent()
	glfw.SwapInterval(1)
	return &window{Window: handle, opened: image.Pt(handle.GetSize())}, nil
}

// appID ties the window to its entry in the desktop's menu.
const appID = "snake-game"

// startGLFW reports whether there is a display. Init does not say so itself:
// it is the next call that panics.
func startGLFW() (started bool) {
	defer func() { started = recover() == nil && started }()
	glfw.InitHint(glfw.CocoaChdirResources, glfw.False)
	if glfw.Init() != nil {
		return false
	}
	glfw.GetMonitors()
	return true
}

func (w *window) showIcon() {
	if runtime.GOOS != "darwin" { // where the bundle has it
		w.SetIcon([]image.Image{icon.Draw(32), icon.Draw(64)})
	}
}

func (w *window) bounds() image.Rectangle {
	return image.Rectangle{Max: image.Pt(w.GetSize())}.Add(image.Pt(w.GetPos()))
}

// monitor is the one that holds the middle of the window, and its mode; nil if
// the system knows of none.
func (w *window) monitor() (best *glfw.Monitor, mode *glfw.VidMode) {
	r := w.bounds()
	middle := r.Min.Add(r.Size().Div(2))
	for _, m := range glfw.GetMonitors() {
		if v := m.GetVideoMode(); v != nil && (best == nil || middle.Sub(image.Pt(m.GetPos())).In(image.Rect(0, 0, v.Width, v.Height))) {
			best, mode = m, v
		}
	}
	return best, mode
}

// framePeriod caps the frames where vsync does not. It is a little short, so
// that where vsync works, vsync sets the pace.
func (w *window) framePeriod() time.Duration {
	if _, mode := w.monitor(); mode != nil && mode.RefreshRate >= 24 {
		return time.Second / time.Duration(mode.RefreshRate) * 98 / 100
	}
	return time.Second / 60
}

func (w *window) setFullscreen(on bool) {
	if on == w.fullscreen {
		return
	}
	w.fullscreen = on
	if r := w.windowed; !on && w.GetMonitor() != nil {
		w.SetMonitor(nil, r.Min.X, r.Min.Y, r.Dx(), r.Dy(), 0)
	} else if monitor, mode := w.monitor(); on && monitor != nil {
		w.windowed = w.bounds()
		w.SetMonitor(monitor, 0, 0, mode.Width, mode.Height, glfw.DontCare)
	}
}

// chosenSize is the size that the player has dragged the window to, as it must
// be asked for next time: before the system scales it for the monitor.
func (w *window) chosenSize() (size display.Size, resized bool) {
	now := w.bounds().Size()
	if w.GetMonitor() != nil {
		now = w.windowed.Size()
	}
	scaleX, scaleY := w.GetContentScale()
	if runtime.GOOS == "darwin" || scaleX <= 0 || scaleY <= 0 {
		scaleX, scaleY = 1, 1
	}
	size = display.Size{W: int(float32(now.X)/scaleX + 0.5), H: int(float32(now.Y)/scaleY + 0.5)}
	return size, now != w.opened && now.X > 0 && now.Y > 0 && w.GetAttrib(glfw.Maximized) == glfw.False
}
