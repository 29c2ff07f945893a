package play

import (
	"time"

	"snake/cmd/snake/internal/app/kit/kind"
	"snake/cmd/snake/internal/app/screen"
	"snake/cmd/snake/internal/content/recording"
	"snake/cmd/snake/internal/view/ui"
	"snake/gfx/quad"
)

const (
	// A streak is shown from its third food.
	leastStreak = 3
	calloutTime = 2500 * time.Millisecond
)

// run is how a lone player's game builds: its streak, its milestones, and the passing of the best. Its times are the game's.
type run struct {
	eaten, streak int
	lastMeal      time.Duration

	milestone    int // foods; 0 while the callout is for the best
	calloutUntil time.Duration
}

// isMilestone is true of 10, 25, and every 50 foods.
func isMilestone(eaten int) bool { return eaten == 10 || eaten == 25 || eaten%50 == 0 }

// note follows a move, and reports whether that reached a milestone.
func (r *run) note(now recording.Outcome) (reached bool) {
	if now.Eaten <= r.eaten || now.Versus || now.Puzzle || now.Continuous {
		return false
	}
	if now.Time-r.lastMeal > kind.StreakGap {
		r.streak = 0
	}
	for ; r.eaten < now.Eaten; r.eaten++ {
		r.streak++
		if isMilestone(r.eaten+1) && now.Goal == 0 {
			r.milestone, r.calloutUntil, reached = r.eaten+1, now.Time+calloutTime, true
		}
	}
	r.lastMeal = now.Time
	return reached
}

func (r *run) passBest(now time.Duration) { r.milestone, r.calloutUntil = 0, now+calloutTime }

// show puts a callout or the streak at the end of a bar, if there is one and it has room.
func (r *run) show(u *screen.Canvas, bar quad.Rect, now time.Duration) (shown bool) {
	text, fill, left := u.Say("Streak ×{count}", u.Number(r.streak)), u.Theme.Accent, float32(r.lastMeal+kind.StreakGap-now)/float32(kind.StreakGap)
	switch {
	case now < r.calloutUntil && r.milestone > 0:
		text, fill, left = u.Count("{n} food!", "{n} foods!", r.milestone), u.Theme.Gold, 0
	case now < r.calloutUntil:
		text, fill, left = u.Say("You passed your best!"), u.Theme.Gold, 0
	case r.streak < leastStreak || left <= 0:
		return false
	}
	width := u.Width(text, ui.Body) + 2*ui.Wide
	if width*ui.Tightest+ui.Gap > bar.W {
		return false
	}
	pill := ui.CutRight(&bar, min(width, bar.W-ui.Gap))
	u.Batch.Box(u.Pixels(pill), u.Theme.Roundness*u.Unit(), u.Theme.Line)
	u.Batch.Box(u.Pixels(pill.Inset(1.5)), u.Theme.Roundness*0.85*u.Unit(), fill)
	ink := u.Theme.On(fill)
	// The line under a streak runs out with the time for its next food.
	u.Batch.Box(u.Pixels(quad.R(pill.X+ui.Wide, pill.Y+pill.H-ui.Gap, (pill.W-2*ui.Wide)*left, 2.5)), u.Unit(), ink)
	u.Label(pill.Inset(2), text, ui.Body, ui.Middle, ink)
	return true
}
