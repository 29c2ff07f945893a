//go:build linux

package e2e

import (
	"syscall"
	"testing"
	"time"
)

// wantStillPause watches for as long as a running snake needs for several moves.
func (g *game) wantStillPause() {
	g.Helper()
	g.awaitPause()
	picture := g.Sum(g.Bounds())
	for range 8 {
		if time.Sleep(50 * time.Millisecond); g.Sum(g.Bounds()) != picture {
			g.Fatal("the picture changed during a pause")
		}
	}
	if title := g.window.Title(); title != "Snake - Score: 0 - Paused" || g.snake().Count == 0 {
		g.Fatalf("the title is %q, and the snake has %d pixels", title, g.snake().Count)
	}
}

func TestKeysPauseAndContinue(t *testing.T) {
	for pause, carryOn := range map[string]string{"Escape": "Escape", "p": "p", "space": "space"} {
		t.Run(pause, func(t *testing.T) {
			g := newComputer(t).playing()
			g.press(pause)
			g.wantStillPause()
			g.resumeWith(carryOn)
			g.awaitMotion()
			g.quit()
		})
	}
}

func TestLosingFocusPausesUntilThePlayerContinues(t *testing.T) {
	d := newComputer(t)
	other := d.open("--mode", "classic")
	other.awaitReady()
	g := d.playing()
	d.must(other.window.Activate())
	g.awaitTitle("Snake - Score: 0 - Paused")
	other.quit()
	d.must(g.window.Activate())
	g.awaitRedraw()
	g.wantStillPause()
	g.resume()
	g.awaitMotion()
}

func TestMinimisingPauses(t *testing.T) {
	g := newComputer(t).playing()
	g.must(g.window.Minimise())
	g.awaitTitle("Snake - Score: 0 - Paused")
	g.must(g.window.Activate())
	g.awaitRedraw()
	g.wantStillPause()
}

func TestAStallPausesWithNoBurstOfMoves(t *testing.T) {
	const speed = 20
	d := newComputer(t)
	record := d.path("stall.snakereplay")
	g := d.ready("--speed", "20", "--record", record)
	began := time.Now()
	g.press("Return")
	g.awaitMotion()
	g.Signal(syscall.SIGSTOP)
	ran := time.Since(began)
	time.Sleep(2 * time.Second)
	g.Signal(syscall.SIGCONT)
	g.wantStillPause()
	g.quit()
	// A slow machine can only make fewer moves than this. A burst would add 40.
	if moves, most := len(d.headings(record))-1, int(ran.Seconds()*speed)+5; moves > most {
		t.Errorf("%d moves, when there was time for %d", moves, most)
	}
}
