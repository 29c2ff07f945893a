// Package trophy draws medals and prizes.
package trophy

import (
	"snake/cmd/snake/internal/app/screen"
	"snake/cmd/snake/internal/content/daily"
	"snake/cmd/snake/internal/utc"
	"snake/cmd/snake/internal/view/art"
	"snake/cmd/snake/internal/words"
	"snake/gfx/quad"
)

// Medal draws a medal as large as fits. Bronze is round, silver a diamond and gold
// a star, so that none is known by its colour alone. No medal is an empty ring.
func Medal(u *screen.Canvas, r quad.Rect, medal daily.Medal) {
	box := u.Pixels(r)
	at, reach := box.Centre(), min(box.W, box.H)/2
	line := max(1, reach*0.1)
	if medal == daily.NoMedal {
		u.Batch.Ring(at, reach*0.6, line, u.Theme.Muted)
		return
	}
	if u.Theme.Dotted { // there is one ink
		medalShape(u, at, reach, medal, u.Theme.Panel)
		medalShape(u, at, reach-1.5*line, medal, u.Theme.Text)
		return
	}
	metal := quad.RGB([...]uint32{daily.Bronze: 0xcd7f45, daily.Silver: 0xc3cddc, daily.Gold: 0xffc62e}[medal])
	rim, relief, face := metal.Mix(u.Theme.Rim, 0.75), metal.Mix(u.Theme.Rim, 0.25), metal.Mix(quad.RGB(0xffffff), 0.3)
	medalShape(u, at, reach, medal, rim)
	medalShape(u, at, reach-1.3*line, medal, metal)
	medalShape(u, at, reach*0.6, medal, relief)
	medalShape(u, at, reach*0.6-line, medal, face)
}

func medalShape(u *screen.Canvas, at quad.Vec, reach float32, medal daily.Medal, c quad.Colour) {
	switch medal {
	case daily.Bronze:
		u.Batch.Disc(at, reach*0.84, c)
	case daily.Silver:
		u.Batch.Turned(at, art.Spoke(1.0/8), quad.V(reach, reach).Mul(0.77), reach*0.2, c)
	default:
		const points = 5
		at.Y += reach * 0.05
		for i := range points {
			ray := art.Spoke(float32(i)/points - 0.25)
			u.Batch.Cone(at.Add(ray.Mul(reach*0.2)), at.Add(ray.Mul(reach*0.9)), reach*0.48, reach*0.18, c)
		}
	}
}

// DailyLine is a result to paste to a friend. A streak of 0 is left out.
func DailyLine(w *words.Writer, day utc.Day, score int, targets daily.Targets, streak int) words.Text {
	date := words.Verbatim(string(day))
	line := w.Count("Snake daily {date}: {n} point.", "Snake daily {date}: {n} points.", score, date)
	earned := [...]words.Phrase{daily.Bronze: "Bronze medal!", daily.Silver: "Silver medal!", daily.Gold: "Gold medal!"}
	line = w.Sentences(line, w.Say(earned[targets.MedalFor(score)]))
	if streak > 0 {
		line = w.Sentences(line, w.Count("Streak: {n} day.", "Streak: {n} days.", streak))
	}
	return line
}

// NextMedal names the first medal that a score falls short of, with the score that earns it.
func NextMedal(w *words.Writer, targets daily.Targets, score int) words.Text {
	medal, at, ok := targets.Next(score)
	if !ok {
		return words.Text{}
	}
	return w.Say([...]words.Phrase{daily.Bronze: "Bronze at {score}.", daily.Silver: "Silver at {score}.", daily.Gold: "Gold at {score}."}[medal], w.Number(at))
}
