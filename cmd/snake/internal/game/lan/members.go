package lan

import (
	"cmp"
	"crypto/rand"
	"slices"
	"time"
)

// roomEvery is how often at most the room is told, so that no guest can flood the others with it.
const roomEvery = 20 * time.Millisecond

// member is a person at a host. The host's lock guards it.
type member struct {
	Member
	token token // empty once removed
	from  machine
	link  *toGuest // nil while away
}

func (m *member) tell(n news) {
	if m.link != nil {
		m.link.send(n)
	}
}

func (m *member) dismiss(why Trouble) {
	if m.tell(news{Goodbye: why}); m.link != nil {
		m.link.end()
	}
	m.link, m.Away, m.Ready = nil, true, false
}

func (h *Host) tellAll(n news) {
	for _, m := range h.members {
		m.tell(n)
	}
}

func (h *Host) find(matches func(*member) bool) *member {
	if i := slices.IndexFunc(h.members, matches); i >= 0 {
		return h.members[i]
	}
	return nil
}

func (h *Host) holder(t token) *member {
	return h.find(func(m *member) bool { return t != "" && m.token == t })
}

// enter gives a guest its old place back. One whose program was closed has lost its token,
// and is known by its name, or by its machine if it has no name.
func (h *Host) enter(greeting *hello, l *toGuest) (*member, error) {
	h.lock.Lock()
	defer h.lock.Unlock()
	from := machineOf(l.conn)
	m := cmp.Or(h.holder(greeting.Token), h.find(func(m *member) bool {
		return m != h.members[0] && m.Away && m.token != "" && m.Name == greeting.Name && (m.Name != "" || m.from == from)
	}))
	switch {
	case h.isClosed():
		return nil, Closed
	case m == nil && len(h.members) == mostMembers:
		return nil, Full
	case m == nil:
		h.lastID++
		m = &member{Member: Member{ID: h.lastID, Name: greeting.Name}, token: token(rand.Text())}
		h.members = append(h.members, m)
	}
	m.dismiss(Lost)
	m.link, m.from, m.Away = l, from, false
	m.tell(news{Token: m.token, Offer: h.preview})
	place := slices.Index(h.members, m)
	if m.tell(news{Room: h.room(place)}); h.match != nil {
		h.match.show(m, place)
	}
	h.changed()
	return m, nil
}

func (h *Host) drop(m *member, l *toGuest) {
	h.lock.Lock()
	defer h.lock.Unlock()
	if m.link == l {
		m.link, m.Away, m.Ready = nil, true, false
		h.changed()
	}
}

func (h *Host) grant(m *member, l *toGuest, r request) {
	h.lock.Lock()
	defer h.lock.Unlock()
	before := m.Member
	switch {
	case m.link != l:
	case r.Turn != nil && h.match != nil:
		h.match.round.press(m, *r.Turn)
	case r.Name != nil:
		m.Name = *r.Name
	case r.Ready != nil && (h.match == nil || h.match.round.over()):
		m.Ready = *r.Ready
	}
	if m.Member != before {
		h.changed()
	}
}

// players counts the seats for people.
func (h *Host) players() int {
	if h.match != nil {
		return h.match.Setup.Rules.Players
	}
	return h.offer.Setup.Rules.Players
}

// changed lets go of those who are away and have no snake, begins a round if it is
// due, and tells everyone how the room stands.
func (h *Host) changed() {
	if h.isClosed() {
		return
	}
	kept := 1
	if h.match != nil {
		kept = h.players()
	}
	h.members = append(h.members[:kept], slices.DeleteFunc(h.members[kept:], func(m *member) bool { return m.Away })...)
	h.beginIfDue()
	switch now := h.now(); {
	case now >= h.roomTold+roomEvery:
		h.roomTold = now
		h.tellRoom()
	case now >= h.roomTold:
		h.roomTold += roomEvery
		time.AfterFunc(h.roomTold-now, func() {
			h.lock.Lock()
			defer h.lock.Unlock()
			h.tellRoom()
		})
	}
}

func (h *Host) tellRoom() {
	for i, m := range h.members {
		m.tell(news{Room: h.room(i)})
	}
}

// room is how things stand for the member in some place.
func (h *Host) room(place int) *Room {
	members := make([]Member, len(h.members))
	for i, m := range h.members {
		members[i] = m.Member
	}
	return &Room{Members: members, You: place, Players: h.players(), FirstTo: h.offer.FirstTo}
}
