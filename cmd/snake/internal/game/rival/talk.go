package rival

import (
	"context"
	"time"

	"snake/sim"
)

// Talk is a running program that is asked one state at a time, by a caller that can wait.
type Talk struct {
	*program
	fault *Fault // of this move
}

// Talk starts a rival's program.
func (r Rival) Talk(patience time.Duration) *Talk {
	t := new(Talk)
	t.program = newProgram(r, patience, func(f Fault) { t.fault = &f })
	return t
}

// Ask sends the line of a move, and waits for the answer. A program that has ended has that fault at every move.
func (t *Talk) Ask(ctx context.Context, move int, line []byte) (sim.Turn, *Fault) {
	if t.gone {
		return sim.NoTurn, t.fault
	}
	defer context.AfterFunc(ctx, t.end)()
	t.fault = nil
	t.ask(question{move, func() []byte { return line }})
	turn := t.answer()
	if turn != sim.NoTurn { // An answer stands, whatever else the program wrote.
		return turn, nil
	}
	return turn, t.fault
}
