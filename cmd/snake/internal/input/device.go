package input

import (
	"fmt"

	"snake/sim"
)

// Device is what a player steers with: a set of keys or a gamepad.
type Device struct {
	IsPad bool
	Keys  KeySet
	Pad   Pad
}

// String is the device's name in a saved game.
func (d Device) String() string {
	if d.IsPad {
		return fmt.Sprint("pad ", d.Pad+1)
	}
	return fmt.Sprint("keys ", d.Keys+1)
}

// ParseDevice is the inverse of String.
func ParseDevice(name string) (Device, bool) {
	for n := range MaxPads {
		for _, d := range [...]Device{{IsPad: true, Pad: Pad(n)}, {Keys: KeySet(n % sim.MaxPlayers)}} {
			if d.String() == name {
				return d, true
			}
		}
	}
	return Device{}, false
}
