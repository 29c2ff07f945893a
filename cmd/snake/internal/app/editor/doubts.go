package editor

import (
	"context"

	"snake/cmd/snake/internal/background"
	"snake/cmd/snake/internal/content/draft"
	"snake/cmd/snake/internal/content/solve"
)

// doubts are the warnings of `snake check`, worked out in the background between strokes.
type doubts struct {
	job     *background.Job[[]draft.Problem]
	found   []draft.Problem
	changes int // of the draft, as it was when asked about
	asked   bool
}

// follow keeps them up to date, and reports whether an answer is yet to come.
func (w *doubts) follow(d *draft.Draft, stroking bool) (running bool) {
	if d.Changes() != w.changes {
		w.job.Cancel()
		*w = doubts{changes: d.Changes()}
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

func (w *doubts) ask(d *draft.Draft) {
	w.asked = true
	file, err := d.File()
	if err == nil {
		w.job = background.Begin(func(ctx context.Context) ([]draft.Problem, error) { return solve.Doubts(ctx, file), nil })
	}
}
