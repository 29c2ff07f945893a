package lan

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/hex"
	"slices"
	"time"
)

// hush is how long a connection must have said nothing to pass for dead. A guest pings five times in it.
const hush = 5 * pingEvery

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

// known is everyone who may come back, some of them twice.
func (h *Host) known() []*member { return slices.Concat(h.members, h.finale.unseen) }

func (h *Host) tokenHolder(t token) *member {
	for _, m := range h.known() {
		if t != "" && m.token == t {
			return m
		}
	}
	return nil
}

// keyHolder passes over a member who can still be heard, who is another window with the same folders.
func (h *Host) keyHolder(greeting *hello) (found *member) {
	for _, m := range h.known() {
		silent := m.Away() || h.now()-m.heard >= hush
		if greeting.Key != "" && m.key == greeting.Key && silent && (found == nil || m.Name == greeting.Name) {
			found = m
		}
	}
	return found
}

// doubt is how long to listen before it is clear whether a key's last connection is dead.
func (h *Host) doubt(greeting *hello) time.Duration {
	h.lock.Lock()
	defer h.lock.Unlock()
	connected := func(m *member) bool { return m.key == greeting.Key && !m.Away() }
	if greeting.Key == "" || h.tokenHolder(greeting.Token) != nil || !slices.ContainsFunc(h.members, connected) {
		return 0
	}
	return hush + 2*pingEvery // its last lines may still be on their way
}
