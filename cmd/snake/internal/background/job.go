// Package background runs work that must not hold a frame up.
package background

import "context"

// Job is one piece of work, and in the end its answer.
type Job[Answer any] struct {
	cancel context.CancelFunc
	done   chan struct{}
	answer Answer
	err    error
}

// Begin starts a job. The work must use nothing that its caller goes on changing.
func Begin[Answer any](work func(context.Context) (Answer, error)) *Job[Answer] {
	ctx, cancel := context.WithCancel(context.Background())
	j := &Job[Answer]{cancel: cancel, done: make(chan struct{})}
	go func() {
		defer close(j.done)
		defer cancel()
		j.answer, j.err = work(ctx)
	}()
	return j
}

// Running reports whether there is a job, and its answer is yet to come.
func (j *Job[Answer]) Running() bool {
	if j == nil {
		return false
	}
	select {
	case <-j.done:
		return false
	default:
		return true
	}
}

// Answer waits for the job to end.
func (j *Job[Answer]) Answer() (Answer, error) {
	<-j.done
	return j.answer, j.err
}

// Cancel abandons a job, which may be nil.
func (j *Job[Answer]) Cancel() {
	if j != nil {
		j.cancel()
	}
}

// BeginOrDo is Begin, but waits for work that is short, so that its answer is there for this frame.
func BeginOrDo[Answer any](short bool, work func(context.Context) (Answer, error)) *Job[Answer] {
	j := Begin(work)
	if short {
		<-j.done
	}
	return j
}
