package fatal

import (
	"os"

	"golang.org/x/sys/windows"

	"snake/cmd/snake/internal/platform"
)

// startedBy knows a double click by its having no standard error at all.
func startedBy() starter {
	if platform.IsOpen(os.Stderr) {
		return byShell
	}
	return byDesktop
}

func showBox(text string) {
	const style = windows.MB_OK | windows.MB_ICONERROR | windows.MB_SETFOREGROUND
	if wide, err := windows.UTF16PtrFromString(text); err == nil {
		_, _ = windows.MessageBox(0, wide, windows.StringToUTF16Ptr("Snake"), style)
	}
}
