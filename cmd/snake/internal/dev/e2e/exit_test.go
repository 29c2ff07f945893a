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
	g.press("Return")
	g.awaitTitle("Snake - Score: 1 - Paused")
	g.quit()
}

func TestEveryWayOutSavesTheGame(t *testing.T) {
	for name, leave := range map[string]func(*game){
		"close":   func(g *game) { g.must(g.window.Close()) },
		"Alt+F4":  func(g *game) { g.press("alt+F4") },
		"Escape":  func(g *game) { g.press("Escape"); g.awaitPause(); g.press("Escape") },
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
