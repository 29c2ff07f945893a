package awards

import (
	"time"

	"snake/cmd/snake/internal/app/screen"
	"snake/cmd/snake/internal/game/rewards"
	"snake/cmd/snake/internal/view/ui"
	"snake/cmd/snake/internal/words"
	"snake/gfx/quad"
	"snake/sim"
	"snake/sim/arena"
)

type figure struct {
	name  words.Phrase
	value words.Text
}

type share struct {
	name  words.Phrase
	count int
}

func showStatistics(u *screen.Canvas, body quad.Rect, l *rewards.Lifetime) (note words.Text) {
	const columns, rows = 4, 3
	charts := ui.CutBottom(&body, max(6*ui.LineHeight-ui.Gap, body.H*u.Either(0.38, 0.44)))
	halves := u.Cells(charts, 2, 2)
	for i, f := range [columns * rows]figure{
		{"Games", u.Number(l.Games)}, {"Time played", span(u, l.Played)}, {"Foods eaten", u.Number(l.Foods)}, {"Cells crawled", u.Number(l.Cells)},
		{"Longest snake", u.Number(l.LongestSnake)}, {"Biggest meal", u.Number(l.MostFoods)}, {"Twists tried", u.Number(l.Twists)}, {"Rounds won", u.Number(l.RoundsWon)},
		{"earned|Stars", u.Number(l.Stars)}, {"Puzzles", u.Number(l.Puzzles)}, {"Dailies", u.Number(l.Dailies)}, {"Best streak", u.Number(l.LongestStreak)},
	} {
		f.show(u, u.Cells(body, columns*rows, columns).At(i))
	}
	mode := func(m sim.Mode) share { return share{words.Mode(m), l.Modes[m]} }
	chart(u, halves.At(0), "What you play", []share{mode(sim.Classic), mode(sim.Retro), mode(sim.Drift), mode(sim.Rush), mode(arena.Mode)})
	ends := l.Crashes
	chart(u, halves.At(1), "What stops you", []share{
		{"Your tail", ends[sim.BitItself]}, {"Obstacles", ends[sim.HitEdge] + ends[sim.HitWall] + ends[sim.HitPiece] + ends[sim.ClosedIn]},
		{"Rivals", ends[sim.HitSnake] + ends[sim.HeadOn]}, {"The clock", ends[sim.OutOfTime]},
	})
	return u.Say("A game counts when it ends, or when you give it up.")
}

func span(u *screen.Canvas, d time.Duration) words.Text {
	hours, minutes := int(d/time.Hour), int(d%time.Hour/time.Minute)
	switch {
	case hours >= 10:
		return u.Say("{hours} h", u.Number(hours))
	case hours > 0:
		return u.Say("{hours} h {minutes} m", u.Number(hours), u.Number(minutes))
	}
	return u.Say("{minutes} min", u.Number(minutes))
}

func (f figure) show(u *screen.Canvas, r quad.Rect) {
	const valueHeight = 26
	u.Batch.Box(u.Pixels(r), u.Theme.Roundness*u.Unit(), u.Theme.Button.Mix(u.Theme.Hover, 0.3))
	r = quad.Around(r.Centre(), r.W-ui.Gap, valueHeight+ui.LineHeight)
	u.Label(quad.R(r.X, r.Y, r.W, valueHeight), f.value, ui.Heading, ui.Middle, u.Theme.Text)
	u.Label(quad.R(r.X, r.Y+valueHeight, r.W, ui.LineHeight), u.Say(f.name), ui.Small, ui.Middle, u.Theme.Muted)
}

func chart(u *screen.Canvas, r quad.Rect, heading words.Phrase, shares []share) {
	row, most := quad.R(r.X+ui.Gap, r.Y, r.W-ui.Wide, r.H/6), 1
	u.Label(row, u.Say(heading), ui.Body, ui.Start, u.Theme.Text)
	for _, s := range shares {
		most = max(most, s.count)
	}
	for _, s := range shares {
		row.Y += row.H
		line := row
		u.Label(ui.CutLeft(&line, 90), u.Say(s.name), ui.Small, ui.Start, u.Theme.Muted)
		u.Label(ui.CutRight(&line, 42), u.Number(s.count), ui.Small, ui.Start, u.Theme.Text)
		bar(u, thinned(line, 9), float32(s.count)/float32(most))
	}
}
