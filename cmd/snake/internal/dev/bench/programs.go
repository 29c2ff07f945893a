//go:build linux

package main

import (
	"image"
	"image/color"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"snake/cmd/snake/internal/dev/x11test"
)

// settle lets a program finish starting before it is measured.
const settle = 1500 * time.Millisecond

const nibblesSettings = `[org/gnome/nibbles]
first-run=false
window-width=790
window-height=544
` // with its title bar and border, 800x600

// bench runs one program at a time on its display.
type bench struct {
	*x11test.Display
	game   string
	starts int
	span   time.Duration
}

// subject is a program whose window is up.
type subject struct {
	*x11test.Program
	x11test.Window
}

func (b *bench) open() {
	b.game = must(exec.LookPath(must(filepath.Abs(b.game))))
	b.Display = must(x11test.Start(image.Pt(1024, 768)))
}

func (b *bench) floor() *exec.Cmd {
	path := filepath.Join(b.Home(), "floor")
	if _, err := os.Stat(path); err != nil {
		goTool("build", "-o", path, "snake/cmd/snake/internal/dev/bench/floor")
	}
	return b.Command(path)
}

func (b *bench) nibbles(args ...string) *exec.Cmd {
	path, err := exec.LookPath("gnome-nibbles")
	if err != nil {
		path, err = exec.LookPath("/usr/games/gnome-nibbles")
		if err != nil {
			failf("gnome-nibbles is not installed")
		}
	}
	dir := filepath.Join(b.Home(), ".config/glib-2.0/settings")
	check(os.MkdirAll(dir, 0o700))
	check(os.WriteFile(filepath.Join(dir, "keyfile"), []byte(nibblesSettings), 0o600))
	cmd := b.Command(path, append(args, "--mute")...)
	cmd.Env = append(cmd.Env, "GSETTINGS_BACKEND=keyfile", "NO_AT_BRIDGE=1")
	return cmd
}

// snake is the game with nothing stored.
func (b *bench) snake(args ...string) *exec.Cmd {
	return b.Command(b.game, append(args, "--data-dir", must(os.MkdirTemp(b.Home(), "data")))...)
}

func goTool(args ...string) string {
	output, err := exec.Command("go", args...).CombinedOutput()
	if err != nil {
		failf("go %s: %w\n%s", strings.Join(args, " "), err, output)
	}
	return string(output)
}

// blank reports whether no window has drawn anything.
func (b *bench) blank() bool {
	column := image.Rect(400, 0, 401, 600)
	return b.Find(color.RGBA{}, column).Count == column.Dy()
}

func (b *bench) awaitBlank() {
	if !x11test.Await(b.blank) {
		failf("the last window did not leave the screen")
	}
}

func (b *bench) show(cmd *exec.Cmd) subject {
	b.awaitBlank()
	p := must(b.Launch(cmd))
	s := subject{p, must(b.WindowOf(p))}
	if !x11test.Await(func() bool { return !b.blank() }) {
		failf("%s drew nothing: %s", cmd.Path, p.Output())
	}
	time.Sleep(settle)
	return s
}

// snakeInPlay is classic, in which a snake that goes straight on never dies.
func (b *bench) snakeInPlay(args ...string) subject {
	s := b.show(b.snake(append(args, "--mode", "classic", "--seed", "1")...))
	check(b.Press("Return"))
	time.Sleep(settle)
	b.checkInPlay(s)
	return s
}

// nibblesInPlay is level 1, with one player's worm going straight on among three rivals.
func (b *bench) nibblesInPlay() subject {
	const countIn = 3500 * time.Millisecond
	s := b.show(b.nibbles("--start"))
	time.Sleep(countIn)
	b.checkInPlay(s)
	return s
}

// checkInPlay refuses a figure from a game that has paused or ended.
func (b *bench) checkInPlay(s subject) {
	const leastFrames = 3 // a count-in changes once or twice
	if title := s.Title(); strings.Contains(title, "Paused") || strings.Contains(title, "Game over") || len(b.frames(time.Second)) < leastFrames {
		failf("%q is not in play; the machine may be too busy", title)
	}
}
