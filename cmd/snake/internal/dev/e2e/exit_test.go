//go:build linux

package e2e

import (
	"strings"
	"syscall"
	"testing"

	"snake/sim"
)

// scoredOnce is a game under way whose score is 1, and stays so.
func (d *computer) scoredOnce() *game {
	d.Helper()
	g := d.playing("--seed", seedScoring(sim.Classic, sim.Wrap, 1))
	g.awaitInPlay("a point", g.titled("Snake - Score: 1"))
	return g
}

func (d *computer) wantContinue() {
	d.Helper()
	g := d.open()
	g.awaitMenu()
	g.press("Tab", "Return") // So short a game leaves Play in the lead.
	g.awaitTitle("Snake - Score: 1 - Paused")
	g.quit()
}

func TestEveryWayOutSavesTheGame(t *testing.T) {
	for name, leave := range map[string]func(*game){
		"close":   func(g *game) { g.must(g.window.Close()) },
		"Alt+F4":  func(g *game) { g.press("alt+F4") },
		"Ctrl+Q":  func(g *game) { g.press("ctrl+q") },
		"SIGINT":  func(g *game) { g.Signal(syscall.SIGINT) },
		"SIGTERM": func(g *game) { g.Signal(syscall.SIGTERM) },
	} {
		t.Run(name, func(t *testing.T) {
			d := newComputer(t)
			g := d.scoredOnce()
			leave(g)
			g.awaitQuietExit()
			d.wantContinue()
		})
	}
}

func TestAKilledGameCanBeContinued(t *testing.T) {
	d := newComputer(t)
	g := d.scoredOnce()
	g.awaitInPlay("the game to save its point unasked", func() bool {
		saved := d.glob(d.dirs.Data, "saved", "*.game")
		return len(saved) == 1 && strings.Contains(d.read(saved[0]), `"score":1`)
	})
	g.Signal(syscall.SIGKILL)
	g.Wait()
	d.wantContinue()
}

func TestAMachineThatCannotShowTheGameIsToldWhy(t *testing.T) {
	for name, c := range map[string]struct{ env, want string }{
		"no display": {"DISPLAY=", "no display"},
		"OpenGL 3.3": {"MESA_GL_VERSION_OVERRIDE=3.3", "OpenGL 4.1"},
	} {
		t.Run(name, func(t *testing.T) {
			d := newComputer(t)
			d.env = []string{c.env, "PATH=" + d.cwd} // no program to show a message box, which would wait
			status, output := d.finish(d.command())
			if status != 1 || !strings.Contains(output, c.want) || strings.Contains(output, "goroutine") || strings.Count(output, "\n") > 2 {
				t.Errorf("status %d, want 1 and a sentence about %q:\n%s", status, c.want, output)
			}
		})
	}
}

func TestWithoutASoundDeviceTheGamePlaysOnInSilence(t *testing.T) {
	d := newComputer(t)
	d.env = []string{"ALSA_CONFIG_PATH=" + d.path("no-devices.conf")}
	d.write(d.path("no-devices.conf"), "")
	g := d.scoredOnce()
	g.awaitMotion()
	g.quit()
}

func TestWhenTheDisplayGoesAwayAllIsSavedAndTheLogSaysWhy(t *testing.T) {
	d := newComputer(t)
	record := d.path("game.snakereplay")
	playing := d.playing("--record", record)
	editing := d.open("edit", d.path("mine.snakelevel"))
	editing.awaitTitle("Snake - Editor")
	d.press("space")
	editing.await("a recovery copy", func() bool { return len(d.glob(d.dirs.Data, "recovery", "*.draft")) == 1 })
	d.Server().Signal(syscall.SIGTERM)
	for _, g := range []*game{playing, editing} {
		if status, _ := g.Wait(); status != 1 || !strings.Contains(g.Output(), "the display has gone away") || strings.Contains(g.Output(), "goroutine") {
			t.Errorf("status %d: %s", status, g.Output())
		}
	}
	if strings.Count(d.read(d.dirs.Log), "display has gone") != 2 || len(d.glob(d.dirs.Levels, "mine-unsaved.*")) != 1 || len(d.headings(record)) < 2 {
		t.Errorf("the levels are %v, and the log %q", d.glob(d.dirs.Levels, "*"), d.read(d.dirs.Log))
	}
}

func TestARecordingThatCannotBeWrittenIsAFailure(t *testing.T) {
	g := newComputer(t).playing("--record", "/dev/full")
	g.Signal(syscall.SIGTERM)
	if status, _ := g.Wait(); status != 1 || !strings.Contains(g.Output(), "/dev/full: no space left") {
		t.Errorf("status %d: %s", status, g.Output())
	}
}

func TestMalformedGamepadMappingsAreNamedAndHarmless(t *testing.T) {
	d := newComputer(t)
	d.env = []string{"SDL_GAMECONTROLLERCONFIG=abc,short,a:b0,\n03000000aa0000000100000010010000," + strings.Repeat("long", 50) + ",a:b0,"}
	g := d.open()
	g.await("a notice", g.hasNotice)
	g.press("Return")
	g.awaitReady()
	g.quit()
}

func TestAScreenWithNoSuitableFormatIsToldWhy(t *testing.T) {
	d := newComputer(t)
	path, _ := binary()
	status, output := d.finish(d.Command("xvfb-run", "-a", "-s", "-screen 0 640x480x8", path, "--data-dir", d.dirs.Data))
	if status != 1 || !strings.Contains(output, "OpenGL 4.1") || strings.Contains(output, "goroutine") || strings.Contains(output, "report") {
		t.Errorf("status %d: %s", status, output)
	}
}
