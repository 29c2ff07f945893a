package rival

import (
	"bytes"
	"context"
	"time"

	"snake/cmd/snake/internal/game/protocol"
	"snake/sim"
)

// A program that has not answered for hungAfter, or for three moves if that is longer,
// is not waited for until it does. Otherwise one that hangs would drag a game out for hours.
const hungAfter = 5 * time.Second

// program waits for the answers of a conversation. Nothing
// that the rival does can hold the game up for longer than its patience.
type program struct {
	name     string
	seed     sim.Seed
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

func newProgram(r Rival, patience time.Duration, report func(Fault)) *program {
	p := &program{name: r.name, patience: patience, report: report, replies: make(chan reply, 2*mostUnasked)}
	p.life, p.end = context.WithCancel(context.Background())
	p.talk = r.contact.converse(p.hear)
	return p
}

// hear queues a reply for the goroutine that makes the moves.
func (p *program) hear(r reply) {
	select {
	case p.replies <- r:
	case <-p.life.Done():
	}
}

func (p *program) ask(q question) {
	p.turn, p.waiting, p.move, p.due = sim.NoTurn, true, q.move, time.Now().Add(p.patience)
	p.talk.ask(q)
}

// Answered reports whether there is nothing more to wait for.
func (p *program) Answered() bool {
	for p.waiting && len(p.replies) > 0 {
		p.take(<-p.replies)
	}
	return !p.waiting
}

// answer is that to this move, or else no turn.
func (p *program) answer() sim.Turn {
	if !p.Answered() && p.patience > 0 && p.silent < max(hungAfter, 3*p.patience) {
		p.await()
	}
	if !p.Answered() {
		p.silent += p.patience
		p.fault(Late, nil)
	}
	return p.turn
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
		p.report(Fault{Kind: kind, First: !p.faulted, Seed: p.seed, Move: p.move, name: p.name, cause: cause})
		p.faulted = true
	}
}

// Close ends the conversation. Any goroutine may call it.
func (p *program) Close() {
	p.end()
	p.talk.close()
}

// seated is a program as the controller of a seat on the grid.
type seated struct {
	*program
	seat   sim.Seat
	line   bytes.Buffer
	states *protocol.Printer
}

func newSeated(r Rival, seat sim.Seat, patience time.Duration, report func(Fault)) *seated {
	s := &seated{program: newProgram(r, patience, report), seat: seat}
	s.states = protocol.NewRivalPrinter(&s.line, seat, patience)
	return s
}

// Think asks for a move, while the snake lives.
func (s *seated) Think(game *sim.Game) {
	s.turn, s.waiting, s.seed = sim.NoTurn, false, game.Setup().Seed
	if s.gone || !game.Snake(s.seat).Alive() {
		return
	}
	state := game.Clone()
	s.ask(question{game.Move(), func() []byte {
		s.line.Reset()
		_ = s.states.Print(state) // A buffer takes it all.
		return s.line.Bytes()
	}})
}

// Steer goes straight on if there is no answer.
func (s *seated) Steer(*sim.Game) (sim.Steer, error) { return sim.Steer{First: s.answer()}, nil }
