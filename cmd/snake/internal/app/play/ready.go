package play

import (
	"snake/cmd/snake/internal/app/screen"
	"snake/cmd/snake/internal/game/attempt"
	"snake/cmd/snake/internal/input"
	"snake/cmd/snake/internal/view/pieces"
	"snake/cmd/snake/internal/view/ui"
	"snake/cmd/snake/internal/words"
	"snake/gfx/quad"
	"snake/sim"
)

// readyBanner takes the place of the scoreboard, so that all of the board can be studied.
func (g *gameScreen) readyBanner(u *screen.Canvas, bar quad.Rect) screen.Next {
	const widest, rowHeight, mostLines = 660, 20, 4
	window := u.Window()
	width := min(widest, window.W-ui.Gap)
	text := g.briefing(u, width-2*ui.Wide)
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
	best, raceable := g.attempt.Raceable()
	var race quad.Rect
	if raceable {
		race = ui.CutRight(&row, 27*ui.Gap)
	}
	start := ui.CutRight(&row, 20*ui.Gap)
	u.Label(row, g.readyHeading(u), ui.Body, ui.Start, u.Theme.Text)
	switch {
	case u.Primary(start, u.Say("Start (Enter)")):
		g.setOff()
	case raceable && u.Button(race, u.Say("Race your best ({key})", g.Controls.Hotkeys().Name(screen.RaceKey))):
		return playInstead(attempt.Race(best))
	case u.Button(back, u.Say("Back")) || u.Take(ui.Cancel):
		return screen.Back()
	}
	return screen.Stay()
}

// briefing says as much about the game and its keys as fits on two lines of a width.
func (g *gameScreen) briefing(u *screen.Canvas, width float32) words.Text {
	var aim, explained, listed words.Text
	rules, file, keys := g.game.Rules(), g.attempt.File, g.controlsText(u)
	for twist := range rules.Twists.Each() {
		explained = u.Sentences(explained, u.Say(pieces.TwistRow(twist).Help))
		listed = u.Say("Twists: {twists}.", screen.TwistList(&u.Writer, rules.Twists))
	}
	switch {
	case g.attempt.Versus():
		aim = u.Count("Be the last snake alive in {n} round.", "Be the last snake alive in {n} rounds.", max(1, g.attempt.Purpose.FirstTo))
		return u.OnLines(u.Sentences(aim, listed), keys)
	case g.attempt.Ghost != nil:
		aim = u.Say("Race the ghost of your best game.")
	case g.attempt.Purpose.Daily != "":
		aim = g.dailyText(u)
	case file != nil && file.Hint != "":
		if aim, explained, listed = screen.LevelText(&u.Writer, file.Level, file.Hint), (words.Text{}), (words.Text{}); rules.Quest != "" {
			aim = u.Sentences(u.Quest(rules), aim)
		}
	case rules.Goal > 0 || rules.Quest != "":
		aim = u.Quest(rules)
	case rules.Twists == 0:
		aim = u.Say(words.ModeHelp(rules.Mode))
	}
	if text := u.Sentences(u.Sentences(aim, explained), keys); u.Lines(text, width) == 1 {
		return text
	}
	for _, text := range [...]words.Text{
		u.OnLines(u.Sentences(aim, explained), keys), u.Sentences(aim, explained), u.OnLines(u.Sentences(aim, listed), keys),
	} {
		if u.Lines(text, width) <= 2 {
			return text
		}
	}
	return u.Sentences(aim, listed)
}

func (g *gameScreen) gameName(u *screen.Canvas) words.Text {
	return screen.SetupName(&u.Writer, &g.attempt.Setup, g.attempt.Purpose)
}

func (g *gameScreen) readyHeading(u *screen.Canvas) words.Text {
	if board := g.attempt.Setup.Level; g.attempt.Purpose.Daily != "" && board != nil {
		return u.Say("Daily: {title}", u.BuiltIn(board.Name))
	}
	return g.gameName(u)
}

func (g *gameScreen) dailyText(u *screen.Canvas) words.Text {
	best, streak := g.attempt.DailyStanding()
	return u.Sentences(u.Say("Best of the day: {score}.", u.Number(best)), u.Count("Streak: {n} day.", "Streak: {n} days.", streak))
}

// seatLabel is the number on a snake's badge, with its player's name if there is one.
func (g *gameScreen) seatLabel(u *screen.Canvas, seat sim.Seat) words.Text {
	if name := g.company.Names[seat]; name != "" {
		return u.Say("{number} {name}", u.Number(int(seat)+1), words.Verbatim(name))
	}
	return u.Number(int(seat) + 1)
}

func (g *gameScreen) controlsText(u *screen.Canvas) (text words.Text) {
	name := func(d input.Device) words.Text { return g.Controls.DeviceName(&u.Writer, d) }
	if people := g.attempt.People(); people > 1 {
		for seat := range sim.Seat(people) {
			text = u.Apart(text, u.Say("{player}: {keys}", g.seatLabel(u, seat), name(g.attempt.DeviceOf(seat))))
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
	case g.game.Rules().Snakes() > 1:
		return u.Say("{keys} to steer. You are snake 1.", keys)
	}
	return u.Say("{keys} to steer, {key} to pause.", keys, g.Controls.KeyFor(input.Pause))
}
