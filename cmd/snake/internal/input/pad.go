package input

import (
	"slices"
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"snake/gfx/quad"
	"snake/sim"
)

// Pad numbers the gamepads from zero.
type Pad uint8

// MaxPads is how many gamepads GLFW can tell apart.
const MaxPads = 16

// Button is a button of a gamepad. The stick presses the d-pad's.
type Button uint8

// The buttons.
const (
	NoButton Button = iota
	PadUp
	PadDown
	PadLeft
	PadRight
	PadConfirm
	PadCancel
	PadStart
	PadPrevious
	PadNext
	PadWest  // X
	PadNorth // Y
	PadSelect

	buttons
)

// Turn is the turn that a direction asks for, or NoTurn.
func (b Button) Turn() sim.Turn {
	if b < PadUp || b > PadRight {
		return sim.NoTurn
	}
	return sim.TurnUp + sim.Turn(b-PadUp)
}

// PadState is a gamepad as it is polled. The stick runs from -1 to 1, Y downwards.
type PadState struct {
	Connected bool
	Held      [buttons]bool
	X, Y      float32
}

const (
	// The stick takes hold further out than it lets go, and changes direction
	// only when the new one clearly leads. So neither the rim of the dead zone
	// nor a diagonal makes it jitter.
	stickEngage  = 0.5
	stickRelease = 0.3
	stickLead    = 1.4

	repeatDelay = 400 * time.Millisecond
	repeatEvery = 110 * time.Millisecond
)

// Pads turns polled states into events.
type Pads [MaxPads]padHistory

type padHistory struct {
	last      PadState
	stick     Button
	repeating Button
	repeatAt  time.Duration
}

// Any reports whether a gamepad is connected.
func (p *Pads) Any() bool {
	return slices.ContainsFunc(p[:], func(pad padHistory) bool { return pad.last.Connected })
}

// Update takes a gamepad's state at a time, and emits what has changed.
func (p *Pads) Update(id Pad, state PadState, now time.Duration, emit func(Event)) {
	pad := &p[id]
	if !state.Connected {
		state = PadState{}
	}
	pad.stick = stickDirection(pad.stick, state.X, state.Y)
	if pad.stick != NoButton {
		state.Held[pad.stick] = true
	}
	last := pad.last
	pad.last = state
	switch {
	case last.Connected && !state.Connected:
		defer emit(Event{Kind: PadLost, Pad: id}) // after all that it held is let go
	case state.Connected && !last.Connected:
		emit(Event{Kind: PadConnected, Pad: id})
		return // what is held as it is plugged in is no press
	}
	if aim := state.aim(); aim != last.aim() {
		emit(Event{Kind: StickMoved, Pad: id, At: aim})
	}
	for b := PadUp; b < buttons; b++ {
		if last.Held[b] && !state.Held[b] {
			emit(Event{Kind: PadReleased, Pad: id, Button: b})
		}
		if state.Held[b] && !last.Held[b] {
			pad.repeating, pad.repeatAt = b, now+repeatDelay
			emit(Event{Kind: PadPressed, Pad: id, Button: b})
		}
	}
	if state.Held[pad.repeating] && pad.repeating.Turn() != sim.NoTurn && now >= pad.repeatAt {
		pad.repeatAt = now + repeatEvery
		emit(Event{Kind: PadPressed, Pad: id, Button: pad.repeating, Repeat: true})
	}
}

// aim is the stick, or zero while it rests.
func (s *PadState) aim() quad.Vec {
	if stick := quad.V(s.X, s.Y); stick.Len() >= stickRelease {
		return stick
	}
	return quad.Vec{}
}

func stickDirection(held Button, x, y float32) Button {
	push := [buttons]float32{PadUp: -y, PadDown: y, PadLeft: -x, PadRight: x}
	if push[held] < stickRelease {
		held = NoButton
	}
	best := held
	for b := PadUp; b <= PadRight; b++ {
		if push[b] > stickEngage && push[b] > stickLead*push[held] && push[b] > push[best] {
			best = b
		}
	}
	return best
}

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
	for i, button := range [...]Button{0: PadConfirm, 1: PadCancel, 2: PadWest, 3: PadNorth, 6: PadSelect, 8: PadSelect, 4: PadPrevious, 5: PadNext, 7: PadStart, 9: PadStart} {
		if button != NoButton && i < len(held) && held[i] {
			s.Held[button] = true
		}
	}
	return s
}
