package battlegame

import (
	"slices"

	"snake/cmd/snake/internal/content/recording"
	"snake/cmd/snake/internal/words"
	"snake/sim"
	"snake/sim/battle"
)

// maxShouted is the bytes of shouts that a game keeps, so that its replay stays within its limit.
const maxShouted = 2 << 20

// Fault is why a seat got the fallback in place of a move of its own.
type Fault string

// The faults.
const (
	Late    Fault = "late"
	Garbled Fault = "garbled"
)

// Name is the fault as a player reads it.
func (f Fault) Name() words.Phrase {
	if f == Late {
		return "Late"
	}
	return "Garbled"
}

// Answer is a seat's part in a turn.
type Answer struct {
	Move    sim.Heading `json:"m,omitzero"`
	Latency int         `json:"ms,omitzero"`
	Shout   string      `json:"shout,omitzero"`
	Fault   Fault       `json:"fault,omitzero"`
}

// Turn is one that was played.
type Turn struct {
	Answers []Answer `json:"a"` // by seat
	Dealt   *deal    `json:"dealt,omitzero"`
}

// deal is what chance left after a turn of a game that another program ran.
type deal struct {
	Food    []sim.Cell `json:"food"`
	Hazards []sim.Cell `json:"hazards"`
}

// Recorder is a battle as far as it has been played. Its games never change, so they may go to other goroutines.
type Recorder struct {
	setup        *Setup
	game, before *battle.Game
	turns        []Turn
	shouted      int
}

// Record begins a battle.
func Record(setup *Setup) (*Recorder, error) {
	game, err := setup.opening()
	if err != nil {
		return nil, err
	}
	return &Recorder{setup: setup, game: game, before: game}, nil
}

// Of is the battle behind a state of this kind.
func Of(state recording.State) *Recorder {
	if p, ok := state.(*player); ok {
		return p.Recorder
	}
	return state.(*Recorder)
}

// Setup, Game and Before, which is the game a turn earlier, are to be read only.
func (r *Recorder) Setup() *Setup        { return r.setup }
func (r *Recorder) Game() *battle.Game   { return r.game }
func (r *Recorder) Before() *battle.Game { return r.before }

// Snapshot is the battle as it stands, for another goroutine.
func (r *Recorder) Snapshot() *Recorder {
	twin := *r
	twin.turns = slices.Clip(r.turns)
	return &twin
}

// Last is a seat's answer in the turn just played, if one was.
func (r *Recorder) Last(seat sim.Seat) Answer {
	if len(r.turns) == 0 {
		return Answer{}
	}
	return r.turns[len(r.turns)-1].Answers[seat]
}

// Play makes a turn of an answer for each seat, and keeps them.
func (r *Recorder) Play(answers []Answer) {
	for i := range answers {
		r.shouted += len(answers[i].Shout)
		if r.shouted > maxShouted {
			answers[i].Shout = ""
		}
	}
	r.play(Turn{Answers: answers})
}

func (r *Recorder) play(t Turn) {
	r.before, r.game, r.turns = r.game, t.after(r.game), append(r.turns, t)
}

func (t Turn) after(g *battle.Game) *battle.Game {
	var moves battle.Moves
	for i, answer := range t.Answers {
		moves[i] = answer.Move
	}
	g = g.Clone()
	g.Step(moves)
	if t.Dealt != nil {
		g.Food, g.Hazards = t.Dealt.Food, t.Dealt.Hazards
	}
	return g
}

func (r *Recorder) Recording() recording.Recording { return &Recording{r.setup, slices.Clip(r.turns)} }
func (r *Recorder) Full() bool                     { return false }
