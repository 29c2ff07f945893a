package platform

import "github.com/ebitengine/purego/objc"

// Native is the system's own side of the window.
type Native struct{ window objc.ID }

// Adopt takes the window whose GL context is current.
func Adopt() Native {
	context := objc.ID(objc.GetClass("NSOpenGLContext")).Send(objc.RegisterName("currentContext"))
	return Native{context.Send(objc.RegisterName("view")).Send(objc.RegisterName("window"))}
}

// Release undoes Adopt.
func (Native) Release() {}

// AllowInputMethod has nothing to do: GLFW reports a key before the input method sees it.
func (Native) AllowInputMethod(bool) {}

// Fullscreen reports whether the window is in the system's own fullscreen, which
// the green button and Ctrl+Cmd+F also work.
func (n Native) Fullscreen() (is, native bool) {
	const fullscreenStyle = 1 << 14
	return n.window.Send(objc.RegisterName("styleMask"))&fullscreenStyle != 0, true
}

// ToggleFullscreen enters or leaves it.
func (n Native) ToggleFullscreen() { n.window.Send(objc.RegisterName("toggleFullScreen:"), objc.ID(0)) }
