package lan

import (
	"context"
	"errors"
	"fmt"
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
	// The connections that are open at once are bounded, and no one machine can take them all.
	mostCallers, mostFromOneMachine = 64, 16
	// A connection counts for at least shortestCall, which bounds how often a machine can call.
	shortestCall = time.Second
	// A guest that sends more than so many lines a second, after a burst, is dropped.
	requestRate, requestBurst = 60, 200
)

// MaxCode is the most characters that a code has.
const MaxCode = 16

// cleanCode reads a code as people type it.
func cleanCode(code string) string {
	return fmt.Sprintf("%.*s", MaxCode, strings.ToUpper(strings.TrimSpace(code)))
}

// machine is the address at the other end of a connection, without the port.
type machine string

func machineOf(conn net.Conn) machine {
	address, _, _ := net.SplitHostPort(conn.RemoteAddr().String())
	return machine(address)
}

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
	for {
		conn, err := h.listener.Accept()
		if errors.Is(err, net.ErrClosed) {
			return
		} else if err != nil {
			time.Sleep(parting) // the system may be short of something for a moment
			continue
		}
		if from := machineOf(conn); h.takeCall(from) {
			h.running.Go(func() {
				defer h.endCall(from, h.now())
				h.greet(conn)
			})
		} else {
			conn.Close()
		}
	}
}

func (h *Host) takeCall(from machine) (taken bool) {
	h.lock.Lock()
	defer h.lock.Unlock()
	all := 0
	for _, count := range h.callers {
		all += count
	}
	taken = all < mostCallers && h.callers[from] < mostFromOneMachine
	if taken {
		h.callers[from]++
	}
	return taken
}

func (h *Host) endCall(from machine, began time.Duration) {
	h.sleep(began + shortestCall - h.now())
	h.lock.Lock()
	defer h.lock.Unlock()
	h.callers[from]--
	if h.callers[from] == 0 {
		delete(h.callers, from)
	}
}

func (h *Host) greet(conn net.Conn) {
	l := newLink[request, news](decodeRequest)
	l.open(conn, mostRequestBytes)
	h.attend(l, h.admit)
}

// attend sees to a link until it ends, and says why it does.
func (h *Host) attend(l *toGuest, admit func(*toGuest) (*member, error)) {
	defer l.hangUp()
	defer context.AfterFunc(h.life, func() {
		l.send(news{Goodbye: Closed})
		l.end()
	})()
	m, err := admit(l)
	if err == nil {
		err = h.serve(m, l)
	}
	trouble, _ := errors.AsType[Trouble](err)
	l.send(news{Goodbye: trouble})
}

func (h *Host) sleep(wait time.Duration) {
	select {
	case <-time.After(wait):
	case <-h.life.Done():
	}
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
	wait, err := h.checkCode(machineOf(l.conn), first.Hello)
	h.sleep(wait)
	if err != nil {
		return nil, err
	}
	h.sleep(h.doubt(first.Hello))
	return h.enter(first.Hello, l)
}

// checkCode says how long to hold the answer back. A right code waits its turn behind
// a machine's wrong ones, or a quick answer would tell a guesser enough.
func (h *Host) checkCode(from machine, greeting *hello) (wait time.Duration, err error) {
	h.lock.Lock()
	defer h.lock.Unlock()
	now := h.now()
	maps.DeleteFunc(h.barred, func(_ machine, until time.Duration) bool { return until <= now })
	wait = max(0, h.barred[from]-now)
	switch {
	case h.tokenHolder(greeting.Token) != nil:
		return 0, nil
	case wait >= longestQueue:
		return 0, Guessing
	case cleanCode(greeting.Code) == h.code:
		return wait, nil
	}
	h.barred[from] = now + wait + wrongCodeCost
	return wait + wrongCodeCost, WrongCode
}

// serve listens to a member until it goes.
func (h *Host) serve(m *member, l *toGuest) error {
	defer h.drop(m, l)
	for allowance := rate.NewLimiter(requestRate, requestBurst); allowance.Allow(); {
		r, err := l.receive(silence)
		if err != nil {
			return err
		}
		h.grant(m, l, r)
	}
	return Flooding
}
