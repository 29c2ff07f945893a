package usertext

import (
	"testing"

	"snake/sim"
)

func TestGridsAsPeopleTypeThem(t *testing.T) {
	for _, text := range []string{"30x20", "30X20", "30×20", " 30 x 20 ", "\t30x20\t", "3 0x2 0", "+30x020"} {
		if got, err := Grid(text); got != (sim.Size{W: 30, H: 20}) {
			t.Errorf("%q is %v: %v", text, got, err)
		}
	}
	for _, text := range []string{"", "30", "3x20", "30x1025", "30x20x10", "large"} {
		if got, err := Grid(text); err == nil {
			t.Errorf("%q is %v", text, got)
		}
	}
}

func FuzzGrid(f *testing.F) {
	f.Add("30 × 20")
	f.Fuzz(func(t *testing.T, text string) {
		if size, err := Grid(text); err == nil {
			if again, err := Grid(size.String()); again != size || min(size.W, size.H) < sim.MinSide {
				t.Errorf("%q is %v, and then %v: %v", text, size, again, err)
			}
		}
	})
}
