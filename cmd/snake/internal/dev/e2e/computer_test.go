//go:build linux

package e2e

import (
	"encoding/json"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"snake/cmd/snake/internal/dev/x11test"
	"snake/cmd/snake/internal/storage/store"
)

// computer is one player's computer: a display, and the game's files.
type computer struct {
	*testing.T
	*x11test.Display
	dirs store.Dirs
	cwd  string   // an empty folder, in which the game runs
	env  []string // laid over the display's own
}

func newComputer(t *testing.T) *computer { return newComputerOfSize(t, image.Pt(1120, 840)) }

func newComputerOfSize(t *testing.T, screen image.Point) *computer {
	t.Parallel()
	d := &computer{T: t, cwd: t.TempDir()}
	_, err := binary()
	d.must(err)
	d.Display, err = x11test.Start(screen)
	d.must(err)
	d.dirs = store.DirsUnder(d.path("data"))
	t.Cleanup(func() {
		path := filepath.Join(os.TempDir(), "snake-"+strings.ReplaceAll(t.Name(), "/", "-")+".png")
		if t.Failed() && d.Save(path) == nil {
			t.Log("the screen is in", path)
		}
		d.Close()
	})
	return d
}

func (d *computer) must(err error) {
	d.Helper()
	if err != nil {
		d.Fatal(err)
	}
}

func (d *computer) path(name string) string { return filepath.Join(d.Home(), name) }

func (d *computer) glob(pattern ...string) []string {
	paths, err := filepath.Glob(filepath.Join(pattern...))
	d.must(err)
	return paths
}

func (d *computer) read(path string) string {
	d.Helper()
	data, err := os.ReadFile(path)
	d.must(err)
	return string(data)
}

func (d *computer) write(path, text string) {
	d.Helper()
	d.must(os.WriteFile(path, []byte(text), 0o600))
}

func (d *computer) press(keys ...string) {
	d.Helper()
	d.must(d.Press(keys...))
}

func (d *computer) click(at image.Point) {
	d.Helper()
	d.must(d.Click(x11test.LeftButton, at))
}

func (d *computer) command(args ...string) *exec.Cmd {
	path, _ := binary()
	cmd := d.Command(path, args...)
	cmd.Dir, cmd.Env = d.cwd, append(append(cmd.Env, "XDG_CACHE_HOME="+cacheDir), d.env...)
	return cmd
}

// finish runs a command that ends by itself.
func (d *computer) finish(cmd *exec.Cmd) (status int, output string) {
	d.Helper()
	p, err := d.Launch(cmd)
	d.must(err)
	status, ended := p.Wait()
	if !ended {
		d.Fatalf("%v does not end: %s", cmd.Args, p.Output())
	}
	return status, p.Output()
}

// headless runs a command that must succeed without a display.
func (d *computer) headless(args ...string) string {
	d.Helper()
	cmd := d.command(args...)
	cmd.Env = append(cmd.Env, "DISPLAY=")
	status, output := d.finish(cmd)
	if status != 0 {
		d.Fatalf("snake %v exits with %d: %s", args, status, output)
	}
	return output
}

// headings are the snake's in each state of a replay, from before its first move.
func (d *computer) headings(path string) (headings []string) {
	d.Helper()
	for line := range strings.Lines(d.headless("replay", path, "--trace")) {
		var state struct{ Snakes []struct{ Heading string } }
		d.must(json.Unmarshal([]byte(line), &state))
		headings = append(headings, state.Snakes[0].Heading)
	}
	return headings
}
