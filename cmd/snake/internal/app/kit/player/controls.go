package player

import (
	"cmp"
	"strings"
	"time"

	"snake/cmd/snake/internal/input"
	"snake/cmd/snake/internal/view/ui"
	"snake/cmd/snake/internal/words"
	"snake/gfx/quad"
	"snake/sim"
)

// Controls are the player's keys and gamepads: what they are called, and how
// they were last used.
type Controls struct {
	Preferences *Preferences
	Printed     func(input.Key) string // what the layout prints on a key; empty if unknown

	Last       input.Device        // that was pressed
	Pads       [input.MaxPads]bool // which are connected
	Idle       time.Duration       // since any event
	Unfocused  bool
	SwitchDown bool // under one-switch steering
}

func (k *Controls) keyLabel(key input.Key) string {
	if !key.Printable() {
		return key.String()
	}
	printed := cmp.Or(k.Printed(key), key.String())
	capital := strings.ToUpper(printed)
	if strings.ToLower(capital) != printed {
		return printed // the capital of Greek's ς or Turkish's ı would name another key
	}
	return capital
}

// letterOf is the Latin letter that is printed on a key. A letter that the layout
// has nowhere, as on a Russian one, is where a US keyboard has it.
func (k *Controls) letterOf(key input.Key) string {
	if !key.Printable() {
		return ""
	}
	if label := k.keyLabel(key); len(label) == 1 && label >= "A" && label <= "Z" {
		return label
	}
	for other := input.Space; other <= '`'; other++ {
		if other.Printable() && k.keyLabel(other) == key.String() {
			return ""
		}
	}
	return key.String()
}

// KeyFor is what is printed on the key of an action, on the player's own keyboard.
func (k *Controls) KeyFor(action input.Action) words.Text {
	return words.Verbatim(k.keyLabel(k.Preferences.Keys[action]))
}

// DeviceName names a gamepad, or a set of keys by its up, left, down and right.
func (k *Controls) DeviceName(w *words.Writer, d input.Device) words.Text {
	if d.IsPad {
		return w.Say("Pad {number}", w.Number(int(d.Pad)+1))
	}
	var labels []string
	for _, turn := range [...]sim.Turn{sim.TurnUp, sim.TurnLeft, sim.TurnDown, sim.TurnRight} {
		labels = append(labels, k.KeyFor(input.Steering(d.Keys, turn)).String())
	}
	switch spaced := strings.Join(labels, " "); {
	case spaced == "Up Left Down Right":
		return w.Say("keyboard|Arrows")
	case spaced == "Num8 Num4 Num5 Num6":
		return w.Say("Numpad")
	case len([]rune(spaced)) > len("W A S D"):
		return words.Verbatim(spaced)
	}
	return words.Verbatim(strings.Join(labels, ""))
}

// KeyCaps are the labels of a set of steering keys, by turn.
type KeyCaps [sim.TurnRight + 1]words.Text

// Caps looks the labels up, which allocates.
func (k *Controls) Caps(set input.KeySet) (caps KeyCaps) {
	for turn := sim.TurnUp; turn <= sim.TurnRight; turn++ {
		caps[turn] = k.KeyFor(input.Steering(set, turn))
	}
	return caps
}

// Cluster draws the keys as they lie on a keyboard.
func (c *KeyCaps) Cluster(u *ui.UI, r quad.Rect) {
	const gap = 3
	w, h := (r.W-2*gap)/3, (r.H-gap)/2
	for i, turn := range [...]sim.Turn{sim.TurnLeft, sim.TurnDown, sim.TurnRight} {
		u.KeyCap(quad.R(r.X+float32(i)*(w+gap), r.Y+h+gap, w, h), c[turn], false)
	}
	u.KeyCap(quad.R(r.X+w+gap, r.Y, w, h), c[sim.TurnUp], false)
}
