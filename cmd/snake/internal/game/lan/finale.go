package lan

import "slices"

// finale is the end of the last match, kept until the next for those who were cut off before it.
type finale struct {
	match   *hostedMatch
	members []Member  // in the order of their seats
	unseen  []*member // who have yet to see the end
}

// miss remembers someone who has dropped out of the room in a round that may decide the match.
func (f *finale) miss(m *member) {
	if !slices.Contains(f.unseen, m) && len(f.unseen) < mostMembers {
		f.unseen = append(f.unseen, m)
	}
}

// seen notes that a member has watched a round to its end.
func (f *finale) seen(by *member, round serial) {
	if f.match != nil && f.match.round.serial == round {
		f.unseen = slices.DeleteFunc(f.unseen, func(m *member) bool { return m == by })
	}
}

// EndMatch calls the match off, with no winner, and takes everyone back to the lobby.
func (h *Host) EndMatch() {
	h.lock.Lock()
	defer h.lock.Unlock()
	if h.match != nil {
		h.callOff()
		h.roomChanged()
	}
}

func (h *Host) callOff() {
	if h.match.round != nil {
		h.match.round.stop()
	}
	h.offer.Setup.Seed, h.match = h.match.series.Seed+1, nil
	for _, m := range h.members {
		m.Ready = false
	}
	h.tellAll(news{CalledOff: true})
}
