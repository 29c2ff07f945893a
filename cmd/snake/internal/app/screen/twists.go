package screen

import (
	"math/bits"

	"snake/cmd/snake/internal/view/pieces"
	"snake/cmd/snake/internal/view/ui"
	"snake/gfx/quad"
	"snake/sim"
)

// TwistChips is a switch for every twist, so many to a row. It returns the mix as the
// player leaves it, and the twist that has their attention, if any.
func (u *Canvas) TwistChips(body quad.Rect, mix sim.Twists, across int) (chosen, attended sim.Twists) {
	all, i := sim.AllTwists(), 0
	rows := (bits.OnesCount64(uint64(all)) + across - 1) / across
	body.H = min(body.H, float32(rows)*(ui.Row+ui.Gap)-ui.Gap)
	for twist := range all.Each() {
		look := pieces.TwistRow(twist)
		pressed, attends := u.Chip(ui.Cell(body, i, across, rows), look.Icon, u.Say(look.Name), mix.Has(twist))
		if i++; pressed {
			mix ^= twist
		}
		if attends {
			attended = twist
		}
	}
	return mix, attended
}
