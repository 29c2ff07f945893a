package gravitygame

import (
	"fmt"
	"slices"

	"snake/cmd/snake/internal/content/recording"
	"snake/sim"
	"snake/sim/gravity"
)

// maxMoves is the most that a puzzle takes. Undo plays them all again.
const maxMoves = 100_000

// Recorder is a puzzle as far as it has been played, by a person or from a recording.
type Recorder struct {
	// Chosen is the snake that the keys move. Choosing is no move, and is not recorded.
	Chosen sim.Seat

	setup               *Setup
	start, game, before *gravity.Game
	moves               []gravity.Move
}

// Record begins a puzzle.
func Record(setup *Setup) (*Recorder, error) {
	game, err := gravity.New(setup.Level)
	if err != nil {
		return nil, err
	}
	return &Recorder{setup: setup, start: game.Clone(), game: game, before: game.Clone()}, nil
}

// Of is the puzzle behind a state of this kind.
func Of(state recording.State) *Recorder {
	if p, ok := state.(*player); ok {
		return p.Recorder
	}
	return state.(*Recorder)
}

// Game is to be read only.
func (r *Recorder) Game() *gravity.Game { return r.game }

// Moves lists those that were made. They are to be read only.
func (r *Recorder) Moves() []gravity.Move { return slices.Clip(r.moves) }

// Last is the last move, and the game before it. There must have been one.
func (r *Recorder) Last() (*gravity.Game, gravity.Move) { return r.before, r.moves[len(r.moves)-1] }

// Par is the fewest moves that solve the puzzle, or 0 if that is not known.
func (r *Recorder) Par() int { return r.setup.Par }

// Play makes a move, unless it is refused. The snake that made it is then chosen, or if it has left, the next.
func (r *Recorder) Play(m gravity.Move) gravity.Verdict {
	if len(r.moves) == maxMoves || !r.game.Open(m) {
		return gravity.Blocked
	}
	was := *r.game
	verdict := r.game.Play(m)
	if verdict != gravity.Taken {
		return verdict
	}
	r.before.CopyFrom(&was)
	r.moves, r.Chosen = append(r.moves, m), m.Seat
	if !r.game.Has(m.Seat) {
		r.ChooseNext(1)
	}
	return verdict
}

// ChooseNext goes forth or back to another snake that is on the map.
func (r *Recorder) ChooseNext(step int) {
	for range gravity.MaxSnakes {
		r.Chosen = sim.Seat((int(r.Chosen) + step + gravity.MaxSnakes) % gravity.MaxSnakes)
		if r.game.Has(r.Chosen) {
			return
		}
	}
}

// rewind goes back to a move, by playing those before it again.
func (r *Recorder) rewind(to int) {
	made := r.moves[:to]
	r.game.CopyFrom(r.start)
	r.moves = make([]gravity.Move, 0, to+1) // A recording may hold the old list.
	for _, m := range made {
		r.Play(m)
	}
}

// Undo chooses the snake whose move it takes back.
func (r *Recorder) Undo() bool {
	if len(r.moves) == 0 {
		return false
	}
	_, last := r.Last()
	r.rewind(len(r.moves) - 1)
	r.Chosen = last.Seat
	return true
}

func (r *Recorder) Outcome() recording.Outcome     { return r.setup.outcomeOf(r.game) }
func (r *Recorder) Recording() recording.Recording { return &Recording{r.setup, r.Moves()} }
func (r *Recorder) Full() bool                     { return false }
func (r *Recorder) Hash() uint32                   { return uint32(r.game.Key()) }

// player plays a recording back.
type player struct {
	*Recorder
	all []gravity.Move
	err error
}

func (p *player) Err() error { return p.err }

func (p *player) Step() bool {
	made := len(p.moves)
	if made == len(p.all) {
		return false
	}
	if p.Play(p.all[made]) != gravity.Taken {
		p.err = fmt.Errorf("the replay diverges at move %d", made+1)
	}
	return len(p.moves) > made
}

func (p *player) SeekSome(move, _ int) (arrived bool) {
	if move < len(p.moves) {
		p.rewind(move)
	}
	for more := true; more && len(p.moves) < move; {
		more = p.Step()
	}
	return true
}
