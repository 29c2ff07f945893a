//go:build linux

package e2e

import (
	"image"
	"image/gif"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"snake/cmd/snake/internal/content/level"
	"snake/cmd/snake/internal/dev/x11test"
	"snake/sim"
)

func TestTheGameRunsFromAnEmptyFolderAndKeepsItsFilesAtHome(t *testing.T) {
	d := newComputer(t)
	g := d.start(d.command())
	if g.awaitMenu(); g.hasNotice() {
		t.Error("a first start has a notice")
	}
	g.press("Tab", "Right", "Left")
	time.Sleep(2 * time.Millisecond) // GLFW drops a second Tab within the same millisecond.
	g.press("shift+Tab", "Return")
	g.awaitReady()
	g.press("Return")
	g.awaitMotion()
	g.quit()
	if strays := append(d.glob(d.cwd, "*"), d.glob(buildDir, "*")[1:]...); len(strays) > 0 {
		t.Errorf("the game left %v", strays)
	}
	for _, pattern := range []string{".config/snake/settings.toml", ".local/share/snake/saved/*.game"} {
		if len(d.glob(d.Home(), pattern)) != 1 {
			t.Errorf("there is no %s", pattern)
		}
	}
}

func TestATruncatedFileIsReportedAndKept(t *testing.T) {
	for name, c := range map[string]struct {
		pattern string
		cut     func(text string) int
	}{
		"record":   {"records/*.record", func(text string) int { return len(text) / 2 }},
		"settings": {"settings.toml", func(text string) int { return strings.Index(text, `"garden"`) + 3 }},
	} {
		t.Run(name, func(t *testing.T) {
			d := newComputer(t)
			g := d.scoredOnce()
			g.press("m", "r") // muting saves the settings, and giving up the score
			g.awaitReady()
			g.quit()
			paths := d.glob(d.dirs.Data, c.pattern)
			if len(paths) != 1 {
				t.Fatalf("%s matches %v", c.pattern, paths)
			}
			text := d.read(paths[0])
			text = text[:c.cut(text)]
			d.write(paths[0], text)

			g = d.open()
			g.await("a notice", g.hasNotice)
			g.press("Return")
			g.awaitReady()
			g.quit()
			if !slices.ContainsFunc(d.glob(paths[0]+"*"), func(path string) bool { return d.read(path) == text }) {
				t.Error("what was left of the file is gone")
			}
		})
	}
}

// recorded is a replay of a snake that eats once, and goes on into the wall.
func (d *computer) recorded() string {
	d.Helper()
	path := d.path("short game.snakereplay")
	cmd := d.command("sim", "--edges", "walls", "--seed", seedScoring(sim.Classic, sim.Walls, 1), "--record", path)
	cmd.Stdin = strings.NewReader(strings.Repeat("-\n", 24))
	if status, output := d.finish(cmd); status != 0 {
		d.Fatal(output)
	}
	return path
}

func TestAReplayOpensAsFromAFileManager(t *testing.T) {
	d := newComputer(t)
	g := d.start(d.command(d.recorded()))
	g.awaitTitle("Snake - Score: 1 - Replay")
	g.await("the snake to reach the wall", func() bool { return g.snake().Box.Max.X > g.board().Max.X-cell })
	g.quit()
}

func TestALevelOpensAsFromAFileManager(t *testing.T) {
	d := newComputer(t)
	path := d.path("short run.snakelevel")
	d.write(path, "goal=1\n##########\n#...>.*..#\n#........#\n#........#\n##########\n")
	g := d.start(d.command(path))
	g.awaitReady()
	if walls := g.find(g.theme.Wall); walls.Count < 10_000 {
		t.Errorf("%d pixels of wall", walls.Count)
	}
	g.press("Return")
	g.awaitInPlay("a win", g.titled("Snake - Score: 1 - Game over - You win"))
	g.quit()
}

func TestAGIFNeedsNoDisplay(t *testing.T) {
	d := newComputer(t)
	d.headless("replay", d.recorded(), "--gif", d.path("out.gif"))
	film, err := gif.DecodeAll(strings.NewReader(d.read(d.path("out.gif"))))
	d.must(err)
	if len(film.Image) < 10 {
		t.Fatalf("%d frames for 12 moves", len(film.Image))
	}
	if colours := slices.Compact(slices.Sorted(slices.Values(film.Image[0].Pix))); len(colours) < 4 {
		t.Errorf("the first frame has %d colours", len(colours))
	}
}

func TestTheEditorPaintsSavesAndRescuesUnsavedWork(t *testing.T) {
	d := newComputer(t)
	path := d.path("mine.snakelevel")
	g := d.open("edit", path)
	g.awaitTitle("Snake - Editor")
	board := g.board()
	paint := func(c sim.Cell, act func(image.Point) error) {
		t.Helper()
		side := (board.Dx() + 12) / 24 // The lines of the grid may cover its last pixels.
		square := image.Rect(0, 0, side, side).Add(board.Min).Add(image.Pt(int(c.X), int(c.Y)).Mul(side))
		d.must(act(within(square, 50, 50)))
		g.await("a wall under the mouse", func() bool { return g.findIn(g.theme.Wall, square).Count > 20 })
	}
	walls := func(path string) []sim.Cell {
		if file, err := level.Load(path); err == nil {
			return file.Level.Walls
		}
		return nil
	}

	line, dot := []sim.Cell{{X: 2, Y: 3}, {X: 3, Y: 3}, {X: 4, Y: 3}, {X: 5, Y: 3}}, sim.Cell{X: 20, Y: 12}
	paint(line[0], func(at image.Point) error { d.must(d.Point(at)); return d.Hold(x11test.LeftButton) })
	paint(line[3], d.Point)
	d.must(d.Release(x11test.LeftButton))
	g.press("ctrl+s")
	g.await("the line to be saved", func() bool { return slices.Equal(walls(path), line) })

	paint(dot, func(at image.Point) error { return d.Click(x11test.LeftButton, at) })
	g.Signal(syscall.SIGTERM)
	output, rescued := g.awaitExit(), d.glob(d.dirs.Levels, "*")
	if len(rescued) != 1 || !slices.Equal(walls(rescued[0]), append(line, dot)) || !strings.Contains(output, rescued[0]) {
		t.Errorf("want the unsaved level kept and named; levels %v, output %q", rescued, output)
	}
	if !slices.Equal(walls(path), line) {
		t.Errorf("the saved level has changed: %v", walls(path))
	}
}
