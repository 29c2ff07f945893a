package play

import (
	"time"

	"snake/cmd/snake/internal/app/kit/describe"
	"snake/cmd/snake/internal/app/kit/kind"
	"snake/cmd/snake/internal/app/kit/player"
	"snake/cmd/snake/internal/app/screen"
	"snake/cmd/snake/internal/content/level"
	"snake/cmd/snake/internal/game/attempt"
	"snake/cmd/snake/internal/input"
	"snake/cmd/snake/internal/view/ui"
	"snake/cmd/snake/internal/words"
	"snake/gfx/quad"
)

func (g *gameScreen) Paint(u *screen.Canvas) {
	music := g.live.Paint(u)
	if g.underWay() {
		g.Sounds.Music = music
	}
}

func (g *gameScreen) Widgets(u *screen.Canvas) screen.Next {
	above, below := u.Bars(g.live.Area(u))
	if g.speedrun != nil {
		g.speedrun.strip(u, below, g.Attempt.Outcome().Time)
	}
	phase := g.Phase // The pause button may change it.
	if phase != kind.Ready {
		g.hud(u, above)
	}
	next := g.live.Widgets(u, below)
	switch phase {
	case kind.Ready:
		return next.Or(g.readyBanner(u, above))
	case kind.Counting:
		box := kind.Dialog(u, g.live, float32(ui.Display), float32(ui.Display))
		u.Label(box, u.Number(int((countIn-g.inPhase-1)/beat)+1), ui.Display, ui.Middle, u.Theme.Text)
	case kind.Paused:
		return g.pauseDialog(u)
	}
	return next
}

func (g *gameScreen) pauseDialog(u *screen.Canvas) screen.Next {
	text, leave := u.Say("Escape or {key} to continue", g.Controls.KeyFor(input.Pause)), u.Say("Main menu")
	if g.quitsOnEscape() {
		text = u.Say("Enter to continue, Escape to quit")
	}
	if g.Attempt.People() > 1 {
		text = u.OnLines(text, g.live.Keys(&u.Writer))
	}
	if g.Attempt.Trial {
		text, leave = u.Say("Enter to continue, Escape to edit"), u.Say("Editor")
	}
	row := kind.Notice(u, g.live, u.Say("Paused"), text)
	switch {
	case u.Primary(ui.Column(row, 0, 3), u.Say("paused|Continue")):
		g.enter(kind.Counting)
	case u.Button(ui.Column(row, 1, 3), u.Say("Restart")):
		return screen.PlayInstead(g.Attempt.Restart())
	case u.Button(ui.Column(row, 2, 3), leave) || g.Attempt.Trial && u.Take(ui.Cancel):
		return screen.Home()
	case g.quitsOnEscape() && u.Take(ui.Cancel):
		return screen.Quit()
	case u.Take(ui.Cancel):
		g.enter(kind.Counting)
	}
	return screen.Stay()
}

func (g *gameScreen) hud(u *screen.Canvas, bar quad.Rect) {
	button := ui.CutRight(&bar, ui.Row)
	if g.underWay() && (!g.Attempt.Terms.Puzzle || g.Attempt.People() == 0) {
		ink, clicked := u.Tool(button, false)
		u.Icon(button.Centre(), ui.PauseIcon, ink)
		if clicked {
			g.Suspend()
		}
	}
	plate := u.BeginPlate(bar)
	bar = g.live.TopBar(u, bar)
	if !g.Attempt.Terms.Versus {
		g.targets(u, &bar)
	}
	plate.Fit(&u.UI, bar)
	advised := g.live.Advise(u, bar)
	if !advised && !g.Attempt.Terms.Versus {
		u.PlatedLabel(bar, g.gameName(u), ui.Body, ui.End)
	}
}

// targets shows what there is to beat: a par or the best score.
func (g *gameScreen) targets(u *screen.Canvas, bar *quad.Rect) {
	if g.Attempt.Terms.Puzzle {
		moves := g.Attempt.Outcome().Moves
		if par := g.Attempt.Terms.Level.Par; par > 0 {
			kind.BarItem(u, bar, u.Count("{n} move, par {par}", "{n} moves, par {par}", moves, u.Number(par)), ui.Body)
		} else {
			kind.BarItem(u, bar, u.Count("{n} move", "{n} moves", moves), ui.Body)
			return
		}
	}
	if file := g.Attempt.File; file != nil && file.Par > 0 {
		g.par(u, bar, file)
	} else if best, ok := g.Attempt.Best(); ok {
		u.Icon(ui.CutLeft(bar, ui.Margin).Centre(), ui.CupIcon, u.Theme.OnSurround)
		if g.beatBest {
			kind.BarItem(u, bar, u.Say("New best!"), ui.Body)
		} else {
			kind.BarItem(u, bar, u.Say("Best {score}", u.Number(best.Score)), ui.Body)
		}
	}
}

