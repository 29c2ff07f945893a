package rival

import (
	"time"

	"snake/sim"
)

// A program that has not answered for hungAfter, or for three moves if that is longer,
// is not waited for until it does. Or one that hangs would drag a game out for hours.
const hungAfter = 5 * time.Second

// program is the controller of a command's seat. It never touches a pipe, so nothing
// that the command does can hold the game up for longer than its patience.
type program struct {
	name     string
	seat     sim.Seat
	patience time.Duration
	report   func(Fault)
	talk     *conversation

	move    int // that was last asked for
	due     time.Time
	waiting bool // for the answer to that move
	turn    sim.Turn
	silent  time.Duration // waited in vain since the last answer
	faulted bool
	gone    bool
}

func newProgram(r Rival, seat sim.Seat, patience time.Duration, report func(Fault)) *program {
	return &program{name: r.name, seat: seat, patience: patience, report: report, talk: converse(r.command, seat)}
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
	for p.waiting && len(p.talk.replies) > 0 {
		p.take(<-p.talk.replies)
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
		case r := <-p.talk.replies:
			p.take(r)
		case <-p.talk.closed:
			p.waiting, p.gone = false, true
		case <-due:
			return
		}
	}
}

func (p *program) take(r reply) {
	switch p.silent = 0; {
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
	if !p.talk.isClosed() { // or it is of our own making
		p.report(Fault{Kind: kind, First: !p.faulted, name: p.name, cause: cause})
		p.faulted = true
	}
}

// Close ends the command. Any goroutine may call it.
func (p *program) Close() { p.talk.close() }
