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
		{W: 3840, H: 2160}, {W: 3840, H: 240}, {W: 320, H: 2160}, {W: 1080, H: 1920},
	}
	for _, scale := range []int{settings.MinInterfaceScale, 100, settings.MaxInterfaceScale} {
		for _, stop := range apptest.Tour() {
			v, chosen := apptest.New(t), settings.Default()
			chosen.InterfaceScale = scale
			v.Store.SaveSettings(chosen)
			stop.Reach(v, launch.Launch{})
			for _, size := range sizes {
				for _, fault := range textFaults(v.Resize(size)) {
					t.Errorf("%s at %v and %d%%: %s", stop.Name, size, scale, fault)
				}
			}
		}
	}
}

func textFaults(v *apptest.Driver) (faults []string) {
	window := quad.R(0, 0, v.Frame.Batch.Size.X, v.Frame.Batch.Size.Y).Inset(-0.01)
	for i, text := range v.Texts {
		switch {
		case strings.HasSuffix(text.Words, ui.Ellipsis):
			faults = append(faults, text.Words+" is cut short")
		case !window.Contains(text.Box.Min()) || !window.Contains(text.Box.Max()):
			faults = append(faults, text.Words+" leaves the window")
		}
		for _, other := range v.Texts[:i] {
			if shared := text.Box.Intersect(other.Box); shared.W > 0 && shared.H > 0 {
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
			for _, text := range v.Texts {
				if ratio := theme.Contrast(text.Colour, colourUnder(*v.Frame.Batch, text)); ratio < 4.5 {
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
