package input

import (
	"slices"
	"testing"
)

func TestAnUnknownPadSteersByItsHatAndStickAndConfirms(t *testing.T) {
	var (
		raw     RawPad
		pads    Pads
		pressed []Button
	)
	poll := func(x, y float32, hat Hat, held ...bool) {
		pads.Update(0, raw.State([]float32{x, y, -1}, []Hat{hat}, append(held, false, false)), 0, func(e Event) {
			if e.Kind == PadPressed {
				pressed = append(pressed, e.Button)
			}
		})
	}
	poll(0, -1, 0)
	poll(-1, -1, 0) // axes that have never rested
	poll(0, 0, 2)
	poll(0, 0, 4)
	poll(-1, 0, 0)
	poll(0, 0, 0, true)
	poll(0, 0, 0, false, true)
	if want := []Button{PadRight, PadDown, PadLeft, PadConfirm, PadCancel}; !slices.Equal(pressed, want) {
		t.Errorf("pressed %v, want %v", pressed, want)
	}
}

func TestATiltSensorIsNoGamepad(t *testing.T) {
	if new(RawPad).State([]float32{0, 0, 1}, nil, nil).Connected {
		t.Error("it is taken for one")
	}
}
