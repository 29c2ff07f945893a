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
	"snake/sim"
)

// puzzleScreen is a game whose snake moves once for each press. When it is solved,
// the screen of any other game takes over.
type puzzleScreen struct {
	*gameScreen
	hint *background.Job[[]sim.Turn] // for the position as it stands; nil unless asked for
	told bool                        // the hint's answer has come, and is paid for
}

func newPuzzle(g *gameScreen) screen.Screen {
	g.phase, g.footer = running, puzzleFooter
	return &puzzleScreen{gameScreen: g}
}

func (p *puzzleScreen) Handle(c screen.Command) (screen.Next, bool) {
	switch {
	case p.phase == ended:
		return p.gameScreen.Handle(c)
	case c.Action == input.Restart || c.IsButton(input.PadPrevious):
		p.startOver()
	case c.Turn != sim.NoTurn:
		p.move(c.Turn, c.Repeat)
	case c.Hotkey == screen.HintKey || c.IsButton(input.PadNext):
		p.askForHint()
	case undoes(c):
		if !c.Repeat || !p.attempt.JustRestarted() { // a held key stops at the start
			p.undo()
		}
	case c.Nav == ui.Cancel || c.IsButton(input.PadStart):
		return screen.Back(), true
	default:
		return screen.Stay(), false
	}
	return screen.Stay(), true
}

func undoes(c screen.Command) bool {
	return c.Hotkey == screen.UndoKey || c.Letter == "U" || c.IsShortcut("Z") || c.Nav == ui.Erase || c.IsButton(input.PadCancel)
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
	if p.attempt.Undo() {
		p.wentBack()
	}
}

func (p *puzzleScreen) startOver() {
	if p.attempt.StartOver() {
		p.wentBack()
	}
}

func (p *puzzleScreen) wentBack() {
	p.game, p.effects = p.attempt.Game(), scene.Effects{}
	p.Sounds.Play(sound.Back)
	p.changed()
}

// changed saves at once, since no time need pass before the next move.
func (p *puzzleScreen) changed() {
	p.hint.Cancel()
	p.hint, p.told = nil, false
	if p.attempt.Played(0) {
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

// followHint shows a hint once it has come, and counts it if it is of any help.
func (p *puzzleScreen) followHint() {
	if p.hint == nil || p.told || p.hint.Running() {
		return
	}
	p.told = true
	_, err := p.hint.Answer()
	if err == nil || errors.Is(err, solve.ErrNoSolution) && p.game.Move() > 0 {
		p.attempt.TakeHint()
	}
}

func (p *puzzleScreen) Advance(elapsed time.Duration) (screen.Next, bool) {
	if p.phase == ended {
		return p.gameScreen.Advance(elapsed)
	}
	thinking := p.thinking()
	p.followHint()
	elapsed = min(elapsed, screen.LongestCatchUp)
	p.attempt.Match.Advance(elapsed)
	p.effects.Advance(elapsed)
	return screen.Stay(), thinking || p.effects.Busy() || p.attempt.Match.Phase() < 1
}

func (p *puzzleScreen) thinking() bool { return p.hint != nil && !p.told }

// Suspend has nothing to pause.
func (*puzzleScreen) Suspend() {}

func (p *puzzleScreen) Leave() {
	p.hint.Cancel()
	p.gameScreen.Leave()
}

func (p *puzzleScreen) Paint(u *screen.Canvas) {
	s := p.shot(u)
	if p.told {
		if turns, _ := p.hint.Answer(); len(turns) > 0 {
			s.moment.Hinted = turns[0]
		}
	}
	if music := s.paint(u, p.world); p.phase != ended && !p.Controls.Unfocused && p.Controls.Idle < time.Minute {
		p.Sounds.Music = music
	}
}
