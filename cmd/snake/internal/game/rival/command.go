package rival

import (
	"cmp"
	"context"
	"errors"
	"io"
	"os"
	"os/exec"
	"runtime"

	"snake/cmd/snake/internal/game/protocol"
)

// mostUnasked is how many lines a command may write unasked before they count as a flood.
const mostUnasked = 20

var errUnasked = errors.New("it wrote more than one line for a state")

// command is a program and its arguments.
type command []string

// pipes is the conversation with a running command. It sends a state only when the one before
// has its answer, so each answer has a known move, and a slow program skips to the newest state.
type pipes struct {
	newest chan question
	tell   func(reply)
	life   context.Context
	end    context.CancelFunc
	killed chan struct{}
}

func (args command) converse(tell func(reply)) conversation {
	c := &pipes{newest: make(chan question, 1), tell: tell, killed: make(chan struct{})}
	c.life, c.end = context.WithCancel(context.Background())
	go func() {
		runtime.LockOSThread() // Linux ends the command with the thread that started it
		defer runtime.UnlockOSThread()
		p, err := start(args)
		if err != nil {
			tell(reply{fault: Unstarted, cause: err})
			close(c.killed)
			return
		}
		go c.exchange(p.in, p.out)
		<-c.life.Done()
		p.kill()
		close(c.killed)
		p.wait()
	}()
	return c
}

func (c *pipes) close() {
	c.end()
	<-c.killed
}

// ask replaces any state that has not been sent yet.
func (c *pipes) ask(state question) {
	select {
	case <-c.newest:
	default:
	}
	c.newest <- state
}

// listen reads the command's answers, whose move is not set yet. The channel is closed after the last.
func (c *pipes) listen(out io.Reader) <-chan reply {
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
			case <-c.life.Done():
				return
			}
		}
	}()
	return answers
}

// exchange pairs each state with the next answer, until the command ends or floods.
func (c *pipes) exchange(in io.Writer, out io.Reader) {
	var answers <-chan reply // nil until the first state is sent, since a quick command may answer before that
	heard, next, move := c.listen(out), c.newest, unasked
	for extra := 0; extra <= mostUnasked; {
		select {
		case <-c.life.Done():
			return
		case state := <-next:
			_, _ = in.Write(state.line()) // if the command has ended, so will its answers
			answers, next, move = heard, nil, state.move
		case answer, more := <-answers:
			if !more {
				c.tell(reply{fault: Ended})
				return
			}
			answer.move = move
			if move == unasked {
				answer.fault, answer.cause = Garbled, cmp.Or(answer.cause, errUnasked)
				extra++
			}
			c.tell(answer)
			next, move = c.newest, unasked
		}
	}
	c.tell(reply{fault: Flooded})
}

// process is a running command. Its standard error is ours, for its author to read.
type process struct {
	cmd  *exec.Cmd
	in   io.Writer
	out  io.Reader
	kill func() // kills its children too; call it before wait, after which its id may be reused
}

func start(args command) (p process, err error) {
	p.cmd = exec.Command(args[0], args[1:]...)
	p.cmd.Stderr = os.Stderr
	p.in, err = p.cmd.StdinPipe()
	if err != nil {
		return p, err
	}
	p.out, err = p.cmd.StdoutPipe()
	if err != nil {
		return p, err
	}
	p.kill, err = startKillable(p.cmd)
	return p, err
}

// wait also closes the pipes, which ends any read or write that is stuck.
func (p process) wait() { _ = p.cmd.Wait() }
