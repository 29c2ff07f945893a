package lan

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/hex"
	"slices"
	"time"
)

// deadAfter is how long a connection must be silent to count as dead.
const deadAfter = 5 * pingEvery

// Guest is who asks to join. A name proves nothing, so a seat is never given back by it.
type Guest struct {
	Name   string
	Secret Secret
}

// Secret stays on a guest's machine, and outlasts the program.
type Secret string

// token is given to one window by its host, and proves that it is that window.
type token string

// key is shown by a guest whose program was started afresh, and so has no token.
// Windows that share their folders show the same one.
type key string

// keyFor differs from host to host, so that none learns the key to another's game.
func (s Secret) keyFor(host machine) key {
	if s == "" {
		return ""
	}
	sum := hmac.New(sha256.New, []byte(s))
	sum.Write([]byte(host))
	return key(hex.EncodeToString(sum.Sum(nil)[:16]))
}

// known lists every member who may come back. It may list one twice.
func (h *Host) known() []*member { return slices.Concat(h.members, h.finale.unseen) }

func (h *Host) tokenHolder(t token) *member {
	for _, m := range h.known() {
		if t != "" && m.token == t {
			return m
		}
	}
	return nil
}

// keyHolder finds the member who had a key. One who is still sending is skipped, being another window with the same folders.
func (h *Host) keyHolder(greeting *hello) (found *member) {
	for _, m := range h.known() {
		silent := m.Away() || h.now()-m.heard >= deadAfter
		if greeting.Key != "" && m.key == greeting.Key && silent && (found == nil || m.Name == greeting.Name) {
			found = m
		}
	}
	return found
}

// keyCheckDelay is how long to wait until it is clear whether the last connection with a key is dead.
func (h *Host) keyCheckDelay(greeting *hello) time.Duration {
	h.lock.Lock()
	defer h.lock.Unlock()
	connected := func(m *member) bool { return m.key == greeting.Key && !m.Away() }
	if greeting.Key == "" || h.tokenHolder(greeting.Token) != nil || !slices.ContainsFunc(h.members, connected) {
		return 0
	}
	return deadAfter + 2*pingEvery // its last lines may still be on their way
}
