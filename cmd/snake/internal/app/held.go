package app

import (
	"snake/cmd/snake/internal/app/screen"
	"snake/cmd/snake/internal/input"
)

// heldKey keeps a key that went down for one screen, or outside a text field, from
// repeating or typing in the next.
type heldKey struct {
	disowned bool
	mute     bool // the letter that follows in this poll is such a key's
}

func (h *heldKey) disown() { *h = heldKey{true, true} }

func (h *heldKey) admits(c *screen.Command) bool {
	switch {
	case c.Kind == input.CharTyped:
		return !h.mute
	case !c.IsPress():
	case c.Repeat:
		h.mute = h.disowned
		return !h.disowned && c.MayRepeat()
	default:
		*h = heldKey{}
	}
	return true
}
