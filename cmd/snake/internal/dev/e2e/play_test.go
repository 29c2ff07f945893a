//go:build linux

package e2e

import (
	"regexp"
	"strings"
	"testing"
	"time"

	"snake/sim"
)

// cell is a cell of classic in the default window, in pixels.
const cell = 32

func TestChooseAModeEatLoseAndPlayAgain(t *testing.T) {
	g := newComputer(t).open("--edges", "walls", "--speed", "30", "--seed", seedScoring(sim.Retro, sim.Walls, 5))
	g.awaitMenu()
	g.press("Tab", "Right")
	time.Sleep(2 * time.Millisecond) // GLFW drops a second Tab within the same millisecond.
	g.press("shift+Tab", "Return")
	g.theme = lookOf(sim.Retro)
	g.awaitReady()

	g.press("Return")
	g.awaitInPlay("one food and a crash", g.titled("Snake - Score: 5 - Game over"))
	g.await("Play again", func() bool { return g.button().Count > 1000 })
	g.press("Return")
	g.awaitReady()
	g.press("Up")
	g.awaitInPlay("the second crash", func() bool { return strings.HasSuffix(g.window.Title(), " - Game over") })

	g.quit()
	if records := g.glob(g.dirs.Data, "records", "*.record"); len(records) != 1 {
		t.Errorf("records %v, want the one game that scored", records)
	}
}

func TestEachModeDrawsAMovingSnake(t *testing.T) {
	for _, mode := range sim.Modes() {
		t.Run(string(mode), func(t *testing.T) {
			g := newComputer(t).open("--mode", string(mode), "--seed", "1", "--speed", "3")
			g.theme = lookOf(mode)
			g.awaitReady()
			if field := g.find(g.theme.Field).Count; field < 15_000 {
				t.Errorf("%d pixels have the colour of the mode's field", field)
			}
			g.press("Return")
			g.awaitMotion()
			g.quit()
		})
	}
}

// awaitRow waits until the whole snake lies in the row that has a pixel.
func (g *game) awaitRow(y int) {
	g.Helper()
	g.awaitInPlay("the snake to reach its new row", func() bool {
		box := g.snake().Box
		return box.Dy() <= cell+4 && box.Min.Y < y && y < box.Max.Y
	})
}

func (d *computer) wantHeadings(record, pattern string) {
	d.Helper()
	if got := strings.Join(d.headings(record), " "); !regexp.MustCompile("^" + pattern + "$").MatchString(got) {
		d.Errorf("headings %q, want %q", got, pattern)
	}
}

func TestTwoQuickTurnsAreBothMade(t *testing.T) {
	d := newComputer(t)
	record := d.path("turns.snakereplay")
	g := d.playing("--speed", "3", "--record", record)
	y := g.snake().Centre().Y
	g.press("Up", "Left")
	g.awaitRow(y - cell)
	g.quit()
	d.wantHeadings(record, "(right )+up( left)+")
}

func TestTheMouseWorksMenusAndLeavesTheKeysToTheGame(t *testing.T) {
	d := newComputer(t)
	g := d.open("--speed", "3", "--seed", seedScoring(sim.Classic, sim.Wrap, 0))
	menu := g.awaitMenu()
	g.click(within(menu, 38, 15)) // Play
	g.awaitReady()
	g.click(g.button().Centre()) // Start
	g.awaitMotion()

	y := g.snake().Centre().Y
	g.click(within(menu, 50, 90)) // the board
	g.press("s", "a")
	g.awaitRow(y + cell)

	g.press("p")
	g.awaitPause()
	g.click(within(g.button().Box, 370, 50)) // Main menu, three buttons along
	g.click(within(g.awaitMenu(), 91, 87))   // Quit
	g.awaitQuietExit()
}

func TestOnAZERTYTheSamePhysicalKeysSteer(t *testing.T) {
	// X's numbers for the keys that are W, A, S, D and Z on QWERTY. AZERTY prints W on the last.
	const up, left, down, right, labelledW = "25", "38", "39", "40", "52"
	d := newComputer(t)
	g := d.ready()
	qwerty := g.Sum(g.Bounds())
	g.quit()

	_, err := d.Display.Run("setxkbmap", "fr")
	d.must(err)
	record := d.path("azerty.snakereplay")
	g = d.ready("--speed", "3", "--record", record)
	if g.Sum(g.Bounds()) == qwerty {
		t.Error("the hint names the same keys as on QWERTY")
	}
	y := g.snake().Centre().Y
	g.press(labelledW, down, left)
	g.awaitRow(y + cell)
	g.press(up, right)
	g.awaitRow(y)
	g.quit()
	d.wantHeadings(record, "right down (left )+up( right)+")
}

func TestOnARussianLayoutControlSSaves(t *testing.T) {
	const placeOfS = "39"
	d := newComputer(t)
	_, err := d.Display.Run("setxkbmap", "ru")
	d.must(err)
	g := d.open("edit", d.path("mine.snakelevel"))
	g.awaitTitle("Snake - Editor")
	g.press("space", "Control_R+"+placeOfS)
	g.await("the level to be saved", func() bool { return len(d.glob(d.path("mine.snakelevel"))) == 1 })
	g.press("KP_Enter")
	g.awaitReady()
}
