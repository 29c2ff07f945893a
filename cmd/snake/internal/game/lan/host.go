package lan

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net"
	"slices"
	"sync"
	"time"

	"snake/cmd/snake/internal/game/lan/link"
	"snake/cmd/snake/internal/game/match"
	"snake/cmd/snake/internal/storage/settings"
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
	life       context.Context
	end        context.CancelFunc
	running    sync.WaitGroup

	lock         sync.Mutex
	code         string
	ownCode      bool                      // the player chose the code
	blockedUntil map[machine]time.Duration // until when each machine must wait, after its wrong codes
	callers      map[machine]int           // open connections
	members      []*member
	lastID       MemberID
	offer        Offer
	preview      []byte
	match        *hostedMatch // nil in the lobby
	finale       finale
	lastRound    serial
	roomTold     time.Duration // when the room was last sent to everyone, or is next to be sent
}

// Open hosts a game, and joins it. With no address it listens on every network, and with
// no code it makes one up. Wake is called, from any goroutine, when there is news.
func Open(network Network, address, code, name string, wake func()) (*Party, error) {
	listener, err := network.Listen(withPort(address))
	if err != nil {
		return nil, listenTrouble(err)
	}
	code, name = cleanCode(code), settings.CleanName(name)
	h := &Host{
		listener: listener, born: time.Now(), code: cmp.Or(code, newCode()), ownCode: code != "",
		blockedUntil: map[machine]time.Duration{}, callers: map[machine]int{}, roomTold: -roomEvery,
	}
	h.life, h.end = context.WithCancel(context.Background())
	h.Addresses, h.unannounce = network.Announce(listener.Addr(), name)
	p, own := newParty(wake), link.New[news]()
	p.Host, p.link.Local, own.Local = h, true, true
	near, far := net.Pipe()
	own.Open(far, mostRequestBytes)
	first, err := h.enter(&hello{Name: name}, own) // before any guest can
	h.running.Go(func() { h.runLink(own, func() (*member, error) { return first, err }) })
	h.running.Go(h.accept)
	go p.run(func(context.Context) (net.Conn, error) { return near, nil })
	return p, nil
}

func (h *Host) now() time.Duration { return time.Since(h.born) }

// later does something after a wait, with the lock held.
func (h *Host) later(wait time.Duration, do func()) *time.Timer {
	return time.AfterFunc(wait, func() {
		h.lock.Lock()
		defer h.lock.Unlock()
		do()
	})
}

// Code is what a guest must give.
func (h *Host) Code() string {
	h.lock.Lock()
	defer h.lock.Unlock()
	return h.code
}

// Propose sets the next match. It begins once its seats are filled, and everyone in them is ready.
func (h *Host) Propose(offer Offer) error {
	recorder, err := replay.Record(offer.Setup)
	switch {
	case err != nil:
		return err
	case !shareable(&offer.Setup.Rules) || len(offer.Rivals) > offer.Setup.Rules.Bots:
		return errors.New("a shared game is versus, with a seat for the host and for each rival")
	case !between(offer.FirstTo, 1, settings.MaxFirstTo):
		return fmt.Errorf("a match is won with 1 to %d rounds", settings.MaxFirstTo)
	}
	h.lock.Lock()
	defer h.lock.Unlock()
	h.offer, h.preview = offer, recorder.Replay().Encode()
	h.tellAll(news{Offer: h.preview})
	h.roomChanged()
	return nil
}

// Remove sends a guest away, and frees their seat. A code that was made up is changed, so that they stay away.
func (h *Host) Remove(id MemberID) {
	h.lock.Lock()
	defer h.lock.Unlock()
	place := slices.IndexFunc(h.members, func(m *member) bool { return m.ID == id })
	if place < 1 {
		return
	}
	m := h.members[place]
	m.dismiss(Removed)
	m.token, m.key, m.Presence = "", "", Ousted
	if !h.ownCode {
		h.code = newCode()
	}
	h.roomChanged()
}

// close returns once every guest has been told, or has had its chance.
func (h *Host) close() {
	h.lock.Lock()
	h.end()
	h.listener.Close()
	h.unannounce()
	if h.match != nil {
		h.match.round.stop()
	}
	h.lock.Unlock()
	h.running.Wait()
}

func (h *Host) isClosed() bool { return h.life.Err() != nil }
