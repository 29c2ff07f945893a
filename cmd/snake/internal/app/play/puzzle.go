package play

import (
	"time"

	"snake/cmd/snake/internal/app/kit/kind"
	"snake/cmd/snake/internal/app/kit/player"
	"snake/cmd/snake/internal/app/screen"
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
	compass kind.Compass
	hints   hints
}

func (p *puzzleScreen) puzzle() kind.Puzzle { return p.live.(kind.Puzzle) }

func (p *puzzleScreen) Handle(c player.Command) (screen.Next, bool) {
	switch {
	case p.Phase == kind.Ended:
		return p.gameScreen.Handle(c)
	case c.Turn != sim.NoTurn:
		p.move(c.Turn, c.Repeat)
	case c.IsPress() && c.Kind != input.SwitchTapped && p.live.Steer(c): // It has chosen another snake.
	case c.Action == input.Restart || c.IsButton(input.PadPrevious) || c.IsButton(input.PadSelect):
		p.startOver()
	case c.Hotkey == player.HintKey || c.IsButton(input.PadNext) || c.IsButton(input.PadWest):
		p.askForHint()
	case redoes(c):
		p.redo()
	case undoes(c):
		if !c.Repeat || !p.Attempt.JustRestarted() { // a held key stops at the start
			p.undo(1)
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

func redoes(c player.Command) bool {
	return c.Hotkey == player.RedoKey || c.IsShortcut("Y") || c.IsShortcut("Z") && c.Shift || c.IsButton(input.PadNorth)
}

func (p *puzzleScreen) move(turn sim.Turn, held bool) {
	moved := p.puzzle().Nudge(turn)
	if moved {
		p.Attempt.Moved()
		p.changed()
	} else if !held {
		p.Sounds.Play(sound.Thump)
		p.puzzle().Bump()
	}
}

func (p *puzzleScreen) undo(moves int) {
	undid := false
	for range moves {
		undid = p.Attempt.Undo() || undid
	}
	p.leap(undid)
}

func (p *puzzleScreen) redo()      { p.leap(p.Attempt.Redo()) }
func (p *puzzleScreen) startOver() { p.leap(p.Attempt.StartOver()) }

// leap shows a position that no move has led to, if the attempt has gone to one.
func (p *puzzleScreen) leap(gone bool) {
	if !gone {
		return
	}
	p.live.Close()
	p.live = p.kind.Live(&p.Session) // The attempt may have another recorder now.
	p.Sounds.Play(sound.Back)
	p.changed()
}

// changed saves at once, since no time need pass before the next move.
func (p *puzzleScreen) changed() {
	p.hints.forget()
	p.puzzle().Point(solve.Hint{})
	p.played(0)
	p.Attempt.Save()
}

func (p *puzzleScreen) Advance(elapsed time.Duration) (screen.Next, bool) {
	if p.Phase == kind.Ended {
		return p.gameScreen.Advance(elapsed)
	}
	thinking := p.hints.thinking()
	p.followHint()
	moving := p.live.Advance(min(elapsed, screen.LongestCatchUp))
	return screen.Stay(), thinking || moving
}

// Suspend has nothing to pause.
func (*puzzleScreen) Suspend() {}

func (p *puzzleScreen) Leave() {
	p.hints.forget()
	p.gameScreen.Leave()
}

func (p *puzzleScreen) Paint(u *screen.Canvas) {
	// The room under the board never shrinks, so the board stays put.
	p.Footer = max(p.Footer, ui.Row+2*ui.Gap+max(2*ui.LineHeight, u.Height(p.advice(u), adviceWidth(u))))
	music := p.live.Paint(u)
	if p.Phase != kind.Ended && !p.Controls.Unfocused && p.Controls.Idle < time.Minute {
		p.Sounds.Music = music
	}
}

func adviceWidth(u *screen.Canvas) float32 { return u.Window().W - ui.Margin }

func (p *puzzleScreen) Widgets(u *screen.Canvas) screen.Next {
	const widest = 640
	if p.Phase == kind.Ended {
		return p.gameScreen.Widgets(u)
	}
	above, below := u.Bars(p.live.Area(u))
	p.live.Widgets(u, below)
	turn := p.compass.Turn(u, p.Needs, p.puzzle().Bearings(u))
	if turn != sim.NoTurn {
		p.move(turn, false)
		u.WakeIn(0)
	}
	p.hud(u, above)
	below = quad.Around(below.Centre(), min(widest, adviceWidth(u)), below.H)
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
	const count = 5
	column, hotkeys := 0, p.Controls.Hotkeys()
	button := func(label words.Phrase, icon ui.Icon, key words.Text, pad words.Phrase, costsStar bool) bool {
		if p.Controls.Last.IsPad {
			key = u.Say(pad)
		}
		r, text := ui.Column(row, column, count), u.Say(label, key)
		ink, clicked := u.Tool(r, false)
		r = r.Inset(ui.Gap / 2)
		if costsStar {
			u.StarCost(ui.CutRight(&r, ui.Margin+ui.Gap), ink)
			r.W += ui.Gap
		}
		if u.Width(text, ui.Body)*ui.Tightest+2 < r.W {
			u.Label(r, text, ui.Body, ui.Middle, ink)
		} else {
			u.Icon(r.Centre(), icon, ink)
		}
		column++
		return clicked
	}
	switch {
	case button("Undo ({key})", ui.UndoIcon, hotkeys.Name(player.UndoKey), "B", false):
		p.undo(1)
	case button("Redo ({key})", ui.RedoIcon, hotkeys.Name(player.RedoKey), "Y", false):
		p.redo()
	case button("Restart ({key})", ui.StepBackIcon, p.Controls.KeyFor(input.Restart), "gamepad|Select", false):
		p.startOver()
	case button("Hint ({key})", ui.QuestionIcon, hotkeys.Name(player.HintKey), "X", p.hintCostsStar()):
		p.askForHint()
	case button("Back ({key})", ui.CrossIcon, u.Say("Esc"), "gamepad|Start", false):
		return screen.Back()
	}
	return screen.Stay()
}
