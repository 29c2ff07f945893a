package play

import (
	"snake/cmd/snake/internal/app/screen"
	"snake/cmd/snake/internal/view/camera"
	"snake/cmd/snake/internal/view/scene"
	"snake/cmd/snake/internal/view/ui"
	"snake/gfx/quad"
	"snake/sim"
)

func (g *gameScreen) shot(u *screen.Canvas) shot {
	s := shot{moment: scene.Live(g.attempt.Match, &g.effects)}
	s.moment.Marked = g.phase == ready || g.phase == counting || g.phase == paused
	for _, e := range g.game.Events() {
		if e.Kind == sim.Crashed && g.phase == ended {
			s.seat = e.Seat
		}
	}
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
		return g.readyBanner(u, above)
	}
	g.hud(u, above)
	switch phase {
	case counting:
		box := s.dialog(u, float32(ui.Display), float32(ui.Display))
		u.Label(box, u.Number(int((countIn-g.inPhase-1)/beat)+1), ui.Display, ui.Middle, u.Theme.Text)
	case running:
		if g.attempt.People() == 0 {
			g.spectatorControls(u, below)
		}
	case paused:
		return g.pauseDialog(u, &s)
	case ended:
		return g.endDialog(u, &s)
	}
	return screen.Stay()
}

func (g *gameScreen) spectatorControls(u *screen.Canvas, bar quad.Rect) {
	bar = quad.Around(bar.Centre(), screen.DialogWidth, bar.H)
	if step := u.Chooser(ui.Column(bar, 0, 2), u.Say("Speed"), u.Say("{times}×", u.Number(g.rate))); step != 0 {
		g.rate = ui.Climb([]int{1, 2, 4, 16, 64, 256, 1024}, g.rate, step)
	}
	if u.Toggle(ui.Column(bar, 1, 2), u.Say("Show its plan"), g.showRoute) {
		g.showRoute = !g.showRoute
	}
}

func (g *gameScreen) pauseDialog(u *screen.Canvas, s *shot) screen.Next {
	text, leave := u.Say("Enter to continue, Escape to quit"), u.Say("Main menu")
	if g.attempt.People() > 1 {
		text = u.OnLines(text, g.controlsText(u))
	}
	if g.attempt.Trial {
		text, leave = u.Say("Enter to continue, Escape to edit"), u.Say("Editor")
	}
	_, row := s.notice(u, u.Say("Paused"), text, 1)
	switch {
	case u.Primary(ui.Column(row, 0, 3), u.Say("Continue")):
		g.enter(counting)
	case u.Button(ui.Column(row, 1, 3), u.Say("Restart")):
		return playInstead(g.attempt.Restart())
	case u.Button(ui.Column(row, 2, 3), leave) || g.attempt.Trial && u.Take(ui.Cancel):
		return screen.Home()
	case u.Take(ui.Cancel):
		return screen.Quit()
	}
	return screen.Stay()
}
