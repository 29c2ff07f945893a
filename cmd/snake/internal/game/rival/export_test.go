package rival

import "snake/sim"

// InMemory is a rival whose conversation is a function. With no fault it answers with the turn,
// and if the fault is Late it says nothing.
func InMemory(name string, answer func(move int) (sim.Turn, FaultKind)) Rival {
	return Rival{name: name, contact: inMemory{answer: answer}}
}

type inMemory struct {
	answer func(move int) (sim.Turn, FaultKind)
	tell   func(reply)
}

func (m inMemory) converse(tell func(reply)) conversation { return inMemory{m.answer, tell} }

func (m inMemory) ask(q question) {
	turn, fault := m.answer(q.move)
	if fault != Late {
		m.tell(reply{move: q.move, turn: turn, fault: fault, cause: errUnasked})
	}
}

func (inMemory) close() {}