// par shows the stars that a win would earn now, and what would change them.
func (g *gameScreen) par(u *screen.Canvas, bar *quad.Rect, file *level.File) {
	now, stars := g.Attempt.Outcome(), g.Attempt.StarsSoFar()
	row := ui.CutLeft(bar, 11*ui.Gap)
	u.Stars(quad.Around(row.Centre(), row.W, ui.LineHeight), stars, u.Theme.OnSurround)
	switch {
	case now.Puzzle:
		if hints := g.Attempt.Hints(); hints > 0 {
			kind.BarItem(u, bar, u.Count("{n} hint", "{n} hints", hints), ui.Body)
		}
	case file.ParIsFood() && stars < level.MaxStars:
		kind.BarItem(u, bar, u.Say("Next star at {foods}", u.Number(file.FoodsFor(stars+1))), ui.Body)
	case !file.ParIsFood() && stars > 1:
		left := u.Clock(time.Duration(file.MovesFor(stars)-now.Moves) * now.MoveTime)
		kind.BarItem(u, bar, u.Count("{n} star for {time}", "{n} stars for {time}", stars, left), ui.Body)
	}
}

// readyBanner takes the place of the scoreboard, so that all of the board can be studied.
func (g *gameScreen) readyBanner(u *screen.Canvas, bar quad.Rect) screen.Next {
	const widest, rowHeight, mostLines = 660, 20, 4
	window := u.Window()
	width := min(widest, window.W-ui.Gap)
	text := g.live.Briefing(u, width-2*ui.Wide)
	lines, padding := min(mostLines, u.Lines(text, width-2*ui.Wide)), float32(ui.Gap)
	if lines > 1 {
		padding = 3
	}
	height := rowHeight + 2*padding + float32(lines)*ui.LineHeight - 4
	foot := bar.Centre().Y + (bar.Centre().Y - window.Y)
	box := u.Panel(quad.R((ui.PageWidth-width)/2, max(window.Y, min(foot, bar.Y+bar.H+ui.Wide)-height), width, height), padding)
	box.X, box.W = box.X+ui.Wide-padding, width-2*ui.Wide
	row := quad.R(box.X, box.Y-min(2, padding-3), box.W, rowHeight-1)
	u.Paragraph(quad.R(box.X, box.Y+rowHeight-1, box.W, box.H-rowHeight+4), text, ui.Start, u.Theme.Muted)

	back := ui.CutRight(&row, 11*ui.Gap)
	best, raceable := g.Attempt.Raceable()
	var race quad.Rect
	if raceable {
		race = ui.CutRight(&row, 27*ui.Gap)
	}
	start := ui.CutRight(&row, 20*ui.Gap)
	u.Label(row, g.readyHeading(u), ui.Body, ui.Start, u.Theme.Text)
	switch {
	case u.Primary(start, u.Say("Start (Enter)")) || g.Attempt.Terms.Continuous && u.Held && u.Pointer.Y > u.Pixels(box).Max().Y:
		g.setOff()
	case raceable && u.Button(race, u.Say("Race your best ({key})", g.Controls.Hotkeys().Name(player.RaceKey))):
		return screen.PlayInstead(attempt.Race(best))
	case u.Button(back, u.Say("Back")) || u.Take(ui.Cancel):
		return screen.Back()
	}
	return screen.Stay()
}

func (g *gameScreen) gameName(u *screen.Canvas) words.Text {
	return describe.Game(&u.Writer, g.Attempt.Setup, g.Attempt.Purpose)
}

func (g *gameScreen) readyHeading(u *screen.Canvas) words.Text {
	if board := g.Attempt.Terms.Level; g.Attempt.Purpose.Daily != "" && board != nil {
		return u.Say("Daily: {title}", u.BuiltIn(board.Name))
	}
	return g.gameName(u)
}
