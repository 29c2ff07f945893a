package play

import (
	"time"

	"snake/cmd/snake/internal/app/kit/describe"
	"snake/cmd/snake/internal/app/kit/kind"
	"snake/cmd/snake/internal/app/kit/trophy"
	"snake/cmd/snake/internal/app/screen"
	"snake/cmd/snake/internal/content/level"
	"snake/cmd/snake/internal/view/ui"
	"snake/gfx/quad"
)

func (g *gameScreen) hud(u *screen.Canvas, bar quad.Rect) {
	button := ui.CutRight(&bar, ui.Row)
	if g.underWay() && (!g.Attempt.Terms.Puzzle || g.Attempt.People() == 0) {
		ink, clicked := u.Tool(button, false)
		u.Icon(button.Centre(), ui.PauseIcon, ink)
		if clicked {
			g.Suspend()
		}
	}
	plate := u.BeginPlate(bar)
	bar = g.live.TopBar(u, bar)
	if !g.Attempt.Terms.Versus {
		g.targets(u, &bar)
	}
	g.twistIcons(u, &bar)
	plate.Fit(&u.UI, bar)
	taken := g.run.show(u, bar, g.Attempt.Outcome().Time) || g.live.Advise(u, bar)
	if !taken && !g.Attempt.Terms.Versus {
		u.PlatedLabel(bar, g.gameName(u), ui.Body, ui.End)
	}
}

// targets shows what there is to beat: a medal, a par or the best score.
func (g *gameScreen) targets(u *screen.Canvas, bar *quad.Rect) {
	if g.Attempt.Terms.Puzzle {
		moves := g.Attempt.Outcome().Moves
		if par := g.Attempt.Terms.Level.Par; par > 0 {
			kind.BarItem(u, bar, u.Count("{n} move, par {par}", "{n} moves, par {par}", moves, u.Number(par)), ui.Body)
		} else {
			kind.BarItem(u, bar, u.Count("{n} move", "{n} moves", moves), ui.Body)
			return
		}
	}
	targets, _ := g.Attempt.DailyTargets()
	medal, at, unwon := targets.Next(g.Attempt.Outcome().Score)
	if unwon {
		trophy.Medal(u, quad.Around(ui.CutLeft(bar, ui.Margin).Centre(), ui.Margin+ui.Gap, ui.Margin+ui.Gap), medal)
		kind.BarItem(u, bar, u.Say("{medal} at {score}", u.Say(medal.Name()), u.Number(at)), ui.Body)
	} else if file := g.Attempt.File; file != nil && file.Par > 0 {
		g.par(u, bar, file)
	} else if best, ok := g.Attempt.Best(); ok {
		u.Icon(ui.CutLeft(bar, ui.Margin).Centre(), ui.CupIcon, u.Theme.OnSurround)
		if g.beatBest {
			kind.BarItem(u, bar, u.Say("New best!"), ui.Body)
		} else {
			kind.BarItem(u, bar, u.Say("Best {score}", u.Number(best.Score)), ui.Body)
		}
	}
}

// par shows the stars that a win would earn now, and what would change them.
func (g *gameScreen) par(u *screen.Canvas, bar *quad.Rect, file *level.File) {
	now, stars := g.Attempt.Outcome(), g.Attempt.StarsSoFar()
	row := ui.CutLeft(bar, 11*ui.Gap)
	u.Stars(quad.Around(row.Centre(), row.W, ui.LineHeight), stars, u.Theme.OnSurround)
	switch {
	case now.Puzzle:
		if hints := g.Attempt.Hints(); hints > 0 {
			kind.BarItem(u, bar, u.Count("{n} hint", "{n} hints", hints), ui.Body)
		}
	case file.ParIsFood() && stars < level.MaxStars:
		kind.BarItem(u, bar, u.Say("Next star at {foods}", u.Number(file.FoodsFor(stars+1))), ui.Body)
	case !file.ParIsFood() && stars > 1:
		target := u.Clock(time.Duration(file.MovesFor(stars)) * now.MoveTime)
		kind.BarItem(u, bar, u.Say("{time}, target {target}", u.Clock(now.Time), target), ui.Body)
	}
}

// twistIcons shows the twists that are on, and the number of those that have no room.
func (g *gameScreen) twistIcons(u *screen.Canvas, bar *quad.Rect) {
	const side, most = 22, 6
	left, room := g.Attempt.Terms.Twists.Count(), min(most, int((bar.W-ui.Gap)/(side+2)))
	for twist := range g.Attempt.Terms.Twists.Each() {
		if room <= 0 {
			return
		}
		place := quad.R(bar.X, bar.Centre().Y-side/2, side, side)
		if room == 1 && left > 1 {
			u.Label(place, u.Say("+{count}", u.Number(left)), ui.Small, ui.Middle, u.Theme.OnSurround)
		} else {
			describe.TwistPicture(u, place, twist)
		}
		bar.X, bar.W = bar.X+side+2, bar.W-side-2
		left, room = left-1, room-1
	}
}
