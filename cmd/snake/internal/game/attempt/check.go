package attempt

import (
	"context"
	"errors"
	"sync/atomic"

	"snake/cmd/snake/internal/storage/store"
	"snake/sim"
	"snake/sim/replay"
)

// quickWork is a replay so short that checking it holds no frame up: over an hour of classic.
const quickWork = 1 << 15

// Check plays a saved game through, which must be done before it can go on or
// count. A long one takes seconds, and is played in the background.
type Check struct {
	saved    store.SavedGame
	move     atomic.Int64
	done     chan struct{}
	cancel   context.CancelFunc
	recorder *replay.Recorder
	err      error
}

// NewCheck begins a check.
func NewCheck(saved store.SavedGame) *Check {
	ctx, cancel := context.WithCancel(context.Background())
	c := &Check{saved: saved, done: make(chan struct{}), cancel: cancel}
	if saved.Replay.Work() <= quickWork {
		c.run(ctx)
	} else {
		go c.run(ctx)
	}
	return c
}

func (c *Check) run(ctx context.Context) {
	defer close(c.done)
	defer c.cancel()
	c.recorder, c.err = replay.ResumeContext(ctx, c.saved.Replay, func(move int) { c.move.Store(int64(move)) })
	if c.err == nil && c.recorder.Game().Status() != sim.Playing {
		c.err = errors.New("it has ended already")
	}
}

// Progress is the share of the game that has been played, and whether the check is over.
func (c *Check) Progress() (share float32, done bool) {
	select {
	case <-c.done:
		return 1, true
	default:
		return float32(c.move.Load()) / float32(c.saved.Replay.Moves()), false
	}
}

// Cancel abandons the check, and leaves the game saved.
func (c *Check) Cancel() { c.cancel() }
