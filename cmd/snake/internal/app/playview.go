package app

import (
	"snake/cmd/snake/internal/view/scene"
	"snake/cmd/snake/internal/view/ui"
	"snake/gfx/quad"
	"snake/sim"
)

const dialogWidth = 460

func (p *play) look() sight {
	s := sight{moment: p.match.Moment()}
	s.moment.Marked = p.phase == ready || p.phase == counting || p.phase == paused
	for _, e := range p.game().Events() {
		if e.Kind == sim.Crashed && p.phase == ended {
			s.seat = e.Seat
		}
	}
	if p.people() > 0 {
		s.view = p.viewOf(p.boardRoom(0), &s.moment, p.people() == 1)
		return s
	}
	if p.showPlan {
		s.moment.Plan = p.match.Plan()
	}
	room := p.boardRoom(footerHeight)
	// A spectator would rather see it all, for as long as a cell is a pixel.
	s.view = p.viewOf(room, &s.moment, !p.versus() && scene.Fit(room, p.setup.Rules.Grid).Cell < 1)
	return s
}

func (p *play) paint() { p.paintGame(p.look()) }

func (p *play) widgets() {
	s, phase := p.look(), p.phase
	above, below := p.bars(s.view)
	if phase == ready && p.versus() {
		p.readyBanner(above)
		return
	}
	p.hud(above)
	switch phase {
	case ready:
		p.readyDialog(&s)
	case counting:
		box := p.dialog(&s, float32(ui.Display), float32(ui.Display))
		p.ui.Label(box, p.ui.Number(int((countIn-p.inPhase-1)/beat)+1), ui.Display, ui.Middle, p.theme.Text)
	case running:
		if p.people() == 0 {
			p.spectatorControls(below)
		}
	case paused:
		p.pauseDialog(&s)
	case ended:
		p.endDialog(&s)
	}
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

// notice opens a dialog with a heading and some text. It returns the heading's
// row, and the room for so many rows of buttons.
func (p *play) notice(s *sight, heading, text string, rows int) (top, buttons quad.Rect) {
	const mostLines = 5
	u := &p.ui
	textHeight := float32(min(mostLines, u.Lines(text, dialogWidth))) * ui.LineHeight
	box := p.dialog(s, dialogWidth, float32(ui.Heading)+ui.Gap+textHeight+float32(rows)*(ui.Row+ui.Gap))
	top = ui.CutTop(&box, float32(ui.Heading))
	u.Label(top, heading, ui.Heading, ui.Middle, p.theme.Text)
	u.Paragraph(ui.CutTop(&box, textHeight).Shift(quad.V(0, -ui.Gap/3)), text, ui.Middle, p.theme.Muted)
	return top, box
}

func (p *play) pauseDialog(s *sight) {
	u, text, leave := &p.ui, "Enter to continue, Escape to quit", "Main menu"
	if p.people() > 1 {
		text += "\n" + p.controlsText()
	}
	if p.trial {
		text, leave = "Enter to continue, Escape to edit", "Editor"
	}
	_, row := p.notice(s, "Paused", text, 1)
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
