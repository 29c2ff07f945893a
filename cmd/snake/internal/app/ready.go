package app

import (
	"fmt"
	"strings"

	"snake/cmd/snake/internal/input"
	"snake/cmd/snake/internal/storage/store"
	"snake/cmd/snake/internal/view/ui"
	"snake/gfx/quad"
	"snake/sim"
)

func (p *play) readyDialog(s *sight) {
	u := &p.ui
	text := p.briefing()
	if u.Lines(text, dialogWidth) < 3 { // any taller, and a small window would hide the snake
		text += "\n" + p.controlsText()
	}
	_, row := p.notice(s, p.readyHeading(), text, 1)
	back := ui.CutRight(&row, 16*ui.Gap)
	best, raceable := p.raceable()
	var race quad.Rect
	if raceable {
		race = ui.CutRight(&row, 30*ui.Gap)
	}
	switch {
	case u.Primary(row, "Start (Enter)"):
		p.setOff()
	case raceable && u.Button(race, "Race your best (G)"):
		p.replace(p.raceBout(best))
	case u.Button(back, "Back") || u.Take(ui.Cancel):
		p.pop()
	}
}

// readyBanner takes the place of the scoreboard, since a dialog would hide
// somebody's start.
func (p *play) readyBanner(bar quad.Rect) {
	u := &p.ui
	box := u.Panel(quad.Around(bar.Centre(), ui.PageWidth-ui.Wide, 2*ui.LineHeight+ui.Gap), ui.Gap/2)
	row := quad.Around(box.Centre(), box.W-ui.Wide, ui.Row)
	back, start := ui.CutRight(&row, 10*ui.Gap), ui.CutRight(&row, 11*ui.Gap)
	goal := fmt.Sprintf("Be the last snake alive in %s.", counted(max(1, p.purpose.FirstTo), "round"))
	u.Label(quad.R(row.X, box.Y, row.W, ui.LineHeight), goal, ui.Body, ui.Start, p.theme.Text)
	u.Label(quad.R(row.X, box.Y+ui.LineHeight, row.W, ui.LineHeight), p.controlsText(), ui.Small, ui.Start, p.theme.Muted)
	if u.Primary(start, "Start") {
		p.setOff()
	} else if u.Button(back, "Back") || u.Take(ui.Cancel) {
		p.pop()
	}
}

func (p *play) readyHeading() string {
	if p.purpose.Daily != "" {
		return "Daily: " + levelName(&p.setup)
	}
	return p.name
}

// briefing says what this game is about.
func (p *play) briefing() string {
	rules := &p.setup.Rules
	var lines []string
	switch {
	case p.purpose.Daily != "":
		lines = append(lines, p.dailyText())
	case p.file != nil && p.file.Hint != "":
		return p.file.Hint
	case rules.Goal > 0:
		lines = append(lines, fmt.Sprintf("Eat %s to win.", counted(rules.Goal, "apple")))
	default:
		lines = append(lines, modeHelp(rules.Mode))
	}
	if strings.Count(rules.Twists.String(), ",") > 1 {
		return lines[0] + "\nTwists: " + twistNames(rules.Twists)
	}
	for twist := sim.BonusTwist; twist != 0; twist <<= 1 {
		if rules.Twists.Has(twist) {
			lines = append(lines, twistHelp(twist))
		}
	}
	return strings.Join(lines, "\n")
}

func (p *play) dailyText() string {
	streak := p.store.Streak(store.DayOf(p.world.Now()))
	return fmt.Sprintf("Best of the day: %d. Streak: %s.", p.store.DailyBest(p.purpose.Daily), counted(streak, "day"))
}

func (p *play) controlsText() string {
	if p.people() > 1 {
		var seats []string
		for seat := range sim.Seat(p.people()) {
			seats = append(seats, fmt.Sprintf("%d: %s", seat+1, p.deviceLabel(p.deviceOf(seat))))
		}
		return strings.Join(seats, "   ")
	}
	keys := p.deviceLabel(input.Device{}) + " or " + p.deviceLabel(input.Device{Keys: 1})
	if p.lastDevice.IsPad {
		keys = "D-pad or stick"
	}
	switch {
	case p.settings.TwoKeys:
		return keys + ": left and right turn the snake."
	case p.versus():
		return keys + " to steer. You are snake 1."
	}
	return keys + " to steer, " + p.keyLabel(p.settings.Keys[input.Pause]) + " to pause."
}
