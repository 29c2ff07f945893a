package rival

import "snake/sim"

// InMemory is a rival whose conversation is a function. With no fault it answers with the turn,
// and if the fault is Late it says nothing.
func InMemory(name string, answer func(*sim.Game, sim.Seat) (sim.Turn, FaultKind)) Rival {
	return Rival{name: name, contact: inMemory{answer: answer}}
}

type inMemory struct {
	answer func(*sim.Game, sim.Seat) (sim.Turn, FaultKind)
	seat   sim.Seat
	tell   func(reply)
}

func (m inMemory) converse(seat sim.Seat, tell func(reply)) conversation {
	return inMemory{m.answer, seat, tell}
}

func (m inMemory) ask(state *sim.Game) {
	turn, fault := m.answer(state, m.seat)
	if fault != Late {
		m.tell(reply{move: state.Move(), turn: turn, fault: fault, cause: errUnasked})
	}
}

func (inMemory) close() {}
