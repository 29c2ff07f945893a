// Package access lets every screen be worked without a keyboard: by one switch that scans
// the controls, and with a keyboard on the screen. No screen knows of either.
package access

import (
	"math"
	"time"
)

const (
	// A press that lasts for longPress goes back, or pauses.
	longPress = 800 * time.Millisecond
	// One that lasts for togglePress, on the title, turns the one switch on or off.
	togglePress = 3 * time.Second
)

// Gesture is what a press of the switch has come to.
type Gesture uint8

// The gestures.
const (
	NoGesture Gesture = iota
	Tap
	Hold
	Linger // It is on its way to a Toggle.
	Toggle
)

// Switch times a press. A tap is known only once it ends.
type Switch struct {
	since time.Time // zero while it is up
	next  Gesture   // that the press will come to if it goes on
	taps  bool      // it would be a tap if it ended now
}

// Press begins a press, which may come to a Hold or to a Toggle.
func (s *Switch) Press(now time.Time, long Gesture) {
	*s = Switch{since: now, next: min(long, Linger), taps: true}
}

// Down reports whether a press is under way.
func (s *Switch) Down() bool { return !s.since.IsZero() }

// Cancel forgets the press.
func (s *Switch) Cancel() { *s = Switch{} }

// Release ends the press.
func (s *Switch) Release() Gesture {
	tapped := s.taps
	s.Cancel()
	if tapped {
		return Tap
	}
	return NoGesture
}

// Poll returns a long gesture once, when its time has come, and else how long that is off.
func (s *Switch) Poll(now time.Time) (made Gesture, wait time.Duration) {
	if s.next == NoGesture {
		return NoGesture, math.MaxInt64
	}
	wait = longPress - now.Sub(s.since)
	if s.next == Toggle {
		wait += togglePress - longPress
	}
	if wait > 0 {
		return NoGesture, wait
	}
	if s.next == Linger {
		s.next = Toggle
		return Linger, 0
	}
	made, s.next, s.taps = s.next, NoGesture, false
	return made, 0
}
