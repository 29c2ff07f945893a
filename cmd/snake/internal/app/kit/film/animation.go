package film

import (
	"cmp"
	"image"
	"image/color"
	"image/gif"
	"maps"
	"slices"
	"time"
)

// hundredth is GIF's unit of time.
const hundredth = 10 * time.Millisecond

// animation collects frames. Each holds only the pixels that changed, in a palette
// of its own, which keeps the file small and the colours true.
type animation struct {
	gif.GIF
	last *image.RGBA
}

type pixel struct {
	at     image.Point
	colour color.RGBA
}

func (a *animation) add(picture *image.RGBA) {
	if a.last == nil {
		a.last = image.NewRGBA(picture.Rect)
	}
	changed, bounds := a.changes(picture)
	if len(changed) == 0 {
		a.Delay[len(a.Delay)-1] += int(frameTime / hundredth)
		return
	}
	frame := image.NewPaletted(bounds, paletteFor(changed))
	indexes := map[color.RGBA]uint8{}
	for _, p := range changed {
		index, known := indexes[p.colour]
		if !known {
			index = uint8(1 + frame.Palette[1:].Index(p.colour))
			indexes[p.colour] = index
		}
		frame.SetColorIndex(p.at.X, p.at.Y, index)
	}
	a.Image, a.Delay = append(a.Image, frame), append(a.Delay, int(frameTime/hundredth))
	copy(a.last.Pix, picture.Pix)
}

func (a *animation) changes(picture *image.RGBA) (changed []pixel, bounds image.Rectangle) {
	for y := range picture.Rect.Dy() {
		for x := range picture.Rect.Dx() {
			if colour := picture.RGBAAt(x, y); colour != a.last.RGBAAt(x, y) {
				changed = append(changed, pixel{image.Pt(x, y), colour})
				bounds = bounds.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return changed, bounds
}

// paletteFor is a clear colour, then the commonest of each small cube of colours.
func paletteFor(pixels []pixel) color.Palette {
	counts := map[color.RGBA]int{}
	for _, p := range pixels {
		counts[p.colour]++
	}
	common := slices.SortedFunc(maps.Keys(counts), func(a, b color.RGBA) int {
		return cmp.Or(counts[b]-counts[a], cmp.Compare(a.R, b.R), cmp.Compare(a.G, b.G), cmp.Compare(a.B, b.B))
	})
	palette, cubes := color.Palette{color.RGBA{}}, map[color.RGBA]bool{}
	for _, c := range common {
		if cube := (color.RGBA{R: c.R >> 2, G: c.G >> 2, B: c.B >> 2}); !cubes[cube] && len(palette) < 256 {
			cubes[cube] = true
			palette = append(palette, c)
		}
	}
	return palette
}
