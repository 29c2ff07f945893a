package gridplay

import (
	"snake/cmd/snake/internal/app/kit/kind"
	"snake/cmd/snake/internal/app/screen"
	"snake/cmd/snake/internal/sound"
	"snake/cmd/snake/internal/view/camera"
	"snake/cmd/snake/internal/view/scene"
	"snake/cmd/snake/internal/view/ui"
	"snake/cmd/snake/internal/words"
	"snake/gfx/quad"
	"snake/sim"
)

func (g *live) shot(u *screen.Canvas) shot {
	m := scene.Live(g.match, &g.effects)
	m.Marked, m.Hinted = g.Phase != kind.Running && g.Phase != kind.Ended, g.hinted
	if people := g.Attempt.People(); people > 0 {
		footer := g.Footer
		if g.Attempt.Terms.Versus {
			footer = kind.FooterHeight // for the news
			for seat := range people {
				m.Pinned[seat] = true
			}
		}
		return shot{view: u.ViewOf(u.BoardRoom(footer), &m, people == 1), moment: m}
	}
	if g.showRoute {
		m.Route = g.match.Route()
	}
	// A spectator would rather see it all, for as long as a cell is a pixel and no piece is a speck.
	room := u.BoardRoom(u.RowHeight(2) + ui.Gap)
	follows := !g.Attempt.Terms.Versus && (camera.Fit(room, g.game.Rules().Grid).Cell < 1 || g.game.Rules().Mode == sim.Retro && g.game.Rules().Twists != 0)
	return shot{view: u.ViewOf(room, &m, follows), moment: m}
}

func (g *live) Area(u *screen.Canvas) quad.Rect               { return g.shot(u).view.Area }
func (g *live) Hides(u *screen.Canvas, box quad.Rect) float32 { return g.shot(u).hides(u, box) }

func (g *live) Paint(u *screen.Canvas) *sound.Song {
	u.Painter.Lineup = g.roster.Lineup
	return g.shot(u).paint(u, g.World)
}

func (g *live) TopBar(u *screen.Canvas, bar quad.Rect) (rest quad.Rect) {
	scoreboard(u, &bar, g.game, &g.Attempt.Result.Wins)
	if ghost := g.match.Ghost(); ghost != nil {
		kind.BarItem(u, &bar, leadText(u, g.game.Snake(0).Score()-ghost.Snake(0).Score()), ui.Body)
	}
	return bar
}

func leadText(u *screen.Canvas, lead int) words.Text {
	switch {
	case lead > 0:
		return u.Say("{points} ahead", u.Number(lead))
	case lead < 0:
		return u.Say("{points} behind", u.Number(-lead))
	}
	return u.Say("Level with ghost")
}

// teaches reports whether a lone player who does not steer as usual has yet to eat.
func (g *live) teaches() bool {
	unusual := kind.Lesson(g.Preferences.Steering, g.Stepwise()) != ""
	return unusual && g.Attempt.People() == 1 && !g.Attempt.Terms.Puzzle && g.game.Snake(0).Eaten() == 0
}

func (g *live) Advise(u *screen.Canvas, bar quad.Rect) bool {
	if taught := u.Say(kind.Lesson(g.Preferences.Steering, g.Stepwise())); g.teaches() && u.Width(taught, ui.Small)+ui.Wide <= bar.W {
		u.PlatedLabel(bar, taught, ui.Small, ui.End)
		return true
	}
	return g.Phase == kind.Running && g.coached() && g.coach.advise(u, bar, g.game)
}

func (g *live) Widgets(u *screen.Canvas, below quad.Rect) screen.Next {
	switch {
	case g.Phase == kind.Ready && g.coached() && g.Attempt.Terms.Level == nil && !u.Short(): // On a level the keys would hide walls.
		g.clickedCap = g.coach.roundHead(u, g.shot(u))
	case g.Phase == kind.Running && g.Attempt.People() == 0:
		return g.spectatorControls(u, below)
	case g.canSkip():
		g.news.show(u, below, g.game, &g.roster, u.Say("Enter skips to the result"))
	case g.Attempt.Terms.Versus && (g.Phase == kind.Running || g.Phase == kind.Ended):
		g.news.show(u, below, g.game, &g.roster, words.Text{})
	}
	return screen.Stay()
}

func (g *live) spectatorControls(u *screen.Canvas, bar quad.Rect) screen.Next {
	bar = quad.Around(bar.Centre(), min(bar.W, ui.PageWidth-ui.Margin), bar.H)
	bar.H = u.RowHeight(2)
	u.Backing(bar)
	back := ui.CutRight(&bar, u.Either(14, 11)*ui.Gap)
	cells := u.CutRow(&bar, 2)
	if step := u.Chooser(cells.At(0), u.Say("Speed"), u.Say("{times}×", u.Number(g.rate))); step != 0 {
		g.rate = ui.Climb([]int{1, 2, 4, 16, 64, 256, 1024}, g.rate, step)
	}
	if u.Toggle(cells.At(1), u.Say("Show its plan"), g.showRoute) {
		g.showRoute = !g.showRoute
	}
	if u.Button(back, u.Say("Back")) {
		return screen.Back()
	}
	return screen.Stay()
}
