package store

import (
	"slices"
	"sync"

	"snake/cmd/snake/internal/words"
)

// Notice is a sentence for the window.
type Notice struct {
	words.Message
	Answers bool // it tells what came of something that the player asked for
}

// pending holds what the background has done until the goroutine that owns the
// Store takes it. Nothing else passes between the two.
type pending struct {
	wake func()

	mu      sync.Mutex
	changes []func()
	notices []Notice
	given   []words.Message
}

// post has a change to the Store made by its owner, at the next question.
func (p *pending) post(change func()) {
	p.deliver(func() bool {
		p.changes = append(p.changes, change)
		return true
	})
}

func (p *pending) notify(m words.Message) { p.add(Notice{Message: m}) }
func (p *pending) answer(m words.Message) { p.add(Notice{Message: m, Answers: true}) }

func (p *pending) add(notice Notice) {
	p.deliver(func() bool {
		p.notices = append(p.notices, notice)
		return true
	})
}

// notifyOnce is notify, but once a run: a full disk fails every few seconds.
func (p *pending) notifyOnce(notice words.Message) {
	p.deliver(func() bool {
		if slices.Contains(p.given, notice) {
			return false
		}
		p.given, p.notices = append(p.given, notice), append(p.notices, Notice{Message: notice})
		return true
	})
}

func (p *pending) deliver(put func() (news bool)) {
	p.mu.Lock()
	news := put()
	p.mu.Unlock()
	if news && p.wake != nil {
		p.wake()
	}
}

// collect makes the changes that were posted, and reports whether there were any.
func (p *pending) collect() bool {
	p.mu.Lock()
	changes := p.changes
	p.changes = nil
	p.mu.Unlock()
	for _, change := range changes {
		change()
	}
	return len(changes) > 0
}

func (p *pending) nextNotice() (notice Notice, ok bool) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if ok = len(p.notices) > 0; ok {
		notice, p.notices = p.notices[0], p.notices[1:]
	}
	return notice, ok
}
