package input

import "github.com/go-gl/mathgl/mgl32"

// Hat is the directions in which a gamepad's hat is held, as GLFW's bits.
type Hat uint8

// RawPad guesses the layout of a gamepad that no mapping describes. Nearly all
// have the d-pad as their first hat, the left stick as their first two axes, and
// their face buttons first.
type RawPad struct {
	// The axes are trusted once they have rested, since a pedal or a throttle never does.
	rested bool
}

// State reads a device. One that is not a gamepad, such as a laptop's tilt sensor, is not Connected.
func (r *RawPad) State(axes []float32, hats []Hat, held []bool) (s PadState) {
	s.Connected = len(held) >= 2 && (len(hats) > 0 || len(axes) >= 2)
	if !s.Connected {
		return s
	}
	if len(axes) >= 2 {
		x, y := axes[0], axes[1]
		r.rested = r.rested || max(mgl32.Abs(x), mgl32.Abs(y)) < stickRelease
		if r.rested {
			s.X, s.Y = x, y
		}
	}
	for bit, button := range [...]Button{PadUp, PadRight, PadDown, PadLeft} {
		s.Held[button] = len(hats) > 0 && hats[0]>>bit&1 == 1
	}
	for i, button := range [...]Button{0: PadConfirm, 1: PadCancel, 4: PadPrevious, 5: PadNext, 7: PadStart, 9: PadStart} {
		if button != NoButton && i < len(held) && held[i] {
			s.Held[button] = true
		}
	}
	return s
}
