package gravitygame

import (
	"context"
	"encoding/json"
	"fmt"
	"strings"

	"snake/cmd/snake/internal/content/level"
	"snake/cmd/snake/internal/content/recording"
	"snake/sim"
	"snake/sim/gravity"
)

const (
	// name follows the signature of a sealed replay. The layout is in docs/files.md.
	name = "gravity"
	// A move is one character: four for each snake, in the order of the turns.
	moveLetters = "udlrUDLR^v<>"
)

// Recording is a puzzle and its moves.
type Recording struct {
	setup *Setup
	moves []gravity.Move
}

func (r *Recording) Setup() recording.Setup { return r.setup }
func (r *Recording) Moves() int             { return len(r.moves) }
func (r *Recording) Work() int              { return len(r.moves) }

func (r *Recording) Watch() (recording.Player, error) { return r.play(0) }

func (r *Recording) play(moves int) (*player, error) {
	recorder, err := Record(r.setup)
	if err != nil {
		return nil, err
	}
	p := &player{Recorder: recorder, all: r.moves}
	p.SeekSome(moves, 0)
	return p, p.err
}

func (r *Recording) End(ctx context.Context) (recording.State, error) { return r.Resume(ctx, nil) }

func (r *Recording) Resume(context.Context, func(move int)) (recording.Recorder, error) {
	p, err := r.play(len(r.moves))
	if p == nil {
		return nil, err
	}
	return p.Recorder, err
}

func (r *Recording) Encode() []byte {
	head, _ := json.Marshal(r.setup) // It has only numbers and names.
	moves := make([]byte, len(r.moves))
	for i, m := range r.moves {
		moves[i] = moveLetters[4*int(m.Seat)+int(m.Turn-sim.TurnUp)]
	}
	return recording.Seal(name, head, moves)
}

// Owns reports whether a file begins as a gravity puzzle's replay does.
func Owns(data []byte) bool { return recording.SealedAs(name, data) }

// Read is a recording.Reader.
func Read(data []byte) (recording.Recording, error) {
	var head, moves []byte
	err := recording.Unseal(name, data, &head, &moves)
	if err != nil {
		return nil, err
	}
	r := &Recording{setup: new(Setup)}
	err = json.Unmarshal(head, r.setup)
	switch {
	case r.setup.Version > gravity.CurrentVersion:
		return nil, recording.ErrNewer
	case err != nil || r.setup.Level == nil || len(moves) > maxMoves || len(r.setup.Name) > 4*level.MaxName:
		return nil, recording.ErrDamaged
	}
	_, err = gravity.New(r.setup.outlined().Level)
	if err != nil {
		return nil, fmt.Errorf("%w: %w", recording.ErrDamaged, err)
	}
	for _, letter := range moves {
		at := strings.IndexByte(moveLetters, letter)
		if at < 0 {
			return nil, recording.ErrDamaged
		}
		r.moves = append(r.moves, gravity.Move{Seat: sim.Seat(at / 4), Turn: sim.TurnUp + sim.Turn(at%4)})
	}
	return r, nil
}
