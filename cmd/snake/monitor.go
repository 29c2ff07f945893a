package main

import (
	"image"
	"time"

	"github.com/go-gl/glfw/v3.3/glfw"

	"snake/cmd/snake/internal/display"
	"snake/cmd/snake/internal/platform"
)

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

func (w *window) size() (size display.Size) {
	size.W, size.H = w.GetSize()
	return size
}

// workArea returns the work area and the scale of the primary monitor. With no monitor, the area is empty.
func workArea() (area image.Rectangle, scale float32) {
	monitor := glfw.GetPrimaryMonitor()
	if monitor == nil {
		return area, 1
	}
	x, y, width, height := monitor.GetWorkarea()
	scale, _ = monitor.GetContentScale()
	return image.Rect(x, y, x+width, y+height), platform.This.Scale(scale)
}

func fitted(size display.Size) display.Size {
	area, scale := workArea()
	return platform.Fit(size, display.Size{W: area.Dx(), H: area.Dy()}, scale)
}

func (w *window) observeSize() {
	w.observeCoverage()
	full := w.isFullscreen() || w.coversMonitor()
	plain := !full && w.GetAttrib(glfw.Maximized) == glfw.False && w.GetAttrib(glfw.Iconified) == glfw.False
	w.plain.Observe(w.size(), plain, time.Now())
}

// chosenSize is the size that the player has dragged the window to, as it must
// be asked for next time: before the system scales it for the monitor.
func (w *window) chosenSize() (size display.Size, resized bool) {
	w.observeSize()
	plain := w.plain.Settle()
	contentScale, _ := w.GetContentScale()
	scale := platform.This.Scale(contentScale)
	return display.Size{W: int(float32(plain.W)/scale + 0.5), H: int(float32(plain.H)/scale + 0.5)}, plain != w.opened
}
