package examine

import (
	"snake/cmd/snake/internal/app/kit/kind"
	"snake/cmd/snake/internal/app/screen"
	"snake/cmd/snake/internal/content/battlegame"
	"snake/cmd/snake/internal/game/inquiry"
	"snake/cmd/snake/internal/view/art"
	"snake/cmd/snake/internal/view/ui"
	"snake/cmd/snake/internal/words"
	"snake/gfx/quad"
)

// answers sets the move that was played beside the expert's and the bot's of today.
func (p *page) answers(u *screen.Canvas, r quad.Rect) {
	const row = ui.Row - ui.Gap
	played := p.turn.Played(p.seat)
	answer(u, ui.CutTop(&r, row), u.Say("In the game"), played)
	answer(u, ui.CutTop(&r, row), u.Say("The expert"), p.expert)
	shout, note := played.Shout, words.Text{}
	switch {
	case p.asked.Running():
		u.Label(ui.CutTop(&r, row), u.Say("The bot now"), ui.Small, ui.Start, u.Theme.Muted)
		u.WakeIn(0)
	case p.asked != nil:
		now, _ := p.asked.Answer() // A fault is part of the answer.
		answer(u, ui.CutTop(&r, row), u.Say("The bot now"), now)
		shout = now.Shout
		if now.Trouble != nil {
			note = u.Tell(now.Trouble.What())
		}
	}
	if note.Empty() && shout != "" {
		note = u.Say("Shout: {shout}", words.Verbatim(battlegame.Clean(shout, battlegame.MaxShout)))
	}
	u.ParagraphIn(ui.Fine, float32(ui.Fine)+2, r, note, ui.Start, u.Theme.Muted)
}

// answer spells the move as bots do.
func answer(u *screen.Canvas, row quad.Rect, who words.Text, given inquiry.Answer) {
	u.Label(ui.CutLeft(&row, row.W*0.36), who, ui.Small, ui.Start, u.Theme.Text)
	if given.Trouble != nil {
		u.Icon(ui.CutLeft(&row, ui.Row-ui.Gap).Centre(), ui.CrossIcon, u.Theme.Text)
		return
	}
	kind.Arrow(u, u.Point(ui.CutLeft(&row, ui.Row-ui.Gap).Centre()), art.Direction(given.Move).Unit(), 0, false)
	text := words.Verbatim(given.Move.String())
	switch {
	case given.Fault != "":
		text = u.List(text, u.Say(given.Fault.Name()))
	case given.Latency > 0:
		text = u.List(text, u.Say("{time} ms", u.Number(given.Latency)))
	}
	u.Label(row, text, ui.Body, ui.Start, u.Theme.Text)
}
