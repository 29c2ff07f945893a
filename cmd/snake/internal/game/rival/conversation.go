package rival

import (
	"errors"
	"strconv"

	"snake/cmd/snake/internal/words"
	"snake/sim"
)

// contact is a way to reach a rival that is not built in, such as a command.
type contact interface {
	// converse begins the conversation of one game, and returns at once.
	// The conversation calls tell with each reply, from any goroutine.
	converse(tell func(reply)) conversation
}

// conversation carries the states of one game to a rival. Waiting for the
// replies, and what to do about late or bad ones, is left to program.
type conversation interface {
	// ask offers a state, and returns at once. A rival that is busy may skip it.
	ask(question)
	// close returns once the rival has been stopped. Any goroutine may call it, and more than once.
	close()
}

// question is the state of a move. Its line is made only if it is sent, and by one goroutine.
type question struct {
	move int
	line func() []byte
}

// unasked is the move of a reply that answers no state.
const unasked = -1

// reply is a rival's answer to the state of one move, or a fault.
type reply struct {
	move  int
	turn  sim.Turn
	fault FaultKind // or zero
	cause error
}

// FaultKind is a way in which a program fails to steer.
type FaultKind uint8

// The kinds of fault. After the last three, a program is asked no more.
const (
	Late FaultKind = iota + 1
	Garbled
	Flooded
	Ended
	Unstarted
)

// Fault is a move on which a program's snake went straight on, or a line that it was not asked for.
type Fault struct {
	Kind  FaultKind
	First bool // of this program in this game
	Seed  sim.Seed
	Move  int

	name  string
	cause error // of Garbled and Unstarted
}

// NewFault is one of a named rival. Garbled and Unstarted have a cause.
func NewFault(kind FaultKind, name string, cause error) *Fault {
	return &Fault{Kind: kind, name: name, cause: cause}
}

// Notice tells the player what happened, and where to find it again.
func (f Fault) Notice() words.Message {
	return f.What().Within("{notice} (seed {seed}, move {move})", words.Verbatim(strconv.FormatUint(uint64(f.Seed), 10)), words.Verbatim(strconv.Itoa(f.Move)))
}

// What says what happened.
func (f Fault) What() words.Message {
	name := words.Verbatim(f.name)
	if errors.Is(f.cause, errUnreachable) {
		return words.NewMessage("The rival {program} cannot be reached. Is it running?", name)
	}
	switch f.Kind {
	case Late:
		return words.NewMessage("The rival {program} did not answer in time, so its snake went straight on.", name)
	case Garbled:
		return words.NewMessage("The rival {program} gave an answer that was ignored: {reason}", name, words.Cause(f.cause))
	case Flooded:
		return words.NewMessage("The rival {program} wrote too much, so its snake goes straight on.", name)
	case Unstarted:
		return words.NewMessage("The rival {program} did not start, so its snake goes straight on: {reason}", name, words.Cause(f.cause))
	default:
		return words.NewMessage("The rival {program} has ended, so its snake goes straight on.", name)
	}
}
