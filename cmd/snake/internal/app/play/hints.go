package play

import (
	"errors"

	"snake/cmd/snake/internal/app/kit/describe"
	"snake/cmd/snake/internal/app/kit/kind"
	"snake/cmd/snake/internal/app/screen"
	"snake/cmd/snake/internal/background"
	"snake/cmd/snake/internal/content/solve"
	"snake/cmd/snake/internal/words"
)

// hints is the help that a puzzle's player has asked for. The first ask shows the level's own words, which are free.
type hints struct {
	written bool
	job     *background.Job[solve.Hint] // for the position as it stands; nil unless asked for
	told    bool                        // its answer has come, and is paid for
}

func (h *hints) forget() {
	h.job.Cancel()
	h.job, h.told = nil, false
}

func (h *hints) thinking() bool { return h.job != nil && !h.told }

// undos is how many moves the last hint offers to take back.
func (h *hints) undos() int {
	if !h.told {
		return 0
	}
	hint, _ := h.job.Answer()
	return hint.Undos
}

func (p *puzzleScreen) writtenHintWaits() bool {
	file := p.Attempt.File
	return !p.hints.written && file != nil && file.Hint != "" && !p.puzzle().Stuck()
}

func (p *puzzleScreen) hintCostsStar() bool {
	return !p.writtenHintWaits() && p.Attempt.HintCostsStar()
}

func (p *puzzleScreen) askForHint() {
	switch {
	case p.writtenHintWaits() && p.hints.job == nil:
		p.hints.written = true
	case p.hints.job == nil:
		p.hints.job = p.puzzle().Solve()
	default:
		p.undo(p.hints.undos())
	}
}

// followHint shows a hint once it has come, and counts it if it is of any help.
func (p *puzzleScreen) followHint() {
	if !p.hints.thinking() || p.hints.job.Running() {
		return
	}
	p.hints.told = true
	hint, err := p.hints.job.Answer()
	p.puzzle().Point(hint)
	if err == nil || errors.Is(err, solve.ErrLost) {
		p.Attempt.TakeHint()
	}
}

// advice is the line under the buttons.
func (p *puzzleScreen) advice(u *screen.Canvas) words.Text {
	file := p.Attempt.File
	switch {
	case p.hints.thinking():
		return u.Say("Thinking.")
	case p.hints.told:
		return p.answer(u)
	case p.Phase != kind.Ended && p.puzzle().Stuck():
		return u.Say("No move is left. Undo, or restart.")
	case p.hints.written:
		return describe.LevelText(&u.Writer, file.Level, file.Hint)
	case p.Attempt.JustRestarted():
		return u.Say("Undo takes the restart back.")
	case file != nil && bool(file.Gravity) && len(file.Level.Food) == 0:
		return u.Sentences(u.Say("Reach the exit."), p.live.Keys(&u.Writer))
	}
	return u.Sentences(u.Quest(p.Attempt.Terms.Quest, p.Attempt.Terms.Goal), p.live.Keys(&u.Writer))
}

func (p *puzzleScreen) answer(u *screen.Canvas) words.Text {
	hint, err := p.hints.job.Answer()
	moves, par := p.Attempt.Outcome().Moves, p.Attempt.Terms.Level.Par
	switch {
	case errors.Is(err, solve.ErrNoSolution):
		return u.Say("This puzzle has no solution.")
	case errors.Is(err, solve.ErrLost):
		return u.Say("There is no way on from here. Undo.")
	case err != nil:
		return u.Say("This is too hard to work out from here.")
	case hint.Undos > 0:
		return u.Count("There is no way on from here. Hint again undoes {n} move.", "There is no way on from here. Hint again undoes {n} moves.", hint.Undos)
	case par > 0 && moves+hint.ToGo > par:
		return u.Count("Follow the arrow: {n} move to go. Undo to reach par.", "Follow the arrow: {n} moves to go. Undo to reach par.", hint.ToGo)
	}
	return u.Count("Follow the arrow: {n} move to go.", "Follow the arrow: {n} moves to go.", hint.ToGo)
}
