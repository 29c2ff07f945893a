package layout

import (
	"testing"

	"snake/sim"
)

func TestTheDefaultWindowSuitsClassicAndRetro(t *testing.T) {
	window := Window{DefaultWidth, DefaultHeight}
	for mode, scale := range map[sim.Mode]int{sim.Classic: 32, sim.Retro: 8} {
		if grid := mode.Rules(sim.Medium).Grid; window.Fit(grid) != scale || window.Holds(scale) != grid {
			t.Errorf("%s fits at %d, and %d holds %v", mode, window.Fit(grid), scale, window.Holds(scale))
		}
	}
}

func TestAroundHoldsItsGridWithLittleToSpare(t *testing.T) {
	for side := 30; side <= sim.MaxSide; side += 71 {
		for scale := 10; scale < 16; scale++ {
			grid := sim.Size{W: side, H: 1054 - side}
			if window := Around(grid, scale); window.Holds(scale) != grid {
				t.Errorf("%v at %d gives %v, which holds %v", grid, scale, window, window.Holds(scale))
			}
		}
	}
}
