package result

import (
	"strings"

	"snake/cmd/snake/internal/app/screen"
	"snake/cmd/snake/internal/content/daily"
	"snake/cmd/snake/internal/view/ui"
	"snake/cmd/snake/internal/words"
	"snake/gfx/quad"
)

// medal stands at the left of a row, and is the one that the score has earned so far in its count.
func (r *result) medal(u *screen.Canvas, row *quad.Rect) {
	if targets, _ := r.attempt.DailyTargets(); r.attempt.Purpose.Daily != "" {
		*row = quad.Around(row.Centre(), row.W*0.7, row.H)
		place := ui.CutLeft(row, 2*ui.Row)
		u.Medal(quad.Around(place.Centre(), place.W, min(place.W, place.H)), targets.MedalFor(r.ceremony.counted(r.game.Snake(0).Score())))
	}
}

func (r *result) nextMedal(u *screen.Canvas) (text words.Text) {
	targets, _ := r.attempt.DailyTargets()
	score := r.game.Snake(0).Score()
	if medal, at, ok := targets.Next(score); ok {
		text = u.Say([...]words.Phrase{
			daily.Bronze: "{points} more for bronze.", daily.Silver: "{points} more for silver.", daily.Gold: "{points} more for gold.",
		}[medal], u.Number(at-score))
	}
	if streak := r.streak(); streak > 0 {
		text = u.Sentences(text, u.Count("Streak: {n} day.", "Streak: {n} days.", streak))
	}
	return text
}

// streak is 0 for a game that has no part in one.
func (r *result) streak() (days int) {
	if purpose := r.attempt.Purpose; purpose.Daily != "" && !purpose.Late {
		_, days = r.attempt.DailyStanding()
	}
	return days
}

func (r *result) copyLine(w *words.Writer) {
	targets, _ := r.attempt.DailyTargets()
	line := screen.DailyLine(w, r.attempt.Purpose.Daily, r.game.Snake(0).Score(), targets, r.streak())
	r.Desktop.Copy(strings.Clone(line.String()))
	r.Toasts.ShowUntilNext(words.NewMessage("Your result is on the clipboard."))
}
