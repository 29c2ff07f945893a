package play

import (
	"errors"
	"time"

	"snake/cmd/snake/internal/app/screen"
	"snake/cmd/snake/internal/background"
	"snake/cmd/snake/internal/content/solve"
	"snake/cmd/snake/internal/input"
	"snake/cmd/snake/internal/sound"
	"snake/cmd/snake/internal/view/scene"
	"snake/cmd/snake/internal/view/ui"
	"snake/cmd/snake/internal/words"
	"snake/gfx/quad"
	"snake/sim"
)

// puzzleFooter is the room under a puzzle for its line of advice and its buttons, in units.
const puzzleFooter = 2*ui.LineHeight + ui.Row + 2*ui.Gap

// puzzleScreen is a game whose snake moves once for each press. When it is solved,
// the screen of any other game takes over.
type puzzleScreen struct {
	*gameScreen
	hint *background.Job[[]sim.Turn] // for the position as it stands; nil unless asked for
}

func newPuzzle(g *gameScreen) screen.Screen {
	g.phase, g.footer = running, puzzleFooter
	return &puzzleScreen{gameScreen: g}
}

func (p *puzzleScreen) Handle(c screen.Command) (screen.Next, bool) {
	switch {
	case p.phase == ended || c.Action == input.Restart:
		return p.gameScreen.Handle(c)
	case c.Turn != sim.NoTurn:
		p.move(c.Turn, c.Repeat)
	case c.Letter == "Z" || c.Letter == "U" || c.Nav == ui.Erase || c.IsButton(input.PadCancel):
		p.undo()
	case c.Letter == "H" || c.IsButton(input.PadNext):
		p.askForHint()
	case c.IsButton(input.PadPrevious):
		return playInstead(p.attempt.Restart()), true
	case c.Nav == ui.Cancel || c.IsButton(input.PadStart):
		return screen.Back(), true
	default:
		return screen.Stay(), false
	}
	return screen.Stay(), true
}

func (p *puzzleScreen) move(turn sim.Turn, held bool) {
	if p.attempt.Match.Nudge(turn) {
		p.changed()
	} else if !held {
		p.Sounds.Play(sound.Thump)
		p.effects.Bump()
	}
}

func (p *puzzleScreen) undo() {
	if p.attempt.Match.Undo() {
		p.effects = scene.Effects{}
		p.Sounds.Play(sound.Back)
		p.changed()
	}
}

// changed saves at once, since no time need pass before the next move.
func (p *puzzleScreen) changed() {
	p.hint.Cancel()
	if p.hint = nil; p.attempt.Played(0) {
		p.finish()
	} else {
		p.attempt.Save()
	}
}

func (p *puzzleScreen) askForHint() {
	if p.hint == nil {
		p.hint = solve.InBackground(p.game)
	}
}

func (p *puzzleScreen) Advance(elapsed time.Duration) (screen.Next, bool) {
	if p.phase == ended {
		return p.gameScreen.Advance(elapsed)
	}
	thinking := p.hint.Running()
	elapsed = min(elapsed, screen.LongestCatchUp)
	p.attempt.Match.Advance(elapsed)
	p.effects.Advance(elapsed)
	return screen.Stay(), thinking || p.effects.Busy() || p.attempt.Match.Phase() < 1
}

// Suspend has nothing to pause.
func (*puzzleScreen) Suspend() {}

func (p *puzzleScreen) Leave() {
	p.hint.Cancel()
	p.gameScreen.Leave()
}

func (p *puzzleScreen) Paint(u *screen.Canvas) {
	s := p.shot(u)
	if p.hint != nil && !p.hint.Running() {
		if turns, _ := p.hint.Answer(); len(turns) > 0 {
			s.moment.Hinted = turns[0]
		}
	}
	if music := s.paint(u, p.world); p.phase != ended && !p.Controls.Unfocused && p.Controls.Idle < time.Minute {
		p.Sounds.Music = music
	}
}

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
	column := 0
	button := func(label words.Phrase, key words.Text, pad words.Phrase) bool {
		if p.Controls.Last.IsPad {
			key = u.Say(pad)
		}
		r := ui.Column(row, column, 4)
		ink, clicked := u.Tool(r, false)
		u.Label(r.Inset(ui.Gap/2), u.Say(label, key), ui.Body, ui.Middle, ink)
		column++
		return clicked
	}
	switch {
	case button("Undo ({key})", u.Say("Z"), "B"):
		p.undo()
	case button("Restart ({key})", p.Controls.KeyFor(input.Restart), "LB"):
		return playInstead(p.attempt.Restart())
	case button("Hint ({key})", u.Say("H"), "RB"):
		p.askForHint()
	case button("Back ({key})", u.Say("Esc"), "gamepad|Start"):
		return screen.Back()
	}
	return screen.Stay()
}

// advice is the answer to a hint, or else the puzzle's own.
func (p *puzzleScreen) advice(u *screen.Canvas) words.Text {
	switch file := p.attempt.File; {
	case p.hint.Running():
		return u.Say("Thinking.")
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
