package settings

import (
	"testing"

	"snake/cmd/snake/internal/display"
)

func TestAnUnknownLookIsNamedAndTheOthersAreKept(t *testing.T) {
	file, _ := Parse([]byte("[look]\ncolour = 'Ruby'\nmarking = 'tartan'\nfood = 'ice-cream'\n"))
	if want := (display.Outfit{Colour: display.Ruby, Food: display.IceCream}); file.Settings.Outfit != want || len(file.Faults) != 1 {
		t.Errorf("%+v, with the faults %v", file.Settings.Outfit, file.Faults)
	}
}
