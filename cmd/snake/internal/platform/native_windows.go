package platform

import "golang.org/x/sys/windows"

// timerPeriod is in milliseconds. Windows' own 15.6 would make frames uneven.
const timerPeriod = 1

// Native is the system's own side of the window.
type Native struct{ window uintptr }

func call(library, function string, args ...uintptr) (result uintptr) {
	if proc := windows.NewLazySystemDLL(library).NewProc(function); proc.Find() == nil {
		result, _, _ = proc.Call(args...)
	}
	return result
}

// Adopt takes the window whose GL context is current, with fine timers and no input method.
func Adopt() Native {
	_ = windows.TimeBeginPeriod(timerPeriod) // without it the game still runs
	// By its plain name, to get the copy that GLFW loaded, which may lie beside the game.
	surface, _, _ := windows.NewLazyDLL("opengl32.dll").NewProc("wglGetCurrentDC").Call()
	n := Native{call("user32.dll", "WindowFromDC", surface)}
	n.AllowInputMethod(false)
	return n
}

// Release undoes Adopt.
func (Native) Release() { _ = windows.TimeEndPeriod(timerPeriod) }

// AllowInputMethod is for text fields. Elsewhere an input method would take WASD.
func (n Native) AllowInputMethod(allowed bool) {
	const usersDefault = 0x10
	var flags uintptr
	if allowed {
		flags = usersDefault
	}
	call("imm32.dll", "ImmAssociateContextEx", n.window, 0, flags)
}

// Fullscreen reports that the system has no fullscreen of its own.
func (Native) Fullscreen() (is, native bool) { return false, false }

// ToggleFullscreen is never called here.
func (Native) ToggleFullscreen() {}
