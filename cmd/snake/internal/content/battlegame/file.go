package battlegame

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"slices"

	"snake/cmd/snake/internal/content/recording"
	"snake/sim"
	"snake/sim/battle"
)

const (
	// name follows the signature of a sealed replay. The layout is in docs/files.md.
	name = "battle"
	// turnWork is what a turn costs, in plain moves of the grid.
	turnWork = 32
)

// Recording is a battle and its turns.
type Recording struct {
	setup *Setup
	turns []Turn
}

func (r *Recording) Setup() recording.Setup { return r.setup }
func (r *Recording) Moves() int             { return len(r.turns) }
func (r *Recording) Work() int              { return len(r.turns) * turnWork }

// Answer is what a seat did after so many moves.
func (r *Recording) Answer(move int, seat sim.Seat) Answer { return r.turns[move].Answers[seat] }

// Marks lists the moves from which a seat's answer was late or garbled.
func (r *Recording) Marks() (moves []int) {
	for i, t := range r.turns {
		if slices.ContainsFunc(t.Answers, func(a Answer) bool { return a.Fault != "" }) {
			moves = append(moves, i)
		}
	}
	return moves
}

// At is the battle after so many moves.
func (r *Recording) At(move int) (*Recorder, error) {
	start, err := Record(r.setup)
	if err != nil {
		return nil, err
	}
	p := &player{Recorder: start, all: r.turns}
	p.SeekSome(move, r.Work())
	return p.Recorder, p.err
}

func (r *Recording) Watch() (recording.Player, error) {
	start, err := Record(r.setup)
	return &player{Recorder: start, all: r.turns}, err
}

func (r *Recording) End(ctx context.Context) (recording.State, error) { return r.Resume(ctx, nil) }

func (r *Recording) Resume(context.Context, func(move int)) (recording.Recorder, error) {
	end, err := r.At(len(r.turns))
	if end == nil {
		return nil, err
	}
	return end, err
}

func (r *Recording) Encode() []byte {
	head, _ := json.Marshal(r.setup) // Both have only numbers and texts.
	turns, _ := json.Marshal(r.turns)
	return recording.Seal(name, head, turns)
}

// Owns reports whether a file begins as a battle's replay does.
func Owns(data []byte) bool { return recording.SealedAs(name, data) }

// Read is a recording.Reader.
func Read(data []byte) (recording.Recording, error) {
	var head, turns []byte
	err := recording.Unseal(name, data, &head, &turns)
	if err != nil {
		return nil, err
	}
	r := &Recording{setup: new(Setup)}
	err = cmp.Or(json.Unmarshal(head, r.setup), json.Unmarshal(turns, &r.turns))
	if r.setup.Version > battle.CurrentVersion {
		return nil, recording.ErrNewer
	}
	_, flaw := r.setup.opening()
	err = cmp.Or(err, flaw)
	if err != nil {
		return nil, fmt.Errorf("%w: %w", recording.ErrDamaged, err)
	}
	if len(r.turns) > battle.MaxTurns || slices.ContainsFunc(r.turns, r.setup.rejects) {
		return nil, recording.ErrDamaged
	}
	for i := range r.setup.Seats {
		r.setup.Seats[i].Name = Clean(r.setup.Seats[i].Name, MaxName)
	}
	return r, nil
}

func (s *Setup) rejects(t Turn) bool {
	if t.Dealt != nil {
		cells := slices.Concat(t.Dealt.Food, t.Dealt.Hazards)
		if len(cells) > 2*battle.MaxHazards || slices.ContainsFunc(cells, func(c sim.Cell) bool { return !s.Rules.Size.Contains(c) }) {
			return true
		}
	}
	return len(t.Answers) != len(s.Seats) || slices.ContainsFunc(t.Answers, func(a Answer) bool { return a.Move > sim.Up || a.Move%2 == 1 })
}

// player plays a recording back.
type player struct {
	*Recorder
	all []Turn
	err error
}

func (p *player) Err() error { return p.err }

func (p *player) Step() bool {
	made := len(p.turns)
	switch {
	case made == len(p.all):
		return false
	case p.game.Over():
		p.err = fmt.Errorf("the replay diverges at move %d", made+1)
		return false
	}
	p.play(p.all[len(p.turns)])
	return true
}

func (p *player) SeekSome(move, work int) (arrived bool) {
	if move < len(p.turns) {
		start, _ := Record(p.setup) // It has begun once.
		*p.Recorder = *start
	}
	for ; len(p.turns) < move; work -= turnWork {
		if work < 0 {
			return false
		}
		if !p.Step() {
			break
		}
	}
	return true
}
