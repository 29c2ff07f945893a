package play

import (
	"snake/cmd/snake/internal/app/screen"
	"snake/cmd/snake/internal/input"
	"snake/cmd/snake/internal/view/camera"
	"snake/cmd/snake/internal/view/scene"
	"snake/cmd/snake/internal/view/ui"
	"snake/gfx/quad"
)

func (g *gameScreen) shot(u *screen.Canvas) shot {
	s := shot{moment: scene.Live(g.attempt.Match, &g.effects)}
	s.moment.Marked = g.phase == ready || g.phase == counting || g.phase == paused
	if people := g.attempt.People(); people > 0 {
		s.view = u.ViewOf(u.BoardRoom(g.footer), &s.moment, people == 1)
		return s
	}
	if g.showRoute {
		s.moment.Route = g.attempt.Match.Route()
	}
	room := u.BoardRoom(footerHeight)
	// A spectator would rather see it all, for as long as a cell is a pixel.
	s.view = u.ViewOf(room, &s.moment, !g.attempt.Versus() && camera.Fit(room, g.game.Rules().Grid).Cell < 1)
	return s
}

func (g *gameScreen) Paint(u *screen.Canvas) {
	s := g.shot(u)
	u.Painter.Lineup = g.company.Lineup
	if music := s.paint(u, g.world); g.phase == running || g.phase == counting {
		g.Sounds.Music = music
	}
}

func (g *gameScreen) Widgets(u *screen.Canvas) screen.Next {
	s, phase := g.shot(u), g.phase
	above, below := u.Bars(s.view)
	if g.speedrun != nil {
		g.speedrun.strip(u, below, g.game)
	}
	if phase == ready {
		if g.coached() && g.attempt.Setup.Level == nil { // or they would hide walls
			g.coach.roundHead(u, &s)
		}
		return g.readyBanner(u, above)
	}
	g.hud(u, above)
	switch phase {
	case counting:
		box := s.dialog(u, float32(ui.Display), float32(ui.Display))
		u.Label(box, u.Number(int((countIn-g.inPhase-1)/beat)+1), ui.Display, ui.Middle, u.Theme.Text)
	case running:
		if g.attempt.People() == 0 {
			return g.spectatorControls(u, below)
		}
	case paused:
		return g.pauseDialog(u, &s)
	}
	return screen.Stay()
}

func (g *gameScreen) spectatorControls(u *screen.Canvas, bar quad.Rect) screen.Next {
	bar = quad.Around(bar.Centre(), ui.PageWidth-ui.Margin, bar.H)
	back := ui.CutRight(&bar, 14*ui.Gap)
	if step := u.Chooser(ui.Column(bar, 0, 2), u.Say("Speed"), u.Say("{times}×", u.Number(g.rate))); step != 0 {
		g.rate = ui.Climb([]int{1, 2, 4, 16, 64, 256, 1024}, g.rate, step)
	}
	if u.Toggle(ui.Column(bar, 1, 2), u.Say("Show its plan"), g.showRoute) {
		g.showRoute = !g.showRoute
	}
	if u.Button(back, u.Say("Back")) {
		return screen.Back()
	}
	return screen.Stay()
}

func (g *gameScreen) pauseDialog(u *screen.Canvas, s *shot) screen.Next {
	text, leave := u.Say("Escape or {key} to continue", g.Controls.KeyFor(input.Pause)), u.Say("Main menu")
	if g.quitsOnEscape() {
		text = u.Say("Enter to continue, Escape to quit")
	}
	if g.attempt.People() > 1 {
		text = u.OnLines(text, g.controlsText(u))
	}
	if g.attempt.Trial {
		text, leave = u.Say("Enter to continue, Escape to edit"), u.Say("Editor")
	}
	row := s.notice(u, u.Say("Paused"), text)
	switch {
	case u.Primary(ui.Column(row, 0, 3), u.Say("paused|Continue")):
		g.enter(counting)
	case u.Button(ui.Column(row, 1, 3), u.Say("Restart")):
		return playInstead(g.attempt.Restart())
	case u.Button(ui.Column(row, 2, 3), leave) || g.attempt.Trial && u.Take(ui.Cancel):
		return screen.Home()
	case g.quitsOnEscape() && u.Take(ui.Cancel):
		return screen.Quit()
	case u.Take(ui.Cancel):
		g.enter(counting)
	}
	return screen.Stay()
}
