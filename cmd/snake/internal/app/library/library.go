// Package library holds the screens of past games: replays, records, and games to continue.
package library

import (
	"snake/cmd/snake/internal/app/screen"
	"snake/cmd/snake/internal/display"
	"snake/cmd/snake/internal/game/attempt"
	"snake/cmd/snake/internal/storage/store"
	"snake/cmd/snake/internal/view/ui"
	"snake/cmd/snake/internal/words"
	"snake/gfx/quad"
	"snake/sim"
	"snake/sim/replay"
)

// Needs is what the screens of the library use.
type Needs struct {
	Store       *store.Store
	Preferences *screen.Preferences
	Desktop     screen.Desktop
	Toasts      *screen.Toasts
}

// race opens the game of a run, with that run as a ghost.
func race(run *replay.Replay, purpose store.Purpose) screen.Next {
	return screen.Open(screen.Game{Plan: attempt.Race(store.Record{Replay: run, Purpose: purpose})})
}

// raceable reports whether one person played a game, and it is no puzzle and no round of versus.
func raceable(rules *sim.Rules) bool { return rules.Players == 1 && !rules.Versus() && !rules.Puzzle }

// invite fills a page that has nothing to list yet.
func invite(u *screen.Canvas, body quad.Rect, headline, advice words.Text) {
	r := quad.Around(body.Centre(), body.W*3/4, 5*ui.Row)
	u.Painter.Wear(u.Look(display.GardenWorld, sim.Classic))
	u.Painter.Food(u.Point(ui.CutTop(&r, 2*ui.Row).Centre()), 1.6*ui.Row*u.Unit())
	u.Label(ui.CutTop(&r, ui.Row), headline, ui.Body, ui.Middle, u.Theme.Text)
	u.Paragraph(r, advice, ui.Middle, u.Theme.Muted)
}

// lines is the middle of a rectangle, as high as so many lines of small text.
func lines(r quad.Rect, count int) quad.Rect {
	return quad.Around(r.Centre(), r.W, float32(count)*ui.LineHeight)
}

// cutLine takes one line of small text, and no gap, off the top of a rectangle.
func cutLine(r *quad.Rect) quad.Rect {
	line := quad.R(r.X, r.Y, r.W, ui.LineHeight)
	r.Y, r.H = r.Y+line.H, r.H-line.H
	return line
}
