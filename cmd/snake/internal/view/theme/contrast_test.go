package theme

import (
	"testing"

	"snake/gfx/quad"
)

func TestContrastIsWCAG(t *testing.T) {
	// #767676 is the well-known lightest grey that passes on white.
	white := quad.RGB(0xffffff)
	if Contrast(white, quad.RGB(0x767676)) < 4.5 || Contrast(quad.RGB(0x777777), white) >= 4.5 {
		t.Error("the threshold is in the wrong place")
	}
}
