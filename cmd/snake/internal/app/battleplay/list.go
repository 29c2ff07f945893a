package battleplay

import (
	"snake/cmd/snake/internal/app/screen"
	"snake/cmd/snake/internal/content/battlegame"
	"snake/cmd/snake/internal/view/ui"
	"snake/cmd/snake/internal/words"
	"snake/gfx/quad"
	"snake/sim"
	"snake/sim/battle"
)

// The height of a snake's entry in the list, in units.
const lowestEntry, highestEntry = 32, 76

// list shows each snake's name and health. A bot also has its latency, and what it last shouted.
func (p *picture) list(u *screen.Canvas, r quad.Rect) {
	snakes := len(p.battle.Game().Snakes)
	pitch := min(highestEntry, r.H/float32(snakes))
	r.H = pitch * float32(snakes)
	u.Panel(r.Inset(-ui.Gap/2), 0)
	for seat := range sim.Seat(snakes) {
		p.entry(u, quad.R(r.X+ui.Gap, r.Y+pitch*float32(seat), r.W-ui.Wide, pitch), seat)
	}
}

func (p *picture) entry(u *screen.Canvas, r quad.Rect, seat sim.Seat) {
	const roomy = 52
	name, news, style, lines := p.roster.Name(&u.Writer, seat), p.news(&u.Writer, seat), ui.Small, float32(3)
	if r.H < roomy {
		style, lines = ui.Fine, 2
		name = u.Apart(name, news)
	}
	line := min(ui.LineHeight+2, (r.H-2)/lines)
	first := quad.R(r.X, r.Centre().Y-line*lines/2, r.W, line)
	second, third := first.Shift(quad.V(0, line)), first.Shift(quad.V(0, 2*line))
	u.Painter.Swatch(u.Pixels(quad.Around(ui.CutLeft(&first, ui.Margin+2).Centre(), ui.Margin, min(ui.Wide, line*0.6))), seat)
	u.Label(first, name, style, ui.Start, u.Theme.Text)
	if setup := p.battle.Setup(); setup.HasOutsiders() { // Then every bar makes room, so that all are as long.
		place := ui.CutRight(&second, 7.5*ui.Gap)
		if setup.Seats[seat].Driver.Outside() {
			u.Label(place, u.Say("{time} ms", u.Number(p.battle.Last(seat).Latency)), ui.Fine, ui.End, u.Theme.Muted)
		}
	}
	length := u.Say("×{length}", u.Number(len(p.battle.Game().Snakes[seat].Body)))
	u.Label(ui.CutRight(&second, 4.5*ui.Gap), length, style, ui.End, u.Theme.Text)
	p.health(u, second.Inset(1), seat)
	if r.H >= roomy {
		u.Label(third, news, ui.Fine, ui.Start, u.Theme.Muted)
	}
}

// health is a bar in the snake's colour, with the number at its end. That of a snake that is out is empty and crossed.
func (p *picture) health(u *screen.Canvas, r quad.Rect, seat sim.Seat) {
	const numberWidth = 22
	s, t := p.battle.Game().Snakes[seat], u.Painter.Theme
	radius := u.Theme.Roundness * u.Unit() / 3
	u.Batch.Box(u.Pixels(r), radius, u.Theme.Line)
	u.Batch.Box(u.Pixels(r.Inset(1)), radius, u.Theme.Panel)
	if s.Out != battle.Alive {
		u.Icon(r.Centre(), ui.CrossIcon, u.Theme.Muted)
		return
	}
	if r.W > 2*numberWidth {
		u.Label(quad.R(r.Max().X-numberWidth-2, r.Y, numberWidth, r.H), u.Number(s.Health), ui.Fine, ui.End, u.Theme.Text)
		r.W -= numberWidth
	}
	bar := u.Pixels(r.Inset(2))
	bar.W *= float32(s.Health) / battle.FullHealth
	u.Batch.Box(bar, radius, t.Snakes[seat].Mix(t.Rim, 0.7))
	u.Batch.Box(bar.Inset(min(1, bar.W/2)), radius, t.Snakes[seat])
}

// news is why a snake is out, or else what went wrong with its last answer, or else its shout.
func (p *picture) news(w *words.Writer, seat sim.Seat) words.Text {
	last := p.battle.Last(seat)
	switch s := p.battle.Game().Snakes[seat]; {
	case s.Out == battle.Hunger:
		return w.Say("Out of health")
	case s.Out == battle.Hazard:
		return w.Say("Lost to a hazard")
	case s.Out == battle.HitEdge:
		return w.Say("Hit the edge")
	case s.Out == battle.HitSelf:
		return w.Say("Bit itself")
	case s.Out == battle.HitSnake:
		return w.Say("Cut off by {snake}", p.roster.Name(w, s.By))
	case s.Out == battle.HeadOn:
		return w.Say("Head on with {snake}", p.roster.Name(w, s.By))
	case last.Fault != "":
		return w.Say(last.Fault.Name())
	}
	return words.Verbatim(battlegame.Clean(last.Shout, battlegame.MaxShout))
}
