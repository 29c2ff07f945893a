// Package recording is what every kind of game has in common, apart from its picture:
// it is set up, recorded, played back, and has an outcome. The store, the awards and
// the shell know a game only in these terms.
package recording

import (
	"context"
	"crypto/sha256"
	"io"
	"time"

	"snake/cmd/snake/internal/words"
	"snake/sim"
	"snake/sim/arena"
	"snake/sim/replay"
)

// All kinds share a file's ending, its limit, and the error for one from a later release.
const (
	Extension = replay.Extension
	MaxBytes  = replay.MaxBytes
)

// ErrNewer is the error for a recording that only a later release can play.
var ErrNewer = replay.ErrNewer

// Setup is all that decides a game besides its steering. It never changes once it has been started.
type Setup interface {
	Terms() Terms
	// Describe lists the rules that a player would want to know, apart from the twists.
	Describe(w *words.Writer) words.Text
	Facets(w *words.Writer) Facets
	// Challenge may look at every cell of a level, so keep the result.
	Challenge() Challenge
	// With is the same game on another seed and round, under the newest rules.
	With(seed sim.Seed, round int) Setup
	Start() (Recorder, error)
}

// Facets are a game's rules one by one, each in words that differ whenever it does.
// The last is left empty, for the twists.
type Facets [12]words.Text

// Challenge is the same for games that share a top ten.
type Challenge struct {
	Rules string // which must be spelled the same in every release
	Map   [sha256.Size]byte
}

// State is a game at one of its moves.
type State interface{ Outcome() Outcome }

// Recorder is a game that is being played, and writes itself down.
type Recorder interface {
	State
	// Recording is the game so far. It may go to another goroutine.
	Recording() Recording
	// Full reports whether the recording has reached its limit, and lacks the later moves.
	Full() bool
}

// Saver is a Recorder whose saved game holds more than its recording does.
type Saver interface{ Saved() Recording }

// Puzzle is a Recorder whose moves can be taken back.
type Puzzle interface {
	Recorder
	Undo() bool
	// Hash stands for the game at this move, in every release.
	Hash() uint32
}

// Recording is a game that has been written down. It never changes, and can be compared with ==.
type Recording interface {
	Setup() Setup
	Encode() []byte
	Moves() int
	// Work is about how many plain moves of the grid it costs to play through.
	Work() int
	// End is the last state. A kind that is quick to play checks every move, and with an error
	// gives the state that was reached, if any.
	End(ctx context.Context) (State, error)
	// Resume carries on from the end, and tells of each move that it has to play to get there.
	Resume(ctx context.Context, progress func(move int)) (Recorder, error)
	Watch() (Player, error)
}

// Player plays a recording back.
type Player interface {
	State
	// Step makes the next move. It returns false at the end, or if the move is not the recorded one.
	Step() bool
	// SeekSome works towards a move, for at most so much Work.
	SeekSome(move, work int) (arrived bool)
	// Err names the move at which playing back went astray, if it has.
	Err() error
}

// Reader is the inverse of Encode.
type Reader func(data []byte) (Recording, error)

// From reads a stream, or just enough of it to show that it is too large.
func (read Reader) From(in io.Reader) (Recording, error) {
	data, err := io.ReadAll(io.LimitReader(in, MaxBytes+1))
	if err != nil {
		return nil, err
	}
	return read(data)
}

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
	Names          [sim.MaxSnakes]string // of the rivals that bring their own
	Versus         bool                  // it is a round of a match
	Puzzle         bool                  // a move waits for its key
	Raceable       bool                  // a recording of it can be a ghost

	Continuous bool // its moves are too short to count, so it is told in time
	ArenaRound arena.Round
	Eased      bool // by its options, so far that it earns no awards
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

	Feats arena.Feats

	Scores  [sim.MaxSnakes]int // by seat
	Fates   [sim.MaxSnakes]Fate
	Winner  sim.Seat
	Decided bool // a round of versus has a Winner
}

// Fate is how a game has gone for a seat.
type Fate struct {
	Out    bool
	Cause  sim.Cause // NoCause if it ran into nothing, and starved
	CutOff bool
	By     sim.Seat // that cut it off
}

// Ended reports whether the game is over or won.
func (o Outcome) Ended() bool { return o.Status != sim.Playing }

// PeopleWon reports whether any person has won the game or the round.
func (o Outcome) PeopleWon() bool {
	return o.Status == sim.Won || o.Decided && int(o.Winner) < o.People
}
