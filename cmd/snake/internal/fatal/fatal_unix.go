//go:build unix

package fatal

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"
)

// desktopMark is set by the menu entry and by Snake.app.
const desktopMark = "SNAKE_FROM_DESKTOP"

// startedBy looks for desktopMark. Without it, it guesses from where standard error leads.
func startedBy() starter {
	stderr, err := os.Stderr.Stat()
	switch {
	case os.Getenv(desktopMark) != "":
		return byDesktop
	case err != nil:
		return byUnknown
	case isSessionLog(stderr):
		return byDesktop
	case isAt(stderr, os.DevNull) && !hasTerminal():
		return byUnknown
	}
	return byShell
}

// isSessionLog knows the places where desktops collect what their programs print.
func isSessionLog(file os.FileInfo) bool {
	if id, ok := file.Sys().(*syscall.Stat_t); ok && os.Getenv("JOURNAL_STREAM") == fmt.Sprintf("%d:%d", id.Dev, id.Ino) {
		return true
	}
	for _, name := range []string{".xsession-errors", ".local/share/sddm/xorg-session.log", ".local/share/sddm/wayland-session.log"} {
		if isAt(file, filepath.Join(os.Getenv("HOME"), name)) {
			return true
		}
	}
	return false
}

func isAt(file os.FileInfo, path string) bool {
	other, err := os.Stat(path)
	return err == nil && os.SameFile(file, other)
}

func hasTerminal() bool {
	terminal, err := os.Open("/dev/tty")
	if err == nil {
		terminal.Close()
	}
	return err == nil
}

// showBox does not wait, and the box shares no stream with the game, so that a
// script mistaken for a desktop is never held up.
func showBox(text string) {
	if runtime.GOOS != "darwin" && os.Getenv("DISPLAY") == "" && os.Getenv("WAYLAND_DISPLAY") == "" {
		return
	}
	for _, words := range boxCommands(runtime.GOOS, text) {
		box := exec.Command(words[0], words[1:]...)
		box.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
		if box.Start() == nil {
			return
		}
	}
}

// boxCommands lists the commands that can show a message box, best first. The text must not begin with a dash.
func boxCommands(system, text string) [][]string {
	if system == "darwin" {
		const alert = `display alert "Snake" message (item 1 of argv) as critical`
		return [][]string{{"osascript", "-e", "on run argv", "-e", alert, "-e", "end run", text}}
	}
	// kdialog cannot be told that a text is plain, and reads backslashes too.
	html := strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;", `\`, "&#92;", "\n", "<br>").Replace(text)
	return [][]string{
		{"zenity", "--error", "--title=Snake", "--width=480", "--no-markup", "--text=" + text},
		{"kdialog", "--title", "Snake", "--error", "<qt>" + html + "</qt>"},
		{"xmessage", "-title", "Snake", "-center", "-default", "okay", "-geometry", "560x200", "-xrm", "*message.wrap: word", text},
	}
}
