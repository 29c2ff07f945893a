package lan

import (
	"errors"
	"maps"
	"math/rand/v2"
	"net"
	"strings"
	"time"

	"golang.org/x/time/rate"

	"snake/sim"
)

const (
	// wrongCodeCost is the time that each wrong code takes from the machine that sent it.
	wrongCodeCost = time.Second
	longestQueue  = 8 * wrongCodeCost
	// mostCallers bounds the connections that are open at once.
	mostCallers = 64
	// A guest that sends more than so many lines a second, after a burst, is dropped.
	requestRate, requestBurst = 60, 200
)

// MaxCode is the most characters that a code has.
const MaxCode = 16

// newCode leaves out the letters and digits that look alike.
func newCode() string {
	const alphabet = "ACDEFHJKLMNPRTUVWXY3479"
	code := make([]byte, 4)
	for i := range code {
		code[i] = alphabet[rand.N(len(alphabet))]
	}
	return string(code)
}

func (h *Host) accept() {
	callers := make(chan struct{}, mostCallers)
	for {
		conn, err := h.listener.Accept()
		if errors.Is(err, net.ErrClosed) {
			return
		} else if err != nil {
			time.Sleep(parting) // the system may be short of something for a moment
			continue
		}
		select {
		case callers <- struct{}{}:
			go func() {
				h.greet(conn)
				<-callers
			}()
		default:
			conn.Close()
		}
	}
}

func (h *Host) greet(conn net.Conn) {
	l := newLink[request, news](conn, mostRequestBytes, decodeRequest)
	m, err := h.admit(l)
	if err == nil {
		err = h.serve(m, l)
	}
	trouble, _ := errors.AsType[Trouble](err)
	l.send(news{Goodbye: trouble})
	l.end()
	<-l.ended
}

func (h *Host) admit(l *toGuest) (*member, error) {
	first, err := l.receive(silence)
	switch {
	case err != nil:
		return nil, err
	case first.Hello == nil:
		return nil, Garbled
	case first.Hello.Version != version || first.Hello.Rules != sim.CurrentVersion:
		return nil, OtherVersion
	}
	machine, _, _ := net.SplitHostPort(l.conn.RemoteAddr().String())
	wait, err := h.checkCode(machine, first.Hello)
	select {
	case <-time.After(wait):
	case <-h.closed:
	}
	if err != nil {
		return nil, err
	}
	return h.enter(first.Hello, l)
}

// checkCode says how long to hold the answer back. A right code waits its turn behind
// a machine's wrong ones, or a quick answer would tell a guesser enough.
func (h *Host) checkCode(machine string, greeting *hello) (wait time.Duration, err error) {
	h.lock.Lock()
	defer h.lock.Unlock()
	now := h.now()
	maps.DeleteFunc(h.barred, func(_ string, until time.Duration) bool { return until <= now })
	switch wait = max(0, h.barred[machine]-now); {
	case h.holder(greeting.Token) != nil:
		return 0, nil
	case wait >= longestQueue:
		return 0, Guessing
	case strings.EqualFold(strings.TrimSpace(greeting.Code), h.code):
		return wait, nil
	}
	h.barred[machine] = now + wait + wrongCodeCost
	return wait + wrongCodeCost, WrongCode
}

// serve listens to a member until it goes.
func (h *Host) serve(m *member, l *toGuest) error {
	defer h.drop(m, l)
	for allowance := rate.NewLimiter(requestRate, requestBurst); allowance.Allow(); {
		r, err := l.receive(silence)
		switch {
		case err != nil:
			return err
		case r.Ping != nil:
			l.send(news{Pong: &pong{*r.Ping, h.now()}})
		default:
			h.grant(m, l, r)
		}
	}
	return Flooding
}
