package play

import (
	"math/bits"

	"snake/cmd/snake/internal/app/screen"
	"snake/cmd/snake/internal/game/attempt"
	"snake/cmd/snake/internal/input"
	"snake/cmd/snake/internal/view/scene"
	"snake/cmd/snake/internal/view/ui"
	"snake/cmd/snake/internal/words"
	"snake/gfx/quad"
	"snake/sim"
)

func (g *gameScreen) readyDialog(u *screen.Canvas, s *shot) screen.Next {
	text := g.briefing(u)
	if u.Lines(text, screen.DialogWidth) < 3 { // any taller, and a small window would hide the snake
		text = u.OnLines(text, g.controlsText(u))
	}
	_, row := s.notice(u, g.readyHeading(u), text, 1)
	back := ui.CutRight(&row, 16*ui.Gap)
	best, raceable := g.attempt.Raceable()
	var race quad.Rect
	if raceable {
		race = ui.CutRight(&row, 30*ui.Gap)
	}
	switch {
	case u.Primary(row, u.Say("Start (Enter)")):
		g.setOff()
	case raceable && u.Button(race, u.Say("Race your best (G)")):
		return playInstead(attempt.Race(best))
	case u.Button(back, u.Say("Back")) || u.Take(ui.Cancel):
		return screen.Back()
	}
	return screen.Stay()
}

// readyBanner takes the place of the scoreboard, since a dialog would hide
// somebody's start.
func (g *gameScreen) readyBanner(u *screen.Canvas, bar quad.Rect) screen.Next {
	box := u.Panel(quad.Around(bar.Centre(), ui.PageWidth-ui.Wide, 2*ui.LineHeight+ui.Gap), ui.Gap/2)
	row := quad.Around(box.Centre(), box.W-ui.Wide, ui.Row)
	back, start := ui.CutRight(&row, 10*ui.Gap), ui.CutRight(&row, 11*ui.Gap)
	goal := u.Count("Be the last snake alive in {n} round.", "Be the last snake alive in {n} rounds.", max(1, g.attempt.Purpose.FirstTo))
	u.Label(quad.R(row.X, box.Y, row.W, ui.LineHeight), goal, ui.Body, ui.Start, u.Theme.Text)
	u.Label(quad.R(row.X, box.Y+ui.LineHeight, row.W, ui.LineHeight), g.controlsText(u), ui.Small, ui.Start, u.Theme.Muted)
	if u.Primary(start, u.Say("Start")) {
		g.setOff()
	} else if u.Button(back, u.Say("Back")) || u.Take(ui.Cancel) {
		return screen.Back()
	}
	return screen.Stay()
}

func (g *gameScreen) gameName(u *screen.Canvas) words.Text {
	return screen.SetupName(&u.Writer, &g.attempt.Setup, g.attempt.Purpose)
}

func (g *gameScreen) readyHeading(u *screen.Canvas) words.Text {
	if board := g.attempt.Setup.Level; g.attempt.Purpose.Daily != "" && board != nil {
		return u.Say("Daily: {title}", words.Verbatim(board.Name))
	}
	return g.gameName(u)
}

// briefing says what this game is about.
func (g *gameScreen) briefing(u *screen.Canvas) (text words.Text) {
	const mostExplained = 2
	switch rules, file := g.game.Rules(), g.attempt.File; {
	case g.attempt.Purpose.Daily != "":
		text = g.dailyText(u)
	case file != nil && file.Hint != "":
		return words.Verbatim(file.Hint)
	case rules.Goal > 0:
		text = u.Count("Eat {n} apple to win.", "Eat {n} apples to win.", rules.Goal)
	default:
		text = u.Say(words.ModeHelp(rules.Mode))
	}
	twists := g.game.Rules().Twists
	if bits.OnesCount64(uint64(twists)) > mostExplained {
		return u.OnLines(text, u.Say("Twists: {twists}", screen.TwistList(&u.Writer, twists)))
	}
	for twist := range twists.Each() {
		text = u.OnLines(text, u.Say(scene.TwistRow(twist).Help))
	}
	return text
}

func (g *gameScreen) dailyText(u *screen.Canvas) words.Text {
	best, streak := g.attempt.DailyStanding()
	return u.Sentences(u.Say("Best of the day: {score}.", u.Number(best)), u.Count("Streak: {n} day.", "Streak: {n} days.", streak))
}

func (g *gameScreen) controlsText(u *screen.Canvas) (text words.Text) {
	name := func(d input.Device) words.Text { return g.Controls.DeviceName(&u.Writer, d) }
	if people := g.attempt.People(); people > 1 {
		for seat := range sim.Seat(people) {
			text = u.Apart(text, u.Say("{player}: {keys}", u.Number(int(seat)+1), name(g.attempt.DeviceOf(seat))))
		}
		return text
	}
	keys := u.Say("{keys} or {others}", name(input.Device{}), name(input.Device{Keys: 1}))
	if g.Controls.Last.IsPad {
		keys = u.Say("D-pad or stick")
	}
	switch {
	case g.Preferences.TwoKeys:
		return u.Say("{keys}: left and right turn the snake.", keys)
	case g.attempt.Versus():
		return u.Say("{keys} to steer. You are snake 1.", keys)
	}
	return u.Say("{keys} to steer, {key} to pause.", keys, g.Controls.KeyFor(input.Pause))
}
