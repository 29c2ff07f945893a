package platform

import (
	"os"

	"golang.org/x/sys/windows"
)

// AttachConsole joins the terminal that started the game, if one did. The .exe
// is marked as a windowed program, so that a double click opens no console,
// and such a program inherits only the streams that were redirected.
func AttachConsole() {
	const parentProcess = uintptr(^uint32(0))
	devices := map[**os.File]string{&os.Stdin: "CONIN$", &os.Stdout: "CONOUT$", &os.Stderr: "CONOUT$"}
	for stream := range devices {
		if IsOpen(*stream) {
			delete(devices, stream)
		}
	}
	joined := call("kernel32.dll", "AttachConsole", parentProcess)
	if joined == 0 {
		return
	}
	for stream, device := range devices {
		if console, err := os.OpenFile(device, os.O_RDWR, 0); err == nil {
			*stream = console
		}
	}
}

// IsOpen reports whether a standard stream leads anywhere.
func IsOpen(stream *os.File) bool {
	kind, err := windows.GetFileType(windows.Handle(stream.Fd()))
	return err == nil && kind != windows.FILE_TYPE_UNKNOWN
}

// Locales are the player's display languages, best first. The locale of Windows itself is
// only the format of dates and numbers.
func Locales() []string {
	locales, _ := windows.GetUserPreferredUILanguages(windows.MUI_LANGUAGE_NAME) // With none, the game is in English.
	return locales
}
