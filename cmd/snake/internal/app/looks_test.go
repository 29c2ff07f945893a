package app_test

import (
	"image"
	"strings"
	"testing"

	"snake/cmd/snake/internal/dev/apptest"
	"snake/cmd/snake/internal/display"
	"snake/cmd/snake/internal/game/launch"
	"snake/cmd/snake/internal/storage/settings"
	"snake/cmd/snake/internal/view/paint"
	"snake/cmd/snake/internal/view/theme"
	"snake/cmd/snake/internal/view/ui"
	"snake/gfx/quad"
)

func TestNoTextClipsOrOverlapsAtAnySize(t *testing.T) {
	sizes := []display.Size{
		{W: 320, H: 240}, {W: 377, H: 301}, {W: 640, H: 480}, {W: 800, H: 600}, {W: 1366, H: 768},
		{W: 3840, H: 2160}, {W: 3840, H: 240}, {W: 320, H: 2160}, {W: 1080, H: 1920}, {W: 500, H: 1100},
	}
	for _, stop := range apptest.Tour() {
		v := apptest.New(t)
		stop.Reach(v, launch.Launch{})
		for _, scale := range []int{settings.MinInterfaceScale, 100, 150, settings.MaxInterfaceScale} {
			v.App.Scale(scale)
			for _, size := range sizes {
				for _, fault := range textFaults(v.Resize(size)) {
					t.Errorf("%s at %v and %d%%: %s", stop.Name, size, scale, fault)
				}
			}
		}
	}
}

func textFaults(v *apptest.Driver) (faults []string) {
	for i, text := range v.Texts {
		window := text.Reach.Inset(-0.01)
		switch {
		case strings.HasSuffix(text.Words, ui.Ellipsis):
			faults = append(faults, text.Words+" is cut short")
		case !window.Contains(text.Box.Min()) || !window.Contains(text.Box.Max()):
			faults = append(faults, text.Words+" leaves the window")
		}
		for _, other := range v.Texts[:i] {
			if shared := text.Box.Intersect(other.Box); shared.W > 0 && shared.H > 0 && text.Layer == other.Layer {
				faults = append(faults, text.Words+" overlaps "+other.Words)
			}
		}
	}
	return faults
}

// The contrast is that of the pixels that really lie under each line.
func TestAllTextHasEnoughContrast(t *testing.T) {
	for _, name := range display.Themes() {
		for _, stop := range apptest.Tour() {
			v := apptest.New(t)
			stop.Reach(v, launch.Launch{Theme: name})
			least := 4.5
			if name == display.Contrast {
				least = 7
			}
			for _, text := range v.Texts {
				if ratio := theme.Contrast(text.Colour, colourUnder(*v.Frame.Batch, text)); ratio < least {
					t.Errorf("%s in %s: %q has %.1f:1", stop.Name, name, text.Words, ratio)
				}
			}
		}
	}
}

func colourUnder(batch quad.Batch, text ui.Text) quad.Colour {
	at := image.Pt(int(text.Box.Centre().X), int(text.Box.Centre().Y))
	pixel := image.NewRGBA(image.Rectangle{at, at.Add(image.Pt(1, 1))})
	batch.Quads = batch.Quads[:text.Under]
	paint.Onto(pixel, &batch)
	return quad.Colour(pixel.RGBAAt(at.X, at.Y))
}
