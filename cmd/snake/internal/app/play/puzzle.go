package play

import (
	"errors"
	"time"

	"snake/cmd/snake/internal/app/kit/describe"
	"snake/cmd/snake/internal/app/kit/kind"
	"snake/cmd/snake/internal/app/kit/player"
	"snake/cmd/snake/internal/app/screen"
	"snake/cmd/snake/internal/background"
	"snake/cmd/snake/internal/content/solve"
	"snake/cmd/snake/internal/input"
	"snake/cmd/snake/internal/sound"
	"snake/cmd/snake/internal/view/ui"
	"snake/cmd/snake/internal/words"
	"snake/gfx/quad"
	"snake/sim"
)

// puzzleScreen is a game whose snake moves once for each press. When it is solved,
// the screen of any other game takes over.
type puzzleScreen struct {
	*gameScreen
	hint    *background.Job[[]sim.Turn] // for the position as it stands; nil unless asked for
	compass kind.Compass
	told    bool // the hint's answer has come, and is paid for
}

func (p *puzzleScreen) puzzle() kind.Puzzle { return p.live.(kind.Puzzle) }

func (p *puzzleScreen) Handle(c player.Command) (screen.Next, bool) {
	switch {
	case p.Phase == kind.Ended:
		return p.gameScreen.Handle(c)
	case c.Action == input.Restart || c.IsButton(input.PadPrevious):
		p.startOver()
	case c.Turn != sim.NoTurn:
		p.move(c.Turn, c.Repeat)
	case c.Hotkey == player.HintKey || c.IsButton(input.PadNext):
		p.askForHint()
	case undoes(c):
		if !c.Repeat || !p.Attempt.JustRestarted() { // a held key stops at the start
			p.undo()
		}
	case c.Nav == ui.Cancel || c.IsButton(input.PadStart):
		return screen.Back(), true
	default:
		return screen.Stay(), false
	}
	return screen.Stay(), true
}

func undoes(c player.Command) bool {
	return c.Hotkey == player.UndoKey || c.Letter == "U" || c.IsShortcut("Z") || c.Nav == ui.Erase || c.IsButton(input.PadCancel)
}

func (p *puzzleScreen) move(turn sim.Turn, held bool) {
	moved := p.puzzle().Nudge(turn)
	if moved {
		p.changed()
	} else if !held {
		p.Sounds.Play(sound.Thump)
		p.puzzle().Bump()
	}
}

func (p *puzzleScreen) undo() {
	if p.Attempt.Undo() {
		p.wentBack()
	}
}

func (p *puzzleScreen) startOver() {
	if p.Attempt.StartOver() {
		p.wentBack()
	}
}

func (p *puzzleScreen) wentBack() {
	p.live.Close()
	p.live = p.kind.Live(&p.Session) // The attempt may have another recorder now.
	p.Sounds.Play(sound.Back)
	p.changed()
}

// changed saves at once, since no time need pass before the next move.
func (p *puzzleScreen) changed() {
	p.hint.Cancel()
	p.hint, p.told = nil, false
	p.puzzle().Point(sim.NoTurn)
	p.played(0)
	p.Attempt.Save()
}

func (p *puzzleScreen) askForHint() {
	if p.hint == nil {
		p.hint = p.puzzle().Solve()
	}
}

// followHint shows a hint once it has come, and counts it if it is of any help.
func (p *puzzleScreen) followHint() {
	if p.hint == nil || p.told || p.hint.Running() {
		return
	}
	p.told = true
	turns, err := p.hint.Answer()
	if len(turns) > 0 {
		p.puzzle().Point(turns[0])
	}
	if err == nil || errors.Is(err, solve.ErrNoSolution) && p.Attempt.Outcome().Moves > 0 {
		p.Attempt.TakeHint()
	}
}

func (p *puzzleScreen) Advance(elapsed time.Duration) (screen.Next, bool) {
	if p.Phase == kind.Ended {
		return p.gameScreen.Advance(elapsed)
	}
	thinking := p.thinking()
	p.followHint()
	moving := p.live.Advance(min(elapsed, screen.LongestCatchUp))
	return screen.Stay(), thinking || moving
}

func (p *puzzleScreen) thinking() bool { return p.hint != nil && !p.told }

// Suspend has nothing to pause.
func (*puzzleScreen) Suspend() {}

func (p *puzzleScreen) Leave() {
	p.hint.Cancel()
	p.gameScreen.Leave()
}

