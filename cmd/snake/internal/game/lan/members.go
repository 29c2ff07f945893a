package lan

import (
	"cmp"
	"crypto/rand"
	"slices"
	"time"
)

// roomEvery is how often at most the room is sent, so that no guest can flood the others with it.
const roomEvery = 20 * time.Millisecond

// member is a person at a host. The host's lock guards it.
type member struct {
	Member
	token token    // empty once removed
	key   key      // empty once removed
	link  *toGuest // nil while away

	heard, left time.Duration // when the member last sent a line, and last lost the connection
}

func (m *member) tell(n news) {
	if m.link != nil {
		m.link.Send(n)
	}
}

func (m *member) dismiss(why Trouble) {
	m.tell(news{Goodbye: why})
	if m.link != nil {
		m.link.End()
	}
	m.link, m.Ready = nil, false
}

func (h *Host) tellAll(n news) {
	for _, m := range h.members {
		m.tell(n)
	}
}

// enter puts a guest in the room, in its old place if it had one.
func (h *Host) enter(greeting *hello, l *toGuest) (*member, error) {
	h.lock.Lock()
	defer h.lock.Unlock()
	m := cmp.Or(h.tokenHolder(greeting.Token), h.keyHolder(greeting))
	inRoom := slices.Contains(h.members, m)
	switch {
	case h.isClosed():
		return nil, Closed
	case !inRoom && len(h.members) == mostMembers:
		return nil, Full
	case m == nil:
		h.lastID++
		m = &member{Member: Member{ID: h.lastID}, key: greeting.Key}
	}
	if greeting.Token == "" || m.token != greeting.Token { // so that no earlier window can take the place back
		m.token = token(rand.Text())
	}
	if !inRoom {
		h.members = append(h.members, m)
	}
	m.dismiss(Lost)
	m.link, m.Name, m.Presence, m.heard = l, greeting.Name, Present, h.now()
	h.welcome(m)
	h.roomChanged()
	return m, nil
}

// welcome tells a member all that has happened without them.
func (h *Host) welcome(m *member) {
	m.tell(news{Token: m.token, Offer: h.preview})
	m.tell(news{Room: h.room(slices.Index(h.members, m))})
	if h.match != nil {
		h.sendRound(h.match, m)
	} else if h.finale.match != nil && slices.Contains(h.finale.unseen, m) {
		h.sendRound(h.finale.match, m)
	}
}

func (h *Host) drop(m *member, l *toGuest) {
	h.lock.Lock()
	defer h.lock.Unlock()
	if m.link == l {
		m.link, m.Presence, m.Ready = nil, Awaited, false
		h.keepSeat(m)
		if h.match != nil {
			h.finale.miss(m)
		}
		h.roomChanged()
	}
}

func (h *Host) handleRequest(m *member, l *toGuest, r request) {
	h.lock.Lock()
	defer h.lock.Unlock()
	if m.link != l {
		return
	}
	m.heard = h.now()
	before := m.Member
	switch {
	case r.Ping != nil:
		m.tell(news{Pong: &pong{*r.Ping, m.heard}})
	case r.Turn != nil && h.match != nil:
		h.match.round.press(m, *r.Turn)
	case r.Name != nil:
		m.Name = *r.Name
	case r.Ready != nil && (h.match == nil || h.match.round.over()):
		m.Ready = *r.Ready
	case r.Sit:
		h.takeSeat(m)
	case r.Seen != 0:
		h.finale.seen(m, r.Seen)
	}
	if m.Member != before {
		h.roomChanged()
	}
}

// players counts the seats for people.
func (h *Host) players() int {
	if h.match != nil {
		return h.match.offer.Setup.Rules.Players
	}
	return h.offer.Setup.Rules.Players
}

// roomChanged removes the members who are away and have no snake, begins a round if it is
// due, and tells everyone how the room stands.
func (h *Host) roomChanged() {
	if h.isClosed() {
		return
	}
	kept := 1
	if h.match != nil {
		kept = h.players()
	}
	h.members = append(h.members[:kept], slices.DeleteFunc(h.members[kept:], func(m *member) bool { return m.Away() })...)
	h.beginIfDue()
	switch now := h.now(); {
	case now >= h.roomTold+roomEvery:
		h.roomTold = now
		h.tellRoom()
	case now >= h.roomTold:
		h.roomTold += roomEvery
		h.later(h.roomTold-now, h.tellRoom)
	}
}

func (h *Host) tellRoom() {
	for i, m := range h.members {
		m.tell(news{Room: h.room(i)})
	}
}

// room is the Room that is sent to the member at an index.
func (h *Host) room(place int) *Room {
	room := &Room{Members: h.listed(), You: place, Players: h.players(), FirstTo: h.offer.FirstTo}
	if h.match != nil {
		room.Round = h.match.round.serial
	}
	return room
}

func (h *Host) listed() []Member {
	members := make([]Member, len(h.members))
	for i, m := range h.members {
		members[i] = m.Member
	}
	return members
}
