package editor

import (
	"cmp"
	"context"
	"errors"

	"snake/cmd/snake/internal/background"
	"snake/cmd/snake/internal/content/choice"
	"snake/cmd/snake/internal/content/draft"
	"snake/cmd/snake/internal/content/grid"
	"snake/cmd/snake/internal/content/level"
	"snake/cmd/snake/internal/content/recording"
	"snake/cmd/snake/internal/content/solve"
	"snake/cmd/snake/internal/words"
)

// parSearch finds out in the background whether a level can be won.
type parSearch struct {
	job     *background.Job[recording.State]
	file    *level.File
	verdict words.Message
}

func (p *parSearch) begin(d *draft.Draft) {
	p.job.Cancel()
	file, err := d.File()
	if err != nil {
		*p = parSearch{verdict: notYet(err)}
		return
	}
	job := background.Begin(func(ctx context.Context) (recording.State, error) {
		if file.Puzzle {
			return solve.Solution(ctx, file, solve.MaxPositions, nil)
		}
		won, err := solve.Win(ctx, file.Setup(choice.Choice{}, cmp.Or(file.FixedSeed(), 1)))
		return grid.Still(won), err
	})
	*p = parSearch{job, file, words.NewMessage("Thinking.")}
}

// follow sets par once the answer has come, unless the keys have changed meanwhile. It then returns a puzzle's solution.
func (p *parSearch) follow(keys *level.Keys) (solution recording.Recording, running bool) {
	if p.job == nil || p.job.Running() {
		return nil, p.job != nil
	}
	won, err := p.job.Answer()
	p.job = nil
	switch {
	case errors.Is(err, solve.ErrNoSolution):
		p.verdict = words.NewMessage("This level cannot be won.")
	case errors.Is(err, solve.ErrGaveUp):
		p.verdict = words.NewMessage("The solver gave up. The level may still be possible.")
	case errors.Is(err, solve.ErrNotWon):
		p.verdict = words.NewMessage("The autopilot did not win. A person still might.")
	case err != nil:
		p.verdict = notYet(err)
	case !sameRules(*keys, p.file.Keys):
		p.verdict = words.Message{}
	default:
		end := won.Outcome()
		keys.Par, p.verdict = p.file.ParAfter(end.Moves, end.Eaten), words.NewCount("It can be won, in {n} move.", "It can be won, in {n} moves.", end.Moves)
		if solved, ok := won.(recording.Recorder); ok {
			solution = solved.Recording()
		}
	}
	return solution, false
}

func sameRules(a, b level.Keys) bool {
	a.Author, a.Hint, a.World, a.Body = b.Author, b.Hint, b.World, b.Body
	return a == b
}

// notYet says why a level cannot be played.
func notYet(err error) words.Message {
	if problem, ok := errors.AsType[draft.Problem](err); ok {
		return problem.Says.Within("Not yet: {problem}")
	}
	return words.NewMessage("Not yet: {problem}", words.Cause(err))
}

// warnings are the warnings of `snake check`, worked out in the background between strokes.
type warnings struct {
	job     *background.Job[[]draft.Problem]
	found   []draft.Problem
	changes int // of the draft, as it was when asked about
	asked   bool
}

// follow restarts the check after a change, and reports whether its answer is yet to come.
func (w *warnings) follow(d *draft.Draft, stroking bool) (running bool) {
	if d.Changes() != w.changes {
		w.job.Cancel()
		*w = warnings{changes: d.Changes()}
	}
	if !w.asked && !stroking {
		w.ask(d)
	}
	if w.job != nil && !w.job.Running() {
		w.found, _ = w.job.Answer()
		w.job = nil
	}
	return w.job != nil
}

func (w *warnings) ask(d *draft.Draft) {
	w.asked = true
	file, err := d.File()
	if err == nil {
		w.job = background.Begin(func(ctx context.Context) ([]draft.Problem, error) { return solve.Doubts(ctx, file), nil })
	}
}
