//go:build linux

package e2e

import (
	"fmt"
	"image"
	"image/color"
	"os/exec"
	"strings"
	"syscall"

	"snake/cmd/snake/internal/dev/x11test"
	"snake/cmd/snake/internal/display"
	"snake/cmd/snake/internal/game/launch"
	"snake/cmd/snake/internal/view/theme"
	"snake/cmd/snake/internal/view/world"
	"snake/gfx/quad"
	"snake/sim"
)

// game is one run of the binary.
type game struct {
	*computer
	*x11test.Program
	window x11test.Window
	theme  theme.Theme
	stalls int
}

func (d *computer) open(args ...string) *game {
	d.Helper()
	return d.start(d.command(append(args, "--data-dir", d.dirs.Data)...))
}

func (d *computer) start(cmd *exec.Cmd) *game {
	d.Helper()
	p, err := d.Launch(cmd)
	d.must(err)
	window, err := d.WindowOf(p)
	d.must(err)
	return &game{computer: d, Program: p, window: window, theme: lookOf(sim.Classic)}
}

// lookOf is the colours of a mode for a new player.
func lookOf(mode sim.Mode) theme.Theme {
	return new(world.Wardrobe).Look(display.Garden, launch.WorldOf(nil, mode, ""), mode).Theme
}

// ready opens classic, in which a snake that goes straight on never dies.
func (d *computer) ready(args ...string) *game {
	d.Helper()
	g := d.open(append([]string{"--mode", "classic", "--seed", seedScoring(sim.Classic, sim.Wrap, 0)}, args...)...)
	g.awaitReady()
	return g
}

// playing is ready, and then under way.
func (d *computer) playing(args ...string) *game {
	d.Helper()
	g := d.ready(args...)
	g.press("Return")
	g.awaitMotion()
	return g
}

// seedScoring finds a game in which going straight on gives just so many points, and soon.
func seedScoring(mode sim.Mode, edges sim.Edges, score int) string {
	rules := mode.Rules(sim.Medium)
	rules.Edges = edges
	for seed := sim.Seed(1); ; seed++ {
		g, err := sim.New(sim.Setup{Rules: rules, Seed: seed})
		if err != nil {
			panic(err)
		}
		scoreAt := func(move int) int {
			for g.Move() < move && g.Status() == sim.Playing {
				g.Step()
			}
			return g.Snake(0).Score()
		}
		if scoreAt(6) == score && scoreAt(3*rules.Grid.W) == score {
			return fmt.Sprint(seed)
		}
	}
}

func (g *game) find(c quad.Colour) x11test.Patch { return g.findIn(c, g.Bounds()) }

func (g *game) findIn(c quad.Colour, r image.Rectangle) x11test.Patch {
	return g.Find(color.RGBA(c), r)
}

func (g *game) snake() x11test.Patch { return g.find(g.theme.Snakes[0]) }

// button is the first button of a dialog; the zero patch if there is no dialog.
func (g *game) button() x11test.Patch { return g.find(g.theme.Accent) }

// hasNotice looks for the dark strip under the title menu.
func (g *game) hasNotice() bool {
	return g.findIn(g.theme.Text, image.Rect(0, 540, 800, 600)).Count > 2000
}

func (g *game) await(what string, holds func() bool) {
	g.Helper()
	held := false
	x11test.Await(func() bool { held = holds(); return held || g.Ended() })
	if !held {
		g.Fatalf("waited in vain for %s; title %q, ended %v, output %q", what, g.window.Title(), g.Ended(), g.Output())
	}
}

// awaitInPlay continues a game that a busy machine has paused by stalling it,
// but not so often as to hide a game that pauses for no reason.
func (g *game) awaitInPlay(what string, holds func() bool) {
	g.Helper()
	const mostStalls = 5
	g.await(what, func() bool {
		if !g.paused() {
			return holds()
		}
		if g.stalls++; g.stalls > mostStalls {
			g.Fatalf("the game keeps pausing before %s", what)
		}
		g.Log("continuing after a stall")
		g.resume()
		return false
	})
}

func (g *game) paused() bool { return strings.HasSuffix(g.window.Title(), " - Paused") }

func (g *game) titled(title string) func() bool {
	return func() bool { return g.window.Title() == title }
}

// awaitTitle also waits for the picture, which the game shows before it sets the title.
func (g *game) awaitTitle(title string) {
	g.Helper()
	g.await("the title "+title, g.titled(title))
}

// awaitMenu returns the title menu's panel.
func (g *game) awaitMenu() image.Rectangle {
	g.Helper()
	g.awaitTitle("Snake")
	var panel, last x11test.Patch
	g.await("the title menu", func() bool {
		last, panel = panel, g.find(g.theme.Panel)
		return panel.Count > 10_000 && panel.Box == last.Box
	})
	return panel.Box
}

func (g *game) awaitReady() {
	g.Helper()
	g.awaitTitle("Snake - Score: 0")
	g.await("the ready screen", func() bool { return g.button().Count > 1000 && g.snake().Count > 0 })
}

func (g *game) awaitPause() {
	g.Helper()
	g.await("a pause", func() bool { return g.paused() && g.button().Count > 1000 })
}

func (g *game) resumeWith(key string) {
	g.Helper()
	g.press(key)
	g.await("the pause to end", func() bool { return !g.paused() })
}

func (g *game) resume() { g.resumeWith("Return") }

// awaitMotion waits for the dialog to go, and the snake to move.
func (g *game) awaitMotion() {
	g.Helper()
	g.awaitInPlay("the dialog to close", func() bool { return g.button().Count == 0 })
	from := g.snake().Centre()
	g.awaitInPlay("the snake to move", func() bool {
		by := g.snake().Centre().Sub(from)
		return max(by.X, -by.X, by.Y, -by.Y) >= 8
	})
}

// awaitExit wants status 0, and returns what the game printed.
func (g *game) awaitExit() string {
	g.Helper()
	if status, ended := g.Wait(); !ended || status != 0 {
		g.Fatalf("ended %v with status %d, want 0: %s", ended, status, g.Output())
	}
	return g.Output()
}

func (g *game) awaitQuietExit() {
	g.Helper()
	if output := g.awaitExit(); output != "" {
		g.Errorf("the game printed %q", output)
	}
}

func (g *game) quit() {
	g.Helper()
	g.Signal(syscall.SIGTERM)
	g.awaitQuietExit()
}

// within is the point so many hundredths across and down a rectangle.
func within(r image.Rectangle, across, down int) image.Point {
	return r.Min.Add(image.Pt(r.Dx()*across/100, r.Dy()*down/100))
}
