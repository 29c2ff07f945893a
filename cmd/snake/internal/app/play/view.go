package play

import (
	"snake/cmd/snake/internal/app/kit/describe"
	"snake/cmd/snake/internal/app/kit/kind"
	"snake/cmd/snake/internal/app/screen"
	"snake/cmd/snake/internal/view/ui"
	"snake/cmd/snake/internal/words"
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
	if g.underWay() {
		g.live.Aim(u)
	}
	if phase != kind.Ready {
		g.hud(u, above)
	}
	next := g.live.Widgets(u, below)
	switch phase {
	case kind.Ready:
		return next.Or(g.ready(u, above))
	case kind.Counting:
		box := kind.Dialog(u, g.live, float32(ui.Display), float32(ui.Display))
		u.Label(box, u.Number(int((countIn-g.inPhase-1)/beat)+1), ui.Display, ui.Middle, u.Theme.Text)
	case kind.Paused:
		return g.pauseDialog(u)
	}
	return next
}

func (g *gameScreen) gameName(u *screen.Canvas) words.Text {
	return describe.Game(&u.Writer, g.Attempt.Setup, g.Attempt.Purpose)
}
