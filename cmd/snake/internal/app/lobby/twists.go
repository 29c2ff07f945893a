package lobby

import (
	"snake/cmd/snake/internal/app/screen"
	"snake/cmd/snake/internal/view/pieces"
	"snake/cmd/snake/internal/view/ui"
	"snake/cmd/snake/internal/words"
	"snake/sim"
)

// twistPicker chooses the twists of a match.
type twistPicker struct {
	screen.Base
	mix *sim.Twists
}

func (p *twistPicker) Widgets(u *screen.Canvas) screen.Next {
	page := u.BeginPage(u.Say("Twists"))
	help := ui.CutBottom(&page.Body, 3*ui.LineHeight)
	var attended sim.Twists
	if *p.mix, attended = u.TwistChips(page.Body, *p.mix, 4); attended != 0 {
		u.Paragraph(help, u.Say(pieces.TwistRow(attended).Help), ui.Middle, u.Theme.Text)
	}
	if u.Button(ui.CutRight(&page.Header, 16*ui.Gap), u.Say("Clear")) {
		*p.mix = 0
	}
	return u.FinishPage(page, words.Text{}, screen.Stay())
}
