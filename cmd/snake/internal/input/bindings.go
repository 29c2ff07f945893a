package input

import (
	"fmt"
	"slices"

	"snake/sim"
)

// Action is a thing that a key can be bound to. The first are the four turns
// of each set of keys; the rest are commands.
type Action uint8

// The commands.
const (
	Pause Action = iota + sim.MaxPlayers*turnsPerSet
	Restart
	Mute
	Fullscreen

	// Actions counts the actions.
	Actions
)

const turnsPerSet = 4

// KeySet numbers the sets of steering keys from zero.
type KeySet uint8

// Steering is the action of one turn, from TurnUp to TurnRight, in a set.
func Steering(set KeySet, turn sim.Turn) Action {
	return Action(set)*turnsPerSet + Action(turn-sim.TurnUp)
}

// Turn is the inverse of Steering. It gives NoTurn for a command.
func (a Action) Turn() (KeySet, sim.Turn) {
	if a >= Pause {
		return 0, sim.NoTurn
	}
	return KeySet(a / turnsPerSet), sim.TurnUp + sim.Turn(a%turnsPerSet)
}

// String is the action's name in the settings file.
func (a Action) String() string {
	if set, turn := a.Turn(); turn != sim.NoTurn {
		return fmt.Sprintf("%s_%d", [...]string{"up", "down", "left", "right"}[turn-sim.TurnUp], set+1)
	}
	return [...]string{"pause", "restart", "mute", "fullscreen"}[a-Pause]
}

// Bindings give each action one key, and no key two actions.
type Bindings [Actions]Key

// DefaultBindings are the arrows, WASD, IJKL and the number pad.
func DefaultBindings() Bindings {
	return Bindings{
		Up, Down, Left, Right,
		'W', 'S', 'A', 'D',
		'I', 'K', 'J', 'L',
		Num0 + 8, Num0 + 5, Num0 + 4, Num0 + 6,
		'P', 'R', 'M', F11,
	}
}

// Action finds what a key is bound to.
func (b *Bindings) Action(k Key) (Action, bool) {
	action := slices.Index(b[:], k)
	return Action(max(0, action)), action >= 0
}

// ActionOrTwins is Action, but an unbound key of the number pad takes the action of
// its Digit or its Twin. The arrows are left out, since they may steer another player.
// The pad's 2, which shows an arrow down, acts as the 5 above it.
func (b *Bindings) ActionOrTwins(k Key) (Action, bool) {
	twin := k.Twin()
	if k == Num0+2 {
		twin = Num0 + 5
	} else if twin >= Right && twin <= Up {
		twin = k
	}
	for _, key := range [...]Key{k, k.Digit(), twin} {
		if action, bound := b.Action(key); bound {
			return action, true
		}
	}
	return 0, false
}

// Bindable reports whether a key may be bound. The keys that work every menu
// may not, so that no binding can lock a player out.
func Bindable(k Key) bool {
	return k.String() != "" && k != Escape && k != Enter && k != Space && k != Tab
}

// Bind gives a key to an action. If another action had the key, the two swap
// keys, and Bind returns the other.
func (b *Bindings) Bind(action Action, k Key) (other Action, swapped bool) {
	other, taken := b.Action(k)
	if taken {
		b[other] = b[action]
	}
	b[action] = k
	return other, taken && other != action
}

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
