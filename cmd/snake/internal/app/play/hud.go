package play

import (
	"time"

	"snake/cmd/snake/internal/app/screen"
	"snake/cmd/snake/internal/content/level"
	"snake/cmd/snake/internal/view/ui"
	"snake/cmd/snake/internal/words"
	"snake/gfx/quad"
)

func (g *gameScreen) hud(u *screen.Canvas, bar quad.Rect) {
	if button := ui.CutRight(&bar, ui.Row); (g.phase == running || g.phase == counting) && !g.attempt.Match.Waits() {
		ink, clicked := u.Tool(button, false)
		if u.Icon(button.Centre(), ui.PauseIcon, ink); clicked {
			g.Suspend()
		}
	}
	plate := u.BeginPlate(bar)
	if scoreboard(u, &bar, g.game, &g.attempt.Result.Wins); !g.attempt.Versus() {
		g.targets(u, &bar)
	}
	if plate.Fit(&u.UI, bar); !g.attempt.Versus() {
		if g.coached() && g.phase == running && g.coach.advise(u, bar, g.game) {
			return
		}
		u.PlatedLabel(bar, g.gameName(u), ui.Body, ui.End)
	}
}

// targets shows what there is to beat: a ghost, a par or the best score.
func (g *gameScreen) targets(u *screen.Canvas, bar *quad.Rect) {
	if ghost := g.attempt.Match.Ghost(); ghost != nil {
		hudItem(u, bar, leadText(u, g.game.Snake(0).Score()-ghost.Snake(0).Score()), ui.Body)
	}
	if moves := g.game.Move(); g.game.Rules().Puzzle {
		if par := g.attempt.Setup.Level.Par; par > 0 {
			hudItem(u, bar, u.Count("{n} move, par {par}", "{n} moves, par {par}", moves, u.Number(par)), ui.Body)
		} else {
			hudItem(u, bar, u.Count("{n} move", "{n} moves", moves), ui.Body)
			return
		}
	}
	if file := g.attempt.File; file != nil && file.Par > 0 {
		g.par(u, bar, file)
	} else if best, ok := g.attempt.Best(); ok {
		u.Icon(ui.CutLeft(bar, ui.Margin).Centre(), ui.CupIcon, u.Theme.OnSurround)
		if g.beaten {
			hudItem(u, bar, u.Say("New best!"), ui.Body)
		} else {
			hudItem(u, bar, u.Say("Best {score}", u.Number(best.Score)), ui.Body)
		}
	}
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

// par shows the stars that a win would earn now, and what would change them.
func (g *gameScreen) par(u *screen.Canvas, bar *quad.Rect, file *level.File) {
	game, stars := g.game, g.attempt.StarsSoFar()
	row := ui.CutLeft(bar, 11*ui.Gap)
	u.Stars(quad.Around(row.Centre(), row.W, ui.LineHeight), stars, u.Theme.OnSurround)
	switch {
	case game.Rules().Puzzle:
		if hints := g.attempt.Hints(); hints > 0 {
			hudItem(u, bar, u.Count("{n} hint", "{n} hints", hints), ui.Body)
		}
	case file.ParIsFood() && stars < level.MaxStars:
		hudItem(u, bar, u.Say("Next star at {foods}", u.Number(file.FoodsFor(stars+1))), ui.Body)
	case !file.ParIsFood() && stars > 1:
		left := u.Clock(time.Duration(file.MovesFor(stars)-game.Move()) * game.MoveTime())
		hudItem(u, bar, u.Count("{n} star for {time}", "{n} stars for {time}", stars, left), ui.Body)
	}
}
