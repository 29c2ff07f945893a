package main

import (
	"flag"
	"fmt"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"testing"

	"github.com/go-gl/glfw/v3.3/glfw"

	"snake/cmd/snake/internal/dev/apptest"
	"snake/cmd/snake/internal/display"
	"snake/cmd/snake/internal/game/launch"
	"snake/cmd/snake/internal/view/paint"
	"snake/gfx"
	"snake/gfx/quad"
)

var (
	screenshots = flag.String("screenshots", "", "write every screen, in every theme and three sizes, under this folder")
	update      = flag.Bool("update", false, "write the golden images afresh")
)

// withRenderer opens a real window for as long as a test runs, on its thread.
func withRenderer(t testing.TB, size display.Size, use func(*gfx.Renderer)) {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	if _, err := openWindow(size, false); err != nil {
		t.Fatal(err)
	}
	defer glfw.Terminate()
	renderer, err := gfx.New()
	if err != nil {
		t.Fatal(err)
	}
	use(renderer)
}

func reach(t *testing.T, stop apptest.Stop, theme display.Theme, size display.Size) *apptest.Driver {
	v := apptest.New(t)
	stop.Reach(v, launch.Launch{Theme: theme, Window: size})
	return v
}

// check holds a steady frame to one draw call at most, and to the same picture as its first
// frame, whose backdrop is not copied, and as the processor's copy of the shader.
func check(t *testing.T, renderer *gfx.Renderer, batch *quad.Batch, theme display.Theme, name string) {
	first := renderer.Capture(batch)
	if renderer.Draw(batch); renderer.Draw(batch) > 1 {
		t.Errorf("%s takes %d draw calls", name, renderer.Draw(batch))
	}
	drawn := renderer.Capture(batch)
	if *screenshots != "" {
		writePNG(t, filepath.Join(*screenshots, fmt.Sprintf("%vx%v", batch.Size.X, batch.Size.Y), string(theme), name+".png"), drawn)
		return
	}
	painted := image.NewRGBA(drawn.Rect)
	paint.Onto(painted, batch)
	requireAlike(t, fmt.Sprint(theme, " ", name, " painted"), painted, drawn)
	requireAlike(t, name+" at first", first, drawn)
}

// TestScreens draws every screen with the real renderer.
func TestScreens(t *testing.T) {
	themes, sizes := []display.Theme{display.Garden, display.LCD}, []display.Size{{W: 640, H: 480}}
	if *screenshots != "" {
		themes, sizes = display.Themes(), []display.Size{{W: 320, H: 240}, {W: 800, H: 600}, {W: 1920, H: 1080}}
	}
	for _, size := range sizes {
		withRenderer(t, size, func(renderer *gfx.Renderer) {
			for _, theme := range themes {
				for _, stop := range apptest.Tour() {
					check(t, renderer, reach(t, stop, theme, size).Frame.Batch, theme, stop.Name)
				}
			}
		})
	}
}

func TestAFrameThatIsMendedIsTheSameAsOneDrawnWhole(t *testing.T) {
	size, moving := display.Size{W: 800, H: 600}, []string{"title", "classic", "versus", "twists", "fog", "large-board", "replay", "level-complete", "editor-tools"}
	withRenderer(t, size, func(renderer *gfx.Renderer) {
		for _, stop := range slices.DeleteFunc(apptest.Tour(), func(s apptest.Stop) bool { return !slices.Contains(moving, s.Name) }) {
			for _, theme := range []display.Theme{display.Garden, display.LCD} {
				v := reach(t, stop, theme, size)
				for range 20 {
					renderer.Draw(v.Step(2 * apptest.FrameTime).Frame.Batch)
				}
				requireWithin(t, 0.01, fmt.Sprint(theme, " ", stop.Name), mendedByTiles(renderer, v.Frame.Batch), drawnWhole(renderer, v.Frame.Batch))
			}
		}
	})
}

// mendedByTiles first marks every other tile or so, so that the next frame cuts all that lies across them.
func mendedByTiles(renderer *gfx.Renderer, batch *quad.Batch) *image.RGBA {
	marked := *batch
	marked.Quads = slices.Clone(batch.Quads)
	for y := float32(12); y < batch.Size.Y; y += 50 {
		for x := float32(12); x < batch.Size.X; x += 50 {
			marked.Disc(quad.V(x, y), 2, quad.RGB(0))
		}
	}
	renderer.Draw(&marked)
	return renderer.Capture(batch)
}

func drawnWhole(renderer *gfx.Renderer, batch *quad.Batch) *image.RGBA {
	fresh := *batch
	fresh.Backdrop.Edition = -1
	return renderer.Capture(&fresh)
}

// TestGoldenImages keeps to screens that no bot has a hand in.
func TestGoldenImages(t *testing.T) {
	size := display.Size{W: 480, H: 360}
	golden := map[string]display.Theme{"title": display.Garden, "ready": display.LCD, "editor": display.Night, "settings": display.Contrast}
	withRenderer(t, size, func(renderer *gfx.Renderer) {
		for _, stop := range apptest.Tour() {
			theme, ok := golden[stop.Name]
			if !ok {
				continue
			}
			delete(golden, stop.Name)
			path, drawn := filepath.Join("testdata", stop.Name+".png"), renderer.Capture(reach(t, stop, theme, size).Frame.Batch)
			if *update {
				writePNG(t, path, drawn)
			}
			requireAlike(t, path, drawn, readPNG(t, path))
		}
	})
	if len(golden) > 0 {
		t.Errorf("the tour lacks %v", golden)
	}
}

// requireAlike allows for the rounding of one driver or another.
func requireAlike(t *testing.T, name string, got, want image.Image) {
	requireWithin(t, 1, name, got, want)
}

func requireWithin(t *testing.T, pixelsPerThousand float64, name string, got, want image.Image) {
	const shades = 12
	if got.Bounds() != want.Bounds() {
		t.Fatalf("%s is %v, want %v", name, got.Bounds(), want.Bounds())
	}
	size, unlike := got.Bounds().Size(), 0
	for i := range size.X * size.Y {
		r1, g1, b1, _ := got.At(i%size.X, i/size.X).RGBA()
		r2, g2, b2, _ := want.At(i%size.X, i/size.X).RGBA()
		if max(max(r1, r2)-min(r1, r2), max(g1, g2)-min(g1, g2), max(b1, b2)-min(b1, b2))>>8 > shades {
			unlike++
		}
	}
	if float64(unlike*1000) > pixelsPerThousand*float64(size.X*size.Y) {
		t.Errorf("%s differs in %d pixels", name, unlike)
	}
}

func writePNG(t *testing.T, path string, picture image.Image) {
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		t.Fatal(err)
	}
	file, err := os.Create(path)
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	if err := png.Encode(file, picture); err != nil {
		t.Fatal(err)
	}
}

func readPNG(t *testing.T, path string) image.Image {
	file, err := os.Open(path)
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	picture, err := png.Decode(file)
	if err != nil {
		t.Fatal(err)
	}
	return picture
}
