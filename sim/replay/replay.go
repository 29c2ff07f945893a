// Package replay records games and plays them back.
//
// A game is decided by its setup and its steers, so a replay holds only those,
// with a byte of the state's hash every few moves to show where a playback goes
// astray. A saved game is a replay that has not ended.
package replay

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"snake/sim"
)

// Extension ends the name of a replay file.
const Extension = ".snakereplay"

// Limits of a replay. A Recorder keeps within them, and Decode refuses the rest.
const (
	MaxBytes = 32 << 20
	maxMoves = 1 << 25

	// maxSteerBytes leaves room for the checks and the largest level.
	maxSteerBytes = 24 << 20
)

// moveLimit is how long a replay may be. Rules that make a move more work get
// fewer, so that no file takes long to verify.
func moveLimit(r *sim.Rules) int { return maxMoves / effort(r) }

// effort is roughly how many plain moves one move can cost.
func effort(r *sim.Rules) int {
	const piecesSince, ofPieces = 3, 64 // The rules do not list a level's pieces, so allow for the most.
	moves := max(1, r.Snakes()*r.Food) * r.Twists.Traits().Effort
	if r.Version >= piecesSince {
		return max(moves, r.Snakes()*ofPieces)
	}
	return moves
}

// ErrNewer is the error for a replay that only a later release can play.
var ErrNewer = errors.New("this replay needs a newer version of the game")

// divergence says that playing a replay did not give the game that was recorded.
type divergence struct {
	move int // the first at which that shows
}

func (d *divergence) Error() string { return fmt.Sprintf("the replay diverges at move %d", d.move) }

// Replay is a recorded game. It never changes, so goroutines may share it.
type Replay struct {
	Setup sim.Setup

	rules  []byte // as they were read, if they have fields that this release does not know
	steers []byte
	checks []byte
	end    ending
}

// ending is the state after the last recorded move.
type ending struct {
	move   int
	status sim.Status
	hash   uint32
}

func endingOf(g *sim.Game) ending { return ending{g.Move(), g.Status(), g.Hash()} }

// Moves counts the recorded moves.
func (r *Replay) Moves() int { return r.end.move }

// Work is about how many plain moves it costs to play the replay through.
func (r *Replay) Work() int { return r.end.move * effort(&r.Setup.Rules) }

// Status is how the game stood at the end: Playing if it can be resumed.
func (r *Replay) Status() sim.Status { return r.end.status }

// Verify plays the whole replay and returns its last state. If it diverges,
// it returns the state that was reached.
func (r *Replay) Verify() (*sim.Game, error) { return r.VerifyContext(context.Background()) }

// VerifyContext is Verify that gives up once ctx is done.
func (r *Replay) VerifyContext(ctx context.Context) (*sim.Game, error) {
	p, err := r.playAll(ctx, func(int) {})
	return p.game, err
}

func (r *Replay) playAll(ctx context.Context, progress func(move int)) (playhead, error) {
	p, err := newPlayhead(r)
	if err != nil {
		return p, err
	}
	for ctx.Err() == nil && !p.stopped() {
		p.step()
		progress(p.game.Move())
	}
	return p, cmp.Or(p.err, ctx.Err())
}
