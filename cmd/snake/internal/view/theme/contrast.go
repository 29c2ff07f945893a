package theme

import (
	"math"

	"snake/gfx/quad"
)

// Contrast is the WCAG ratio of two colours, from 1 to 21.
func Contrast(a, b quad.Colour) float64 {
	x, y := luminance(a), luminance(b)
	return (max(x, y) + 0.05) / (min(x, y) + 0.05)
}

func luminance(c quad.Colour) float64 {
	linear := func(channel uint8) float64 {
		v := float64(channel) / 255
		if v <= 0.04045 {
			return v / 12.92
		}
		return math.Pow((v+0.055)/1.055, 2.4)
	}
	return 0.2126*linear(c.R) + 0.7152*linear(c.G) + 0.0722*linear(c.B)
}

// On picks the lighter or the darker ink, whichever reads better on a colour.
func (b *Board) On(c quad.Colour) quad.Colour {
	if Contrast(c, b.Eye) >= Contrast(c, b.Pupil) {
		return b.Eye
	}
	return b.Pupil
}
