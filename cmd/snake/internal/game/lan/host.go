package lan

import (
	"cmp"
	"context"
	"net"
	"strings"
	"sync"
	"time"

	"snake/cmd/snake/internal/game/match"
	"snake/sim"
	"snake/sim/replay"
)

// Offer is the match that a host proposes.
type Offer struct {
	Setup   sim.Setup
	FirstTo int
	Rivals  []match.Rival // for the last seats
}

// Host keeps the room and runs the game. It waits for no guest.
type Host struct {
	Addresses []string // that a guest can type

	listener   net.Listener
	unannounce func()
	born       time.Time
	closed     chan struct{}

	lock      sync.Mutex
	code      string
	ownCode   bool                     // the player chose it
	barred    map[string]time.Duration // until when each machine waits, for its wrong codes
	members   []*member
	lastID    MemberID
	offer     Offer
	preview   []byte
	match     *hostedMatch // nil in the lobby
	lastRound serial
}

// Open hosts a game, and joins it. With no address it listens on every network, and with
// no code it makes one up. Wake is called, from any goroutine, when there is news.
func Open(network Network, address, code, name string, wake func()) (*Party, error) {
	listener, err := network.Listen(withPort(address))
	if err != nil {
		return nil, listenTrouble(err)
	}
	h := &Host{
		listener: listener, born: time.Now(), closed: make(chan struct{}),
		code: cmp.Or(strings.ToUpper(code), newCode()), ownCode: code != "", barred: map[string]time.Duration{},
	}
	h.Addresses, h.unannounce = network.Announce(listener.Addr(), name)
	near, far := net.Pipe()
	own := newLink[request, news](far, mostRequestBytes, decodeRequest)
	first, _ := h.enter(&hello{Name: name}, own) // an empty room has a place
	go func() {
		_ = h.serve(first, own) // its party says why it ended
		own.end()
	}()
	go h.accept()
	p := newParty(wake)
	p.Host = h
	go p.run(func(context.Context) (net.Conn, error) { return near, nil }, nil)
	return p, nil
}

func (h *Host) now() time.Duration { return time.Since(h.born) }

// Code is what a guest must give.
func (h *Host) Code() string {
	h.lock.Lock()
	defer h.lock.Unlock()
	return h.code
}

// Propose sets the next match. It begins once its seats are filled, and everyone in them is ready.
func (h *Host) Propose(offer Offer) error {
	recorder, err := replay.Record(offer.Setup)
	if err != nil {
		return err
	}
	h.lock.Lock()
	defer h.lock.Unlock()
	h.offer, h.preview = offer, recorder.Replay().Encode()
	h.tellAll(news{Offer: h.preview})
	h.changed()
	return nil
}

// Remove sends a guest away. A code that was made up is changed, so that they stay away.
func (h *Host) Remove(id MemberID) {
	h.lock.Lock()
	defer h.lock.Unlock()
	for _, m := range h.members[1:] {
		if m.ID == id {
			m.token = ""
			m.dismiss(Removed)
		}
	}
	if !h.ownCode {
		h.code = newCode()
	}
	h.changed()
}

// close returns once every guest has been told, or has had its chance.
func (h *Host) close() {
	h.lock.Lock()
	close(h.closed)
	h.listener.Close()
	h.unannounce()
	var links []*toGuest
	for _, m := range h.members {
		if m.link != nil {
			links = append(links, m.link)
		}
		m.dismiss(Closed)
	}
	if h.match != nil {
		h.match.round.stop()
	}
	h.lock.Unlock()
	for _, l := range links {
		<-l.ended
	}
}

func (h *Host) isClosed() bool {
	select {
	case <-h.closed:
		return true
	default:
		return false
	}
}
