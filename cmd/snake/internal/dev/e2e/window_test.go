//go:build linux

package e2e

import (
	"fmt"
	"image"
	"image/color"
	"os"
	"strings"
	"testing"
	"time"

	"snake/cmd/snake/internal/display"
	"snake/cmd/snake/internal/storage/safefile"
	"snake/cmd/snake/internal/view/world"
	"snake/gfx/quad"
)

// awaitFilled waits for a window of a size, which the picture of a game fills.
func (g *game) awaitFilled(size image.Point) {
	g.Helper()
	g.await(fmt.Sprint("a picture that fills ", size), func() bool {
		board, bare := g.board(), g.Find(color.RGBA{}, image.Rectangle{Max: size})
		offCentre := board.Min.X + board.Max.X - size.X
		return g.window.Size() == size && bare.Count == 0 && offCentre >= -1 && offCentre <= 1
	})
}

// awaitRedraw waits for a default window that was hidden to be whole again.
func (g *game) awaitRedraw() {
	g.Helper()
	g.awaitFilled(image.Pt(800, 600))
}

// awaitSetting waits for a line in the settings file.
func (g *game) awaitSetting(line string) {
	g.Helper()
	g.await(line, func() bool {
		saved, _ := os.ReadFile(g.dirs.Settings())
		return strings.Contains(string(saved), line)
	})
}

// stripe is the colour of the garden's floor in a shaded row or column.
func stripe() quad.Colour {
	garden := world.Named(display.GardenWorld)
	return garden.Ground.Colour().Mix(garden.Stripe.Colour(), 0.4)
}

// board is where the striped lawn is.
func (g *game) board() image.Rectangle {
	box := g.find(stripe()).Box
	return box.Union(g.findIn(g.theme.Field, image.Rect(0, box.Min.Y, box.Max.X, box.Max.Y)).Box)
}

// awaitFitted is awaitFilled for classic, whose 24x16 cells stay square and take up the room.
func (g *game) awaitFitted(size image.Point) {
	g.Helper()
	g.awaitFilled(size)
	g.await("a board that is neither stretched nor small", func() bool {
		board := g.board().Size()
		return board.X*16 == board.Y*24 && (board.X > size.X*8/10 || board.Y > size.Y*3/4)
	})
}

func TestASizeThatWasDraggedToIsRememberedButNotOneFromFlags(t *testing.T) {
	d, dragged := newComputer(t), image.Pt(1100, 520)
	g := d.ready()
	g.awaitFitted(image.Pt(800, 600))
	for _, size := range []image.Point{{400, 800}, dragged} {
		d.must(g.window.Resize(size))
		g.awaitFitted(size)
	}
	g.quit()

	g = d.ready("--width", "640", "--height", "480")
	g.awaitFitted(image.Pt(640, 480))
	g.quit()

	d.ready().awaitFitted(dragged)
}

func TestF11FillsTheScreenAndGivesItBack(t *testing.T) {
	g := newComputer(t).ready()
	g.press("F11")
	g.awaitFitted(g.Bounds().Size())
	g.press("F11")
	g.awaitFitted(image.Pt(800, 600))
	g.quit()
}

func TestOnA2xDisplayThePictureIsSharpAndTheMouseHits(t *testing.T) {
	d := newComputerOfSize(t, image.Pt(1700, 1300))
	d.must(d.SetDPI(192))
	g := d.ready()
	g.awaitFitted(image.Pt(1600, 1200))

	// Enlarging a small picture either blurs straight edges, or leaves no detail one pixel wide.
	floor := g.board()
	most := 0
	for y := floor.Max.Y - 4*cell; y < floor.Max.Y; y++ {
		row := image.Rect(floor.Min.X, y, floor.Max.X, y+1)
		most = max(most, g.findIn(g.theme.Field, row).Count+g.findIn(stripe(), row).Count)
	}
	if most != floor.Dx() {
		t.Errorf("between the tufts, %d pixels of a row of the lawn are blurred", floor.Dx()-most)
	}
	if fine := g.fineDetail(g.snake().Box); fine < 100 {
		t.Errorf("the snake has %d details that are one pixel wide", fine)
	}

	g.click(within(g.button().Box, 97, 80))
	g.awaitMotion()
	g.press("p")
	g.awaitPause()

	dragged := image.Pt(1200, 900)
	d.must(g.window.Resize(dragged))
	g.awaitFilled(dragged)
	g.quit()
	d.ready().awaitFitted(dragged) // and not scaled a second time
}

// fineDetail counts pixels that differ from those on both sides.
func (g *game) fineDetail(r image.Rectangle) (count int) {
	at := func(x, y int) color.RGBA { return g.At(image.Pt(x, y)) }
	for y := r.Min.Y; y < r.Max.Y; y++ {
		for x := r.Min.X; x < r.Max.X; x++ {
			if at(x, y) != at(x-1, y) && at(x, y) != at(x+1, y) {
				count++
			}
		}
	}
	return count
}

func TestTheSizeFromBeforeMaximisingOutlastsFullscreenAndAQuit(t *testing.T) {
	d, dragged := newComputer(t), image.Pt(900, 640)
	g := d.ready()
	d.must(g.window.Resize(dragged))
	g.awaitFitted(dragged)
	time.Sleep(400 * time.Millisecond) // as no hand is quicker
	d.must(g.window.Maximise())
	g.awaitFitted(g.Bounds().Size())
	g.press("F11")
	g.await("fullscreen", g.window.IsFullscreen)
	g.quit()

	g = d.ready()
	g.await("fullscreen", g.window.IsFullscreen)
	g.press("F11")
	g.awaitFitted(dragged)
}

func TestTheSizeFromBeforeTheDesktopsOwnFullscreenOutlastsF11AndAQuit(t *testing.T) {
	d, dragged := newComputer(t), image.Pt(900, 640)
	g := d.ready()
	d.must(g.window.Resize(dragged))
	g.awaitFitted(dragged)
	time.Sleep(400 * time.Millisecond) // as no hand is quicker
	d.must(g.window.ToggleFullscreen())
	g.awaitFitted(g.Bounds().Size())
	g.press("F11")
	g.await("the earlier size", func() bool { return g.window.Size() == dragged })

	d.must(g.window.ToggleFullscreen())
	g.awaitFitted(g.Bounds().Size())
	g.quit()
	d.ready().awaitFitted(dragged)
}

func TestTheDesktopCanEndTheGamesFullscreen(t *testing.T) {
	d := newComputer(t)
	g := d.ready()
	g.press("F11")
	g.awaitFitted(g.Bounds().Size())
	g.awaitSetting("fullscreen = true")
	d.must(g.window.ToggleFullscreen())
	g.awaitFitted(image.Pt(800, 600))
	g.awaitSetting("fullscreen = false")
	g.press("F11")
	g.awaitFitted(g.Bounds().Size())
}

func TestARememberedSizeShrinksToASmallerScreen(t *testing.T) {
	d := newComputer(t)
	d.must(safefile.Write(d.dirs.Settings(), []byte("window = {width = 3000, height = 700}\n")))
	d.ready().awaitFitted(image.Pt(d.Bounds().Dx(), 700))
}