func (p *puzzleScreen) Paint(u *screen.Canvas) {
	p.Footer = max(p.Footer, ui.Row+2*ui.Gap+max(2*ui.LineHeight, u.Height(p.advice(u), adviceWidth(u)))) // It never shrinks, so the board stays put.
	music := p.live.Paint(u)
	if p.Phase != kind.Ended && !p.Controls.Unfocused && p.Controls.Idle < time.Minute {
		p.Sounds.Music = music
	}
}

func adviceWidth(u *screen.Canvas) float32 { return u.Window().W - ui.Margin }

func (p *puzzleScreen) Widgets(u *screen.Canvas) screen.Next {
	if p.Phase == kind.Ended {
		return p.gameScreen.Widgets(u)
	}
	turn := p.compass.Turn(u, p.Needs, p.puzzle().Bearings(u))
	if turn != sim.NoTurn {
		p.move(turn, false)
		u.WakeIn(0)
	}
	above, below := u.Bars(p.live.Area(u))
	p.hud(u, above)
	below = quad.Around(below.Centre(), min(below.W, ui.PageWidth-ui.Margin), below.H)
	if advice := p.advice(u); !advice.Empty() {
		width := min(u.Width(advice, ui.Small), adviceWidth(u))
		r := quad.R((ui.PageWidth-width)/2, below.Y+ui.Row+ui.Gap, width, u.Height(advice, width))
		u.Plate(r)
		u.Paragraph(r, advice, ui.Middle, u.Theme.OnSurround)
	}
	u.Backing(below)
	return p.buttons(u, below)
}

func (p *puzzleScreen) buttons(u *screen.Canvas, row quad.Rect) screen.Next {
	column, hotkeys := 0, p.Controls.Hotkeys()
	button := func(label words.Phrase, icon ui.Icon, key words.Text, pad words.Phrase, costsStar bool) bool {
		if p.Controls.Last.IsPad {
			key = u.Say(pad)
		}
		r := ui.Column(row, column, 4)
		ink, clicked := u.Tool(r, false)
		r = r.Inset(ui.Gap / 2)
		if costsStar {
			u.StarCost(ui.CutRight(&r, ui.Margin+ui.Gap), ink)
		}
		if u.Narrow() {
			u.Icon(r.Centre(), icon, ink)
		} else {
			u.Label(r, u.Say(label, key), ui.Body, ui.Middle, ink)
		}
		column++
		return clicked
	}
	switch {
	case button("Undo ({key})", ui.UndoIcon, hotkeys.Name(player.UndoKey), "B", false):
		p.undo()
	case button("Restart ({key})", ui.StepBackIcon, p.Controls.KeyFor(input.Restart), "LB", false):
		p.startOver()
	case button("Hint ({key})", ui.QuestionIcon, hotkeys.Name(player.HintKey), "RB", p.Attempt.HintCostsStar()):
		p.askForHint()
	case button("Back ({key})", ui.CrossIcon, u.Say("Esc"), "gamepad|Start", false):
		return screen.Back()
	}
	return screen.Stay()
}

// advice is the answer to a hint, or else the puzzle's own.
func (p *puzzleScreen) advice(u *screen.Canvas) words.Text {
	switch file := p.Attempt.File; {
	case p.thinking():
		return u.Say("Thinking.")
	case p.hint == nil && p.Attempt.JustRestarted():
		return u.Say("Undo takes the restart back.")
	case p.hint == nil && file != nil && file.Hint != "":
		return describe.LevelText(&u.Writer, file.Level, file.Hint)
	case p.hint == nil:
		return u.Quest(p.Attempt.Terms.Quest, p.Attempt.Terms.Goal)
	}
	turns, err := p.hint.Answer()
	moves, par := p.Attempt.Outcome().Moves, p.Attempt.Terms.Level.Par
	switch {
	case errors.Is(err, solve.ErrNoSolution) && moves == 0:
		return u.Say("This puzzle has no solution.")
	case errors.Is(err, solve.ErrNoSolution):
		return u.Say("There is no way on from here. Undo.")
	case err != nil:
		return u.Say("This is too hard to work out from here.")
	case par > 0 && moves+len(turns) > par:
		return u.Count("Follow the arrow: {n} move to go. Undo to reach par.", "Follow the arrow: {n} moves to go. Undo to reach par.", len(turns))
	}
	return u.Count("Follow the arrow: {n} move to go.", "Follow the arrow: {n} moves to go.", len(turns))
}
