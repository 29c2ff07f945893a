// Package platform holds what differs between Linux, Windows and macOS. The
// decisions are plain Go, tested everywhere; the calls into each system are thin,
// and `make lint` type-checks them all.
package platform

import (
	"os"
	"os/exec"
	"runtime"
	"time"
)

// System is a value of runtime.GOOS.
type System string

// The systems that differ from Linux.
const (
	Windows System = "windows"
	MacOS   System = "darwin"
)

// This is the system that the game runs on.
const This = System(runtime.GOOS)

// Modifiers are the keys that are held, on either side of the keyboard.
type Modifiers struct{ Control, Alt, Super, NumLock bool }

// Shortcut says what the modifiers mean. Windows reports AltGr, with which
// people type letters, as Ctrl and Alt. A Mac's number pad is always digits.
func (s System) Shortcut(m Modifiers) (control, command, numLock bool) {
	return m.Control && !m.Alt, m.Super && s == MacOS, m.NumLock || s == MacOS
}

// MinimisesFullscreen reports whether a fullscreen window must be minimised on
// losing the focus, since it would otherwise stay above the one that has it.
func (s System) MinimisesFullscreen() bool { return s == Windows }

// SoundBuffers are the size of the device's buffer, 0 for its own choice, and how
// far ahead to mix. That is more than the device takes at once, or it would find a gap.
func (s System) SoundBuffers() (device, ahead time.Duration) {
	if s == Windows || s == MacOS { // neither can keep 20 ms fed
		return 0, 70 * time.Millisecond
	}
	return 20 * time.Millisecond, 25 * time.Millisecond
}

// Elapsed is the time between two frames, given the steady clock's and the wall
// clock's. The steady one may stand still while the computer sleeps, and a game
// must see that gap to pause.
func Elapsed(steady, wall time.Duration) time.Duration {
	if wall-steady > time.Second {
		return wall
	}
	return steady
}

// FileManager is the program that shows a folder.
func (s System) FileManager() string {
	switch s {
	case Windows:
		return "explorer"
	case MacOS:
		return "open"
	}
	return "xdg-open"
}

// ShowFolder shows a folder without waiting, and first makes it if need be. The path must be absolute.
func ShowFolder(dir string) error {
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return err
	}
	manager := exec.Command(This.FileManager(), dir)
	if err := manager.Start(); err != nil {
		return err
	}
	go func() { _ = manager.Wait() }() // its status says nothing: Explorer's is always 1
	return nil
}
