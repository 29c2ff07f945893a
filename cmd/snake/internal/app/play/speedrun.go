package play

import (
	"slices"
	"time"

	"snake/cmd/snake/internal/app/kit/describe"
	"snake/cmd/snake/internal/app/screen"
	"snake/cmd/snake/internal/content/recording"
	"snake/cmd/snake/internal/game/attempt"
	"snake/cmd/snake/internal/view/ui"
	"snake/cmd/snake/internal/words"
	"snake/gfx/quad"
	"snake/sim"
)

// speedrunHeight is the room that the strip takes under a board, in units.
const speedrunHeight = 2*ui.LineHeight + ui.Wide

// speedrun is the strip of a speedrunner: the timer, the splits and the keys.
type speedrun struct {
	*attempt.Speedrun
	pressed [sim.TurnRight + 1]time.Duration // when each key's light goes out, in game time
}

func (r *speedrun) press(turn sim.Turn, now recording.Outcome) {
	const lit = 250 * time.Millisecond
	r.pressed[turn] = now.Time + max(lit, now.MoveTime+1)
}

func (r *speedrun) strip(u *screen.Canvas, bar quad.Rect, now time.Duration) {
	bar = quad.R((ui.PageWidth-bar.W)/2+ui.Gap, bar.Y, bar.W-ui.Wide, 2*ui.LineHeight)
	u.Plate(bar)
	cell := func(r quad.Rect, above, below words.Text, style ui.Style) {
		u.Label(quad.R(r.X, r.Y, r.W, ui.LineHeight), above, style, ui.Start, u.Theme.OnSurround)
		u.Label(quad.R(r.X, r.Y+ui.LineHeight, r.W, ui.LineHeight), below, ui.Small, ui.Start, u.Theme.OnSurround)
	}
	cell(ui.CutLeft(&bar, 16*ui.Gap), u.Stopwatch(now), u.Say("Attempt {number}", u.Number(r.Number())), ui.Body)
	r.keys(u, ui.CutRight(&bar, 9*ui.Gap), now)
	own, best := r.Splits()
	first, count := 0, len(own)
	if u.Narrow() { // There is room only for the split that comes next.
		first, count = min(max(0, slices.Index(own[:], 0)), len(own)-1), 1
	}
	for i := first; i < first+count; i++ {
		name := u.Number(attempt.FoodsOf(i))
		if attempt.FoodsOf(i) == 0 {
			name = u.Say("All")
		}
		if own[i] > 0 {
			name = u.Say("{split}: {time}", name, u.Stopwatch(own[i]))
		}
		cell(ui.Column(bar, i-first, count), name, describe.Against(&u.Writer, own[i], best[i]), ui.Small)
	}
}

func (r *speedrun) keys(u *screen.Canvas, room quad.Rect, now time.Duration) {
	const side = ui.LineHeight - 2
	for turn, key := range [...]struct {
		x, y float32
		icon ui.Icon
	}{sim.TurnUp: {1, 0, "254365"}, sim.TurnDown: {1, 1, "234563"}, sim.TurnLeft: {0, 1, "523456"}, sim.TurnRight: {2, 1, "325436"}} {
		box, ink := quad.R(room.X+key.x*(side+1), room.Y+1+key.y*(side+1), side, side), u.Theme.OnSurround
		if now < r.pressed[turn] {
			u.Batch.Box(u.Pixels(box), 3*u.Unit(), ink)
			ink = u.Theme.Surround
		}
		u.Icon(box.Centre(), key.icon, ink)
	}
}
