package screen

import (
	"snake/cmd/snake/internal/input"
	"snake/cmd/snake/internal/words"
	"snake/gfx/quad"
	"snake/sim"
)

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
func (c *KeyCaps) Cluster(u *Canvas, r quad.Rect) {
	const gap = 3
	w, h := (r.W-2*gap)/3, (r.H-gap)/2
	for i, turn := range [...]sim.Turn{sim.TurnLeft, sim.TurnDown, sim.TurnRight} {
		u.KeyCap(quad.R(r.X+float32(i)*(w+gap), r.Y+h+gap, w, h), c[turn], false)
	}
	u.KeyCap(quad.R(r.X+w+gap, r.Y, w, h), c[sim.TurnUp], false)
}
