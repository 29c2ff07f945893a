package app

import (
	"fmt"
	"strings"

	"snake/cmd/snake/internal/input"
	"snake/cmd/snake/internal/scene"
	"snake/cmd/snake/internal/store"
	"snake/cmd/snake/internal/ui"
	"snake/gfx/quad"
	"snake/sim"
)

const dialogWidth = 460

func (p *play) look() (scene.View, scene.Moment) {
	moment := p.match.Moment()
	moment.Marked = p.phase == ready || p.phase == counting || p.phase == paused
	if p.people() > 0 {
		return p.viewOf(p.boardRoom(0), &moment, p.people() == 1), moment
	}
	if p.showPlan {
		moment.Plan = p.match.Plan()
	}
	room := p.boardRoom(footerHeight)
	// A spectator would rather see it all, for as long as a cell is a pixel.
	return p.viewOf(room, &moment, !p.versus() && scene.Fit(room, p.setup.Rules.Grid).Cell < 1), moment
}

func (p *play) paint() {
	view, moment := p.look()
	p.paintGame(view, &moment)
}

func (p *play) widgets() {
	view, moment := p.look()
	above, below := p.bars(view)
	phase := p.phase
	p.hud(above)
	head := view.At(moment.Head(0))
	switch phase {
	case ready:
		p.readyDialog(view, firstSight(view, &moment))
	case counting:
		box := p.dialog(view, head, float32(ui.Display), float32(ui.Display))
		p.ui.Label(box, p.ui.Number(int((countIn-p.inPhase-1)/beat)+1), ui.Display, ui.Middle, p.theme.Text)
	case running:
		if p.people() == 0 {
			p.spectatorControls(below)
		}
	case paused:
		p.pauseDialog(view, head)
	case ended:
		p.endDialog(view, &moment)
	}
}

// firstSight is what the ready screen must not hide: the head, or else the
// food, if the head is in the middle where no dialog goes.
func firstSight(view scene.View, m *scene.Moment) quad.Vec {
	head, items := view.At(m.Head(0)), m.Game.Items()
	if off := head.Y - view.Area.Centre().Y; len(items) == 0 || max(off, -off) > view.Area.H/24 {
		return head
	}
	return view.At(quad.V(0, 0.5+float32(items[0].Cell.Y)/float32(m.Game.Rules().Girth)))
}

func (p *play) spectatorControls(bar quad.Rect) {
	u := &p.ui
	bar = quad.Around(bar.Centre(), dialogWidth, bar.H)
	if step := u.Chooser(ui.Column(bar, 0, 2), "Speed", u.Join(u.Number(p.rate), "×")); step != 0 {
		p.rate = climb([]int{1, 2, 4, 16, 64, 256, 1024}, p.rate, step)
	}
	if u.Toggle(ui.Column(bar, 1, 2), "Show its plan", p.showPlan) {
		p.showPlan = !p.showPlan
	}
}

// notice opens a dialog with a heading and some text, and returns its rows of buttons.
func (p *play) notice(view scene.View, avoid quad.Vec, heading, text string, rows int) quad.Rect {
	const mostLines = 5
	u := &p.ui
	textHeight := float32(min(mostLines, u.Lines(text, dialogWidth))) * ui.LineHeight
	box := p.dialog(view, avoid, dialogWidth, float32(ui.Heading)+ui.Gap+textHeight+float32(rows)*(ui.Row+ui.Gap)+ui.Gap/2)
	u.Label(ui.CutTop(&box, float32(ui.Heading)), heading, ui.Heading, ui.Middle, p.theme.Text)
	u.Paragraph(ui.CutTop(&box, textHeight), text, ui.Middle, p.theme.Muted)
	box.Y += ui.Gap / 2
	return box
}

func (p *play) readyDialog(view scene.View, head quad.Vec) {
	u := &p.ui
	box := p.notice(view, head, p.readyHeading(), p.briefing()+"\n"+p.controlsText(), 1)
	row := ui.CutTop(&box, ui.Row)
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

func (p *play) readyHeading() string {
	switch {
	case p.versus():
		return fmt.Sprintf("First to %s", counted(max(1, p.occasion.FirstTo), "round"))
	case p.occasion.Daily != "":
		return "Daily: " + levelName(&p.setup)
	}
	return p.name
}

// briefing says what this game is about.
func (p *play) briefing() string {
	rules := &p.setup.Rules
	var lines []string
	switch {
	case p.versus():
		lines = append(lines, "The last snake alive wins, or the best score at the bell.")
	case p.occasion.Daily != "":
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
	return fmt.Sprintf("Best of the day: %d. Streak: %s.", p.store.DailyBest(p.occasion.Daily), counted(streak, "day"))
}

func (p *play) controlsText() string {
	if p.people() > 1 {
		var seats []string
		for seat := range sim.Seat(p.people()) {
			seats = append(seats, fmt.Sprintf("%d: %s", seat+1, p.deviceLabel(p.deviceOf(seat))))
		}
		return strings.Join(seats, "    ")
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

func (p *play) pauseDialog(view scene.View, head quad.Vec) {
	u, text, leave := &p.ui, "Enter to continue, Escape to quit", "Main menu"
	if p.people() > 1 {
		text += "\n" + p.controlsText()
	}
	if p.trial {
		text, leave = "Enter to continue, Escape to edit", "Editor"
	}
	box := p.notice(view, head, "Paused", text, 1)
	row := ui.CutTop(&box, ui.Row)
	switch {
	case u.Primary(ui.Column(row, 0, 3), "Continue"):
		p.enter(counting)
	case u.Button(ui.Column(row, 1, 3), "Restart"):
		p.restart()
	case u.Button(ui.Column(row, 2, 3), leave) || p.trial && u.Take(ui.Cancel):
		p.popAll()
	case u.Take(ui.Cancel):
		p.quit()
	}
}
