//go:build !windows && !darwin

package platform

// Native is the system's own side of the window. Here GLFW does all that is needed.
type Native struct{}

// Adopt takes the window whose GL context is current.
func Adopt() Native { return Native{} }

// Release undoes Adopt.
func (Native) Release() {}

// AllowInputMethod has nothing to do: X11's input methods pass keys on.
func (Native) AllowInputMethod(bool) {}

// Fullscreen reports that the system has no fullscreen of its own.
func (Native) Fullscreen() (is, native bool) { return false, false }

// ToggleFullscreen is never called here.
func (Native) ToggleFullscreen() {}
