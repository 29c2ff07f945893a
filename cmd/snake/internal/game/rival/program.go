package rival

import (
	"context"
	"time"

	"snake/sim"
)

// A program that has not answered for hungAfter, or for three moves if that is longer,
// is not waited for until it does. Otherwise one that hangs would drag a game out for hours.
const hungAfter = 5 * time.Second

// program is the controller of a seat that is steered through a conversation. Nothing
// that the rival does can hold the game up for longer than its patience.
type program struct {
	name     string
	seat     sim.Seat
	patience time.Duration
	report   func(Fault)
	talk     conversation
	replies  chan reply
	life     context.Context
	end      context.CancelFunc

	move    int // that was last asked for
	due     time.Time
	waiting bool // for the answer to that move
	turn    sim.Turn
	silent  time.Duration // waited in vain since the last answer
	faulted bool
	gone    bool
}

func newProgram(r Rival, seat sim.Seat, patience time.Duration, report func(Fault)) *program {
	p := &program{name: r.name, seat: seat, patience: patience, report: report, replies: make(chan reply, 2*mostUnasked)}
	p.life, p.end = context.WithCancel(context.Background())
	p.talk = r.contact.converse(seat, p.hear)
	return p
}

// hear queues a reply for the goroutine that makes the moves.
func (p *program) hear(r reply) {
	select {
	case p.replies <- r:
	case <-p.life.Done():
	}
}

// Think asks for a move, while the snake lives.
func (p *program) Think(game *sim.Game) {
	p.turn, p.waiting = sim.NoTurn, !p.gone && game.Snake(p.seat).Alive()
	if p.waiting {
		p.move, p.due = game.Move(), time.Now().Add(p.patience)
		p.talk.ask(game.Clone())
	}
}

// Answered reports whether there is nothing more to wait for.
func (p *program) Answered() bool {
	for p.waiting && len(p.replies) > 0 {
		p.take(<-p.replies)
	}
	return !p.waiting
}

// Steer gives the answer to this move, or else goes straight on.
func (p *program) Steer(*sim.Game) (sim.Steer, error) {
	if !p.Answered() && p.patience > 0 && p.silent < max(hungAfter, 3*p.patience) {
		p.await()
	}
	if !p.Answered() {
		p.silent += p.patience
		p.fault(Late, nil)
	}
	return sim.Steer{First: p.turn}, nil
}

func (p *program) await() {
	for due := time.After(time.Until(p.due)); p.waiting; {
		select {
		case r := <-p.replies:
			p.take(r)
		case <-p.life.Done():
			p.waiting, p.gone = false, true
		case <-due:
			return
		}
	}
}

func (p *program) take(r reply) {
	p.silent = 0
	switch {
	case r.fault > Garbled:
		p.waiting, p.gone = false, true
		p.fault(r.fault, r.cause)
		p.Close()
	case r.move == p.move || r.move == unasked:
		if r.move == p.move {
			p.waiting, p.turn = false, r.turn
		}
		if r.fault != 0 {
			p.fault(r.fault, r.cause)
		}
	}
}

func (p *program) fault(kind FaultKind, cause error) {
	if p.life.Err() == nil { // a fault after Close was caused by Close
		p.report(Fault{Kind: kind, First: !p.faulted, name: p.name, cause: cause})
		p.faulted = true
	}
}

// Close ends the conversation. Any goroutine may call it.
func (p *program) Close() {
	p.end()
	p.talk.close()
}
