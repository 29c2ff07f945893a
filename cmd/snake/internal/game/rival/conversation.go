package rival

import "snake/sim"

// contact is a way to reach a rival that is not built in, such as a command.
type contact interface {
	// converse begins the conversation of one game, and returns at once.
	// The conversation calls tell with each reply, from any goroutine.
	converse(seat sim.Seat, tell func(reply)) conversation
}

// conversation carries the states of one game to a rival. Waiting for the
// replies, and what to do about late or bad ones, is left to program.
type conversation interface {
	// ask offers a state, which it may keep, and returns at once. A rival that is busy may skip it.
	ask(state *sim.Game)
	// close returns once the rival has been stopped. Any goroutine may call it, and more than once.
	close()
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
