package outfit

import (
	"snake/cmd/snake/internal/display"
	"snake/cmd/snake/internal/view/theme"
	"snake/cmd/snake/internal/view/world"
	"snake/sim"
)

// PutOnSeat is PutOn for the snake of any seat, such as a guest's over the network.
func PutOnSeat(t *theme.Theme, w *world.World, o display.Outfit, seat sim.Seat) Dress {
	t.Snakes[0], t.Snakes[seat] = t.Snakes[seat], t.Snakes[0]
	d := PutOn(t, w, o)
	t.Snakes[0], t.Snakes[seat] = t.Snakes[seat], t.Snakes[0]
	if o.Marking != "" && !w.Tube {
		d.Markings[0], d.Markings[seat] = d.Markings[seat], d.Markings[0]
	}
	if seat > 0 {
		d.Ink = t.Markings
	}
	return d
}
