package app

import (
	"time"

	"snake/cmd/snake/internal/view/ui"
	"snake/gfx/quad"
	"snake/sim"
)

// hudItem writes a text at the left of a bar, and takes its room.
func (a *App) hudItem(bar *quad.Rect, text string, style ui.Style) {
	u := &a.ui
	if width := u.Width(text, style); width <= bar.W {
		u.Label(ui.CutLeft(bar, width), text, style, ui.Start, a.theme.OnSurround)
		ui.CutLeft(bar, ui.Gap)
	}
}

// scoreboard shows how a game stands, from the left of a bar.
func (a *App) scoreboard(bar *quad.Rect, game *sim.Game, wins *[sim.MaxSnakes]int) {
	u, rules, s := &a.ui, game.Rules(), game.Snake(0)
	if game.Seats() > 1 {
		a.standings(bar, game, wins)
		return
	}
	icon := ui.CutLeft(bar, ui.Row)
	a.batch.Disc(u.Point(icon.Centre()), ui.Row*0.55*u.Unit(), a.painter.Theme.Field)
	a.painter.Apple(u.Point(icon.Centre()), ui.Row*0.8*u.Unit())
	switch {
	case rules.Goal == 0:
		a.hudItem(bar, u.Number(s.Score()), ui.Heading)
	case s.Score() == s.Eaten():
		a.hudItem(bar, u.Join(u.Number(s.Eaten()), "/", u.Number(rules.Goal)), ui.Heading)
	default:
		a.hudItem(bar, u.Join(u.Number(s.Eaten()), "/", u.Number(rules.Goal)), ui.Heading)
		a.hudItem(bar, u.Join("Score ", u.Number(s.Score())), ui.Body)
	}
	if rules.Clock.Start > 0 {
		a.countdown(bar, game.TimeLeft(), rules.Clock.Start)
	}
}

// countdown is the clock of rush: a number, and a bar that empties.
func (a *App) countdown(bar *quad.Rect, left, full time.Duration) {
	u, tenths := &a.ui, int((left+99*time.Millisecond)/(100*time.Millisecond))
	text := u.Join(u.Number(tenths/10), ".", u.Number(tenths%10), " s")
	u.Label(ui.CutLeft(bar, 14*ui.Gap), text, ui.Heading, ui.End, a.theme.OnSurround)
	track := ui.CutLeft(bar, 18*ui.Gap)
	track = u.Pixels(quad.Around(track.Centre(), track.W, ui.Wide))
	a.batch.Box(track, track.H/2, a.theme.OnSurround.Fade(0.25))
	colour := a.theme.OnSurround
	if left < finalStretch && !a.theme.OneInk {
		colour = a.theme.Gold
	}
	track.W *= min(1, float32(left)/float32(full))
	a.batch.Box(track, track.H/2, colour)
	ui.CutLeft(bar, ui.Gap)
}

// standings shows each snake's pattern with its score, and under it its wins.
func (a *App) standings(bar *quad.Rect, game *sim.Game, wins *[sim.MaxSnakes]int) {
	u := &a.ui
	u.Label(ui.CutRight(bar, 7*ui.Gap), u.Clock(game.TimeLeft()+time.Second-1), ui.Body, ui.End, a.theme.OnSurround)
	width := min(15*ui.Gap, bar.W/float32(game.Seats())-ui.Gap)
	for seat := range game.Seats() {
		chip, s := ui.CutLeft(bar, width), game.Snake(seat)
		box := u.Pixels(quad.Around(chip.Centre(), chip.W+ui.Gap/2, chip.H+ui.Gap/2))
		a.batch.Box(box, a.theme.Roundness*0.7*u.Unit(), a.painter.Theme.Field)
		chip = chip.Inset(1)
		ink := a.painter.Theme.Ink
		for i := range min(wins[seat], int(chip.W/7)) {
			a.batch.Disc(u.Point(quad.V(chip.X+4+7*float32(i), chip.Y+chip.H-3)), 2.6*u.Unit(), ink)
		}
		chip.H -= ui.Gap
		u.Label(ui.CutRight(&chip, min(chip.W/2.6, 4*ui.Gap)), u.Number(s.Score()), ui.Body, ui.Middle, ink)
		swatch := u.Pixels(quad.Around(chip.Centre().Add(quad.V(2, 0)), chip.W+3, ui.Wide))
		if a.painter.Swatch(swatch, seat); !s.Alive() {
			a.batch.Line(quad.V(swatch.X, swatch.Y+swatch.H), quad.V(swatch.X+swatch.W, swatch.Y), 1.2*u.Unit(), ink)
		}
	}
}

func (p *play) hud(bar quad.Rect) {
	u, game := &p.ui, p.game()
	if button := ui.CutRight(&bar, ui.Row); p.phase == running || p.phase == counting {
		ink, clicked := u.Tool(button, false)
		if u.Icon(button.Centre(), ui.PauseIcon, ink); clicked {
			p.suspend()
		}
	}
	wins := &p.purpose.Wins
	if p.phase == ended {
		wins = &p.result.wins
	}
	if p.scoreboard(&bar, game, wins); p.versus() {
		return
	}
	if ghost := p.match.Ghost(); ghost != nil {
		p.hudItem(&bar, p.leadText(game.Snake(0).Score()-ghost.Snake(0).Score()), ui.Body)
	}
	if p.file != nil && p.file.Par > 0 {
		p.par(&bar)
	} else if best := p.best(); best > 0 {
		u.Icon(ui.CutLeft(&bar, ui.Margin).Centre(), ui.CupIcon, p.theme.OnSurround)
		if p.beaten {
			p.hudItem(&bar, "New best!", ui.Body)
		} else {
			p.hudItem(&bar, u.Join("Best ", u.Number(best)), ui.Body)
		}
	}
	if u.Width(p.name, ui.Body) < bar.W {
		u.Label(bar, p.name, ui.Body, ui.End, p.theme.OnSurround)
	}
}

func (p *play) leadText(lead int) string {
	switch u := &p.ui; {
	case lead > 0:
		return u.Join(u.Number(lead), " ahead")
	case lead < 0:
		return u.Join(u.Number(-lead), " behind")
	}
	return "Level with ghost"
}

// par shows the stars that can still be won, and for how long.
func (p *play) par(bar *quad.Rect) {
	u, game := &p.ui, p.game()
	stars := p.file.StarsFor(game.Move())
	row := ui.CutLeft(bar, 11*ui.Gap)
	u.Stars(quad.Around(row.Centre(), row.W, ui.LineHeight), stars, p.theme.OnSurround)
	if stars > 1 {
		p.hudItem(bar, u.Clock(time.Duration(p.file.MovesFor(stars)-game.Move())*game.MoveTime()), ui.Body)
	}
}
