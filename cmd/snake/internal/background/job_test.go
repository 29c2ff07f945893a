package background

import (
	"context"
	"errors"
	"testing"
)

func TestAJobAnswersOrIsCancelled(t *testing.T) {
	job := Begin(func(ctx context.Context) (int, error) {
		<-ctx.Done()
		return 7, ctx.Err()
	})
	running := job.Running()
	job.Cancel()
	if n, err := job.Answer(); !running || n != 7 || !errors.Is(err, context.Canceled) || job.Running() {
		t.Errorf("got %d, %v", n, err)
	}
	job = nil
	if job.Cancel(); job.Running() {
		t.Error("no job is running")
	}
}
