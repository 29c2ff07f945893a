package layout

import (
	"testing"

	"snake/cmd/snake/internal/display"
	"snake/sim"
)

func TestTheDefaultWindowSuitsClassicAndRetro(t *testing.T) {
	window := display.Size{W: display.DefaultWidth, H: display.DefaultHeight}
	for mode, scale := range map[sim.Mode]int{sim.Classic: 32, sim.Retro: 8} {
		if grid := mode.Rules(sim.Medium).Grid; Fit(window, grid) != scale || Holds(window, scale) != grid {
			t.Errorf("%s fits at %d, and %d holds %v", mode, Fit(window, grid), scale, Holds(window, scale))
		}
	}
}

func TestAroundHoldsItsGridWithLittleToSpare(t *testing.T) {
	for side := 30; side <= sim.MaxSide; side += 71 {
		for scale := 10; scale < 16; scale++ {
			grid := sim.Size{W: side, H: 1054 - side}
			if window := Around(grid, scale); Holds(window, scale) != grid {
				t.Errorf("%v at %d gives %v, which holds %v", grid, scale, window, Holds(window, scale))
			}
		}
	}
}
