// Package inquiry questions a recorded game at one of its turns: what a seat was sent, what it did,
// and what a bot or the expert would do.
package inquiry

import (
	"context"

	"snake/cmd/snake/internal/content/battlegame"
	"snake/cmd/snake/internal/content/grid"
	"snake/cmd/snake/internal/content/recording"
	"snake/cmd/snake/internal/game/attempt"
	"snake/cmd/snake/internal/game/rival"
	"snake/sim"
)

// Answer is a move, or why the seat got the fallback in place of one.
type Answer struct {
	battlegame.Answer
	Trouble *rival.Fault // of a bot that was asked just now
	Doomed  bool         // the expert sees that every move can be beaten
}

// Turn is a game before one of its moves. Any goroutine may use it.
type Turn interface {
	State() recording.State
	// Number is the turn as the game itself counts.
	Number() int
	Sent(seat sim.Seat) []byte
	// Played is empty at the end of the recording.
	Played(seat sim.Seat) Answer
	Expert(seat sim.Seat) Answer
	// BotOf picks the rival that can be asked about a seat, if there is one.
	BotOf(seat sim.Seat, rivals rival.List) (rival.Rival, bool)
	Ask(ctx context.Context, bot rival.Rival, seat sim.Seat) Answer
	// Onward plays on from here with the rivals, and by hand with a person in the seat. It is false if that cannot be.
	Onward(seat sim.Seat, rivals rival.List, byHand bool) (attempt.Plan, bool)
}

// Suits reports whether a bot can have had a seat in a game.
func Suits(terms recording.Terms) bool {
	return terms.Kind == battlegame.Kind || terms.Kind == grid.Kind && terms.Versus
}

// Marks lists the moves from which an answer was late or garbled. Only a battle keeps them.
func Marks(run recording.Recording) []int {
	if battle, ok := run.(*battlegame.Recording); ok {
		return battle.Marks()
	}
	return nil
}

// At opens a recording that Suits, after so many moves.
func At(run recording.Recording, move int) (Turn, error) {
	if battle, ok := run.(*battlegame.Recording); ok {
		state, err := battle.At(move)
		return &battleTurn{battle, state, move}, err
	}
	return gridTurnAt(run.(grid.Recording), move)
}
