package play

import (
	"github.com/go-gl/mathgl/mgl32"

	"snake/cmd/snake/internal/app/kit/kind"
	"snake/cmd/snake/internal/app/kit/player"
	"snake/cmd/snake/internal/app/screen"
	"snake/cmd/snake/internal/game/attempt"
	"snake/cmd/snake/internal/input"
	"snake/cmd/snake/internal/view/ui"
	"snake/cmd/snake/internal/words"
	"snake/gfx/quad"
)

// ready offers to start, as a click on the board also does.
func (g *gameScreen) ready(u *screen.Canvas, bar quad.Rect) screen.Next {
	best, raceable := g.Attempt.Raceable()
	var places readyButtons
	if u.Narrow() || u.Short() {
		places = g.readyDialog(u, raceable)
	} else {
		places = g.readyBanner(u, bar, raceable)
	}
	g.covered = u.Short()
	start := u.Say("Start (Enter)")
	if g.Preferences.Steering != input.ByKeys {
		start = u.Say("Start")
	}
	switch {
	case u.Primary(places.start, start):
		g.setOff()
	case raceable && u.Button(places.race, u.Say("Race your best ({key})", g.Controls.Hotkeys().Name(player.RaceKey))):
		return screen.PlayInstead(attempt.Race(best))
	case u.Button(places.back, u.Say("Back")) || u.Take(ui.Cancel):
		return screen.Back()
	case !u.Covered() && g.live.Aim(u):
		g.setOff()
	}
	return screen.Stay()
}

type readyButtons struct{ start, race, back quad.Rect }

// readyDialog is for text that is too large for the banner.
func (g *gameScreen) readyDialog(u *screen.Canvas, raceable bool) (places readyButtons) {
	rows := 1
	if raceable {
		rows++
	}
	box := kind.Notice(u, g.live, g.readyHeading(u), g.live.Briefing(u, ui.PageWidth), ui.Rows(rows))
	row := ui.CutTop(&box, ui.Row)
	return readyButtons{start: ui.Column(row, 0, 2), back: ui.Column(row, 1, 2), race: box}
}

// readyBanner takes the place of the scoreboard, so that all of the board can be studied.
func (g *gameScreen) readyBanner(u *screen.Canvas, bar quad.Rect, raceable bool) (places readyButtons) {
	const widest, leastRow, mostRow, padding, mostLines = 660, 18, 24, 2.5, 4
	window := u.Window()
	width := min(widest, window.W-ui.Gap)
	text, foot := g.live.Briefing(u, width-2*ui.Wide), u.Units(g.live.Area(u)).Y-ui.Wide/2
	// The print is fine if that keeps the board's top edge in sight.
	style, pitch := ui.Small, float32(ui.LineHeight-2)
	if float32(u.Lines(text, width-2*ui.Wide))*pitch+leastRow+2*padding > foot-window.Y {
		style, pitch = ui.Fine, float32(ui.Fine)+1
	}
	textHeight := float32(min(mostLines, u.LinesIn(style, text, width-2*ui.Wide))) * pitch
	rowHeight := mgl32.Clamp(foot-window.Y-textHeight-2*padding, leastRow, mostRow)
	height := rowHeight + textHeight + 2*padding
	top := max(window.Y, min(bar.Centre().Y-height/2, foot-height))
	box := u.Panel(quad.R((ui.PageWidth-width)/2, top, width, height), padding)
	box.X, box.W = box.X+ui.Wide-padding, width-2*ui.Wide
	row := quad.R(box.X, box.Y+0.5, box.W, rowHeight-2.5)
	u.ParagraphIn(style, pitch, quad.R(box.X, box.Y+rowHeight, box.W, textHeight), text, ui.Start, u.Theme.Muted)

	places.back = ui.CutRight(&row, 11*ui.Gap)
	if raceable {
		places.race = ui.CutRight(&row, 27*ui.Gap)
	}
	places.start = ui.CutRight(&row, 20*ui.Gap)
	u.Label(row, g.readyHeading(u), ui.Body, ui.Start, u.Theme.Text)
	return places
}

func (g *gameScreen) readyHeading(u *screen.Canvas) words.Text {
	if board := g.Attempt.Terms.Level; g.Attempt.Purpose.Daily != "" && board != nil {
		return u.Say("Daily: {title}", u.BuiltIn(board.Name))
	}
	return g.gameName(u)
}
