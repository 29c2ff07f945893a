package recording

import (
	"time"

	"snake/cmd/snake/internal/words"
	"snake/sim"
)

// Kind names a set of rules that has a package of its own.
type Kind string

// Terms are the plain facts of a game that are known before it begins. A kind leaves out those that it lacks.
type Terms struct {
	Kind       Kind
	Name       words.Phrase // unless its level has one
	Mode       sim.Mode
	Difficulty sim.Difficulty
	Twists     sim.Twists
	Size       sim.Size   // of the board, or at least its shape
	Level      *sim.Level // nil for an open board
	Seed       sim.Seed
	Round      int
	Quest      sim.Quest
	Goal       int

	People, Snakes int
	Versus         bool // it is a round of a match
	Puzzle         bool // a move waits for its key
	Raceable       bool // a recording of it can be a ghost
}

// Outcome is how a game stands, or how it ended. Unless a field says otherwise, it is about the person who did best.
type Outcome struct {
	Terms
	Status   sim.Status
	Won      bool // the game, or the round
	Moves    int
	Time     time.Duration
	MoveTime time.Duration // of the next move

	Score, Length, Eaten int
	Crash                sim.Cause // of the first snake

	Cells    int // that a head has travelled
	AllEaten int // by all the people
	Longest  int // the greatest length that a person has grown to by eating

	Scores  [sim.MaxSnakes]int // by seat
	Winner  sim.Seat
	Decided bool // a round of versus has a Winner
}

// Ended reports whether the game is over or won.
func (o Outcome) Ended() bool { return o.Status != sim.Playing }

// PeopleWon reports whether any person has won the game or the round.
func (o Outcome) PeopleWon() bool {
	return o.Status == sim.Won || o.Decided && int(o.Winner) < o.People
}
