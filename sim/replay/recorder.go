package replay

import (
	"context"
	"slices"

	"snake/sim"
)

// trackRoom holds an hour at the usual speed; beyond that a track grows as slices do.
const trackRoom = 32 << 10

// Recorder is a game that writes itself down. A game that outgrows the limits
// of a replay plays on, but its replay stops there; see Full.
type Recorder struct {
	game      *sim.Game
	recorded  Replay // its tracks are only ever appended to, so snapshots share them
	lastSteer int    // the move
	limit     int    // of moves
	full      bool
}

// Record starts a game. An error is a *sim.RuleError.
func Record(setup sim.Setup) (*Recorder, error) {
	game, err := sim.New(setup)
	if err != nil {
		return nil, err
	}
	return newRecorder(game, Replay{Setup: game.Setup()}, 0), nil
}

// Resume verifies a replay and carries on from its end, with any turns that
// were asked for but not yet made.
func Resume(r *Replay) (*Recorder, error) {
	return ResumeContext(context.Background(), r, func(int) {})
}

// ResumeContext is Resume that tells of each move that it has verified, and
// gives up once ctx is done.
func ResumeContext(ctx context.Context, r *Replay, progress func(move int)) (*Recorder, error) {
	p, err := r.playAll(ctx, progress)
	if err != nil {
		return nil, err
	}
	return newRecorder(p.game, *r, p.lastSteer), nil
}

func newRecorder(game *sim.Game, recorded Replay, lastSteer int) *Recorder {
	recorded.steers = slices.Grow(slices.Clip(recorded.steers), trackRoom)
	recorded.checks = slices.Grow(slices.Clip(recorded.checks), trackRoom)
	r := &Recorder{game: game, recorded: recorded, lastSteer: lastSteer, limit: moveLimit(game.Rules())}
	r.stopAtLimit()
	return r
}

// Game is the game, to be read only: steer and step it through the Recorder.
func (r *Recorder) Game() *sim.Game { return r.game }

// Steer is Game.Steer. Only the turns that are taken are recorded.
func (r *Recorder) Steer(seat sim.Seat, turns sim.Steer) (taken sim.Steer) {
	taken = r.game.Steer(seat, turns)
	for _, turn := range [...]sim.Turn{taken.First, taken.Then} {
		if turn != sim.NoTurn && !r.full {
			r.recorded.steers = appendSteer(r.recorded.steers, steer{r.game.Move() - r.lastSteer, seat, turn}, r.game.Rules().Snakes())
			r.lastSteer = r.game.Move()
		}
	}
	return taken
}

// Step is Game.Step.
func (r *Recorder) Step() {
	r.game.Step()
	if r.full {
		return
	}
	if len(r.recorded.checks) < checksBy(r.game.Move(), r.game.Rules()) {
		r.recorded.checks = append(r.recorded.checks, check(r.game))
	}
	r.stopAtLimit()
}

func (r *Recorder) stopAtLimit() {
	if r.game.Move() >= r.limit || len(r.recorded.steers) >= maxSteerBytes {
		r.full, r.recorded.end = true, endingOf(r.game)
	}
}

// Full reports whether the replay has reached a limit, and records no more.
func (r *Recorder) Full() bool { return r.full }

// Replay is the game so far. Its cost does not grow with the game, and it may
// go to another goroutine while recording goes on.
func (r *Recorder) Replay() *Replay {
	snapshot := r.recorded
	if !r.full {
		snapshot.end = endingOf(r.game)
	}
	return &snapshot
}

// Undo takes the last move back, by playing all the others again. It reports whether there was one.
func (r *Recorder) Undo() bool { return r.Rewind(r.game.Move() - 1) }

// Rewind is Undo for all the moves after the first so many.
func (r *Recorder) Rewind(kept int) bool {
	p, err := newPlayhead(r.Replay())
	if err != nil || r.full || kept < 0 || kept >= r.game.Move() {
		return false
	}
	for range kept {
		p.step()
	}
	r.game.CopyFrom(p.game)
	// The tracks are clipped, so that the next move does not write over a snapshot.
	r.recorded.steers, r.recorded.checks = slices.Clip(r.recorded.steers[:len(r.recorded.steers)-len(p.steers)]), slices.Clip(r.recorded.checks[:p.checked])
	r.lastSteer = p.lastSteer
	return true
}
