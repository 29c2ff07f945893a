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

	"snake/cmd/snake/internal/game/lan/link"
	"snake/sim"
)

const (
	// wrongCodeCost is how long each wrong code makes the machine that sent it wait.
	wrongCodeCost = time.Second
	longestQueue  = 8 * wrongCodeCost
	// The connections that are open at once are bounded, and no one machine can take them all.
	mostCallers, mostFromOneMachine = 64, 16
	// A connection counts for at least shortestCall, which bounds how often a machine can call.
	shortestCall = time.Second
	// Accepting fails while the system is short of something, such as files.
	acceptRetry = 300 * time.Millisecond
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
			time.Sleep(acceptRetry)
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
	l := link.New[news]()
	l.Open(conn, mostRequestBytes)
	h.runLink(l, func() (*member, error) { return h.admit(l, machineOf(conn)) })
}

// runLink admits a guest and serves it until its link ends. Then it tells the guest why.
func (h *Host) runLink(l *toGuest, admit func() (*member, error)) {
	defer l.HangUp()
	defer context.AfterFunc(h.life, func() {
		l.Send(news{Goodbye: Closed})
		l.End()
	})()
	m, err := admit()
	if err == nil {
		err = h.serve(m, l)
	}
	trouble, _ := errors.AsType[Trouble](err)
	l.Send(news{Goodbye: trouble})
}

func (h *Host) sleep(wait time.Duration) {
	select {
	case <-time.After(wait):
	case <-h.life.Done():
	}
}

func (h *Host) admit(l *toGuest, from machine) (*member, error) {
	first, err := receive(l, readTimeout, decodeRequest)
	switch {
	case err != nil:
		return nil, err
	case first.Hello == nil:
		return nil, Garbled
	case first.Hello.Version != version || first.Hello.Rules != sim.CurrentVersion:
		return nil, OtherVersion
	}
	wait, err := h.checkCode(from, first.Hello)
	h.sleep(wait)
	if err != nil {
		return nil, err
	}
	h.sleep(h.keyCheckDelay(first.Hello))
	return h.enter(first.Hello, l)
}

// checkCode says how long to hold the answer back. A right code waits its turn behind
// a machine's wrong ones, or a quick answer would tell a guesser enough.
func (h *Host) checkCode(from machine, greeting *hello) (wait time.Duration, err error) {
	h.lock.Lock()
	defer h.lock.Unlock()
	now := h.now()
	maps.DeleteFunc(h.blockedUntil, func(_ machine, until time.Duration) bool { return until <= now })
	wait = max(0, h.blockedUntil[from]-now)
	switch {
	case h.tokenHolder(greeting.Token) != nil:
		return 0, nil
	case wait >= longestQueue:
		return 0, Guessing
	case cleanCode(greeting.Code) == h.code:
		return wait, nil
	}
	h.blockedUntil[from] = now + wait + wrongCodeCost
	return wait + wrongCodeCost, WrongCode
}

// serve listens to a member until it goes.
func (h *Host) serve(m *member, l *toGuest) error {
	defer h.drop(m, l)
	for allowance := rate.NewLimiter(requestRate, requestBurst); allowance.Allow(); {
		r, err := receive(l, readTimeout, decodeRequest)
		if err != nil {
			return err
		}
		h.handleRequest(m, l, r)
	}
	return Flooding
}
