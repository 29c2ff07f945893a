package lan

import (
	"slices"
	"time"
)

// grace is how long a seat is kept from the watchers, which is enough to start the game afresh.
const grace = 10 * time.Second

// keepSeat frees the seat of a member who has just gone, unless they come back in time.
func (h *Host) keepSeat(m *member) {
	m.left = h.now()
	time.AfterFunc(grace, func() {
		h.lock.Lock()
		defer h.lock.Unlock()
		if m.Presence == Awaited && h.now()-m.left >= grace {
			m.Presence = Gone
			h.changed()
		}
	})
}

// takeSeat gives a watcher the first free seat, with its snake as it stands.
func (h *Host) takeSeat(watcher *member) {
	place := slices.Index(h.members, watcher)
	seat := slices.IndexFunc(h.members, (*member).SeatIsFree)
	if h.match == nil || place < h.players() || seat < 0 {
		return
	}
	h.reseat(place, seat)
	h.tellRoom()
	if !h.match.round.over() {
		h.show(h.match, watcher)
	}
}

// fillSeats gives the watchers those seats to which nobody can come back.
func (h *Host) fillSeats() {
	for seat := range h.players() {
		if h.members[seat].Presence == Ousted && len(h.members) > h.players() {
			h.reseat(h.players(), seat)
		}
	}
}

// reseat takes whoever had the seat out of the room.
func (h *Host) reseat(place, seat int) {
	watcher := h.members[place]
	watcher.Ready = false
	h.members[seat] = watcher
	h.members = slices.Delete(h.members, place, place+1)
	h.match.round.seats[seat].member = watcher
}
