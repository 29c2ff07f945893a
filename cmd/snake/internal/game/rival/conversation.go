package rival

import (
	"cmp"
	"errors"
	"io"
	"runtime"
	"sync"

	"snake/cmd/snake/internal/game/protocol"
	"snake/sim"
)

const (
	// unasked is the move of a line that answers no state.
	unasked = -1
	// mostUnasked is how many of those make a flood.
	mostUnasked = 20
)

var errUnasked = errors.New("it wrote more than one line for a state")

// reply is what came of a state.
type reply struct {
	move  int
	turn  sim.Turn
	fault FaultKind // or zero
	cause error
}

// conversation runs a command in the background. It sends a state only when the one before
// has its answer, so each answer has a known move, and a slow program skips to the newest state.
type conversation struct {
	newest  chan *sim.Game
	replies chan reply
	closed  chan struct{}
	close   func() // returns once the command is killed
}

func converse(command []string, seat sim.Seat) *conversation {
	c := &conversation{newest: make(chan *sim.Game, 1), replies: make(chan reply, 2*mostUnasked), closed: make(chan struct{})}
	killed := make(chan struct{})
	c.close = sync.OnceFunc(func() { close(c.closed); <-killed })
	go func() {
		runtime.LockOSThread() // Linux ends the command with the thread that started it
		defer runtime.UnlockOSThread()
		p, err := start(command)
		if err != nil {
			c.tell(reply{fault: Unstarted, cause: err})
			close(killed)
			return
		}
		go c.exchange(protocol.NewRivalPrinter(p.in, seat), p.out)
		<-c.closed
		p.kill()
		close(killed)
		p.wait()
	}()
	return c
}

// ask takes the place of a state that has not been sent yet.
func (c *conversation) ask(state *sim.Game) {
	select {
	case <-c.newest:
	default:
	}
	c.newest <- state
}

func (c *conversation) isClosed() bool {
	select {
	case <-c.closed:
		return true
	default:
		return false
	}
}

func (c *conversation) tell(r reply) {
	select {
	case c.replies <- r:
	case <-c.closed:
	}
}

// listen gives the command's answers, as yet for no move, and closes after the last.
func (c *conversation) listen(out io.Reader) <-chan reply {
	answers := make(chan reply)
	go func() {
		defer close(answers)
		for turn, err := range protocol.Answers(out) {
			answer := reply{turn: turn, cause: err}
			if err != nil {
				answer.fault = Garbled
			}
			select {
			case answers <- answer:
			case <-c.closed:
				return
			}
		}
	}()
	return answers
}

// exchange pairs each state with the next answer, until the command ends or floods.
func (c *conversation) exchange(states *protocol.Printer, out io.Reader) {
	var answers <-chan reply // not heard before the first state, which a quick command may beat
	heard, next, move := c.listen(out), c.newest, unasked
	for extra := 0; extra <= mostUnasked; {
		select {
		case <-c.closed:
			return
		case state := <-next:
			_ = states.Print(state) // if the command has ended, so will its answers
			answers, next, move = heard, nil, state.Move()
		case answer, more := <-answers:
			if !more {
				c.tell(reply{fault: Ended})
				return
			}
			if answer.move = move; move == unasked {
				answer.fault, answer.cause = Garbled, cmp.Or(answer.cause, errUnasked)
				extra++
			}
			c.tell(answer)
			next, move = c.newest, unasked
		}
	}
	c.tell(reply{fault: Flooded})
}
