package play

import (
	"errors"

	"snake/cmd/snake/internal/app/screen"
	"snake/cmd/snake/internal/content/solve"
	"snake/cmd/snake/internal/input"
	"snake/cmd/snake/internal/view/ui"
	"snake/cmd/snake/internal/words"
	"snake/gfx/quad"
)

// puzzleFooter is the room under a puzzle for its line of advice and its buttons, in units.
const puzzleFooter = 2*ui.LineHeight + ui.Row + 2*ui.Gap

func (p *puzzleScreen) Widgets(u *screen.Canvas) screen.Next {
	if p.phase == ended {
		return p.gameScreen.Widgets(u)
	}
	above, below := u.Bars(p.shot(u).view)
	p.hud(u, above)
	below = quad.Around(below.Centre(), min(below.W, ui.PageWidth-ui.Margin), below.H)
	if advice := p.advice(u); !advice.Empty() {
		width := min(u.Width(advice, ui.Small), u.Window().W-ui.Margin)
		r := quad.R((ui.PageWidth-width)/2, below.Y+ui.Row+ui.Gap, width, float32(min(2, u.Lines(advice, width)))*ui.LineHeight)
		u.Plate(r)
		u.Paragraph(r, advice, ui.Middle, u.Theme.OnSurround)
	}
	return p.buttons(u, below)
}

func (p *puzzleScreen) buttons(u *screen.Canvas, row quad.Rect) screen.Next {
	column, hotkeys := 0, p.Controls.Hotkeys()
	button := func(label words.Phrase, key words.Text, pad words.Phrase, costsStar bool) bool {
		if p.Controls.Last.IsPad {
			key = u.Say(pad)
		}
		r := ui.Column(row, column, 4)
		ink, clicked := u.Tool(r, false)
		r = r.Inset(ui.Gap / 2)
		if costsStar {
			u.StarCost(ui.CutRight(&r, ui.Margin+ui.Gap), ink)
		}
		u.Label(r, u.Say(label, key), ui.Body, ui.Middle, ink)
		column++
		return clicked
	}
	switch {
	case button("Undo ({key})", hotkeys.Name(screen.UndoKey), "B", false):
		p.undo()
	case button("Restart ({key})", p.Controls.KeyFor(input.Restart), "LB", false):
		p.startOver()
	case button("Hint ({key})", hotkeys.Name(screen.HintKey), "RB", p.attempt.HintCostsStar()):
		p.askForHint()
	case button("Back ({key})", u.Say("Esc"), "gamepad|Start", false):
		return screen.Back()
	}
	return screen.Stay()
}

// advice is the answer to a hint, or else the puzzle's own.
func (p *puzzleScreen) advice(u *screen.Canvas) words.Text {
	switch file := p.attempt.File; {
	case p.thinking():
		return u.Say("Thinking.")
	case p.hint == nil && p.attempt.JustRestarted():
		return u.Say("Undo takes the restart back.")
	case p.hint == nil && file != nil && file.Hint != "":
		return screen.LevelText(&u.Writer, file.Level, file.Hint)
	case p.hint == nil:
		return u.Quest(p.game.Rules())
	}
	turns, err := p.hint.Answer()
	switch par := p.attempt.Setup.Level.Par; {
	case errors.Is(err, solve.ErrNoSolution) && p.game.Move() == 0:
		return u.Say("This puzzle has no solution.")
	case errors.Is(err, solve.ErrNoSolution):
		return u.Say("There is no way on from here. Undo.")
	case err != nil:
		return u.Say("This is too hard to work out from here.")
	case par > 0 && p.game.Move()+len(turns) > par:
		return u.Count("Follow the arrow: {n} move to go. Undo to reach par.", "Follow the arrow: {n} moves to go. Undo to reach par.", len(turns))
	}
	return u.Count("Follow the arrow: {n} move to go.", "Follow the arrow: {n} moves to go.", len(turns))
}
