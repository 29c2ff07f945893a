package store

import (
	"slices"
	"sync"
)

// mailbox is the only way from the background to the goroutine that owns a Store.
type mailbox struct {
	wake func()

	mu      sync.Mutex
	changes []func()
	notices []string
	warned  []string
}

// post has a change to the Store made by its owner, at the next question.
func (m *mailbox) post(change func()) {
	m.deliver(func() bool {
		m.changes = append(m.changes, change)
		return true
	})
}

func (m *mailbox) say(notice string) {
	m.deliver(func() bool {
		m.notices = append(m.notices, notice)
		return true
	})
}

// warn is say, but once a run: a full disk fails every few seconds.
func (m *mailbox) warn(notice string) {
	m.deliver(func() bool {
		if slices.Contains(m.warned, notice) {
			return false
		}
		m.warned, m.notices = append(m.warned, notice), append(m.notices, notice)
		return true
	})
}

func (m *mailbox) deliver(put func() (news bool)) {
	m.mu.Lock()
	news := put()
	m.mu.Unlock()
	if news && m.wake != nil {
		m.wake()
	}
}

// collect makes the changes that were posted, and reports whether there were any.
func (m *mailbox) collect() bool {
	m.mu.Lock()
	changes := m.changes
	m.changes = nil
	m.mu.Unlock()
	for _, change := range changes {
		change()
	}
	return len(changes) > 0
}

func (m *mailbox) nextNotice() (text string, ok bool) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if ok = len(m.notices) > 0; ok {
		text, m.notices = m.notices[0], m.notices[1:]
	}
	return text, ok
}
