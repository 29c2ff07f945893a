package result

import (
	"snake/cmd/snake/internal/app/kit/describe"
	"snake/cmd/snake/internal/app/screen"
	"snake/cmd/snake/internal/game/attempt"
	"snake/cmd/snake/internal/view/ui"
	"snake/cmd/snake/internal/words"
	"snake/gfx/quad"
)

// splitsHeight is that of a speedrun's table: a heading, the times, and how they compare.
const splitsHeight = 3*ui.LineHeight + ui.Wide

// splits is a speedrun's table, with a column for each split.
func (r *result) splits(u *screen.Canvas, room quad.Rect) {
	own, best := r.speedrun.Splits()
	room = u.Panel(room, ui.Gap)
	for i := range own {
		name, took := u.Count("{n} food", "{n} foods", attempt.FoodsOf(i)), u.Say("Not reached")
		if attempt.FoodsOf(i) == 0 {
			name = u.Say("All")
		}
		if own[i] > 0 {
			took = u.Stopwatch(own[i])
		}
		cell := ui.Column(room, i, len(own))
		for line, text := range [...]words.Text{name, took, describe.Against(&u.Writer, own[i], best[i])} {
			ink := [...]quad.Colour{u.Theme.Muted, u.Theme.Text, u.Theme.Muted}[line]
			u.Label(quad.R(cell.X, cell.Y+float32(line)*ui.LineHeight, cell.W, ui.LineHeight), text, ui.Small, ui.Middle, ink)
		}
	}
}
