package lan

import (
	"slices"

	"snake/cmd/snake/internal/storage/settings"
	"snake/sim"
)

// Room is who is there, players first and in the order of their seats.
type Room struct {
	Members []Member `json:"members"`
	You     int      `json:"you"`
	Players int      `json:"players"` // seats for people; any other members watch
	FirstTo int      `json:"first_to"`
	Round   serial   `json:"round,omitzero"` // zero between matches
}

// Member is a person in a Room.
type Member struct {
	ID       MemberID `json:"id"`
	Name     string   `json:"name"`
	Ready    bool     `json:"ready,omitzero"`
	Presence Presence `json:"presence,omitzero"`
}

// MemberID tells members apart, however the others come and go.
type MemberID int

// Presence says whether a member is there, and if not, what becomes of their seat.
type Presence uint8

// The kinds of presence.
const (
	Present Presence = iota
	Awaited          // the seat is kept for them
	Gone             // they can have it back, unless a watcher takes it first
	Ousted           // the host has removed them
)

// Away reports whether a bot steers for the member.
func (m Member) Away() bool { return m.Presence != Present }

// SeatIsFree reports whether a watcher may take the member's seat.
func (m Member) SeatIsFree() bool { return m.Presence == Gone || m.Presence == Ousted }

// OffersSeat reports whether the player watches, and could play instead.
func (r *Room) OffersSeat() bool {
	return r.You >= r.Players && slices.ContainsFunc(r.Members, Member.SeatIsFree)
}

func (r *Room) sanitise() (valid bool) {
	return sanitiseMembers(r.Members) && between(r.You, 0, len(r.Members)-1) &&
		between(r.Players, 0, sim.MaxPlayers) && between(r.FirstTo, 0, settings.MaxFirstTo)
}

func sanitiseMembers(members []Member) (valid bool) {
	if len(members) > mostMembers {
		return false
	}
	for i := range members {
		members[i].Name = settings.CleanName(members[i].Name)
	}
	return !slices.ContainsFunc(members, func(m Member) bool { return m.Presence > Ousted })
}
