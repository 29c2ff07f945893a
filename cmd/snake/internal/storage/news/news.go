// Package news carries what the disk has done back to the goroutine that draws the window.
package news

import (
	"slices"
	"strings"
	"sync"

	"snake/cmd/snake/internal/storage/safefile"
	"snake/cmd/snake/internal/words"
)

// Notice is a sentence for the window.
type Notice struct {
	words.Message
	Answers bool // it tells what came of something that the player asked for
}

// Box holds what the background has done until the goroutine that owns the
// Box takes it. Nothing else passes between the two.
type Box struct {
	Wake func()

	mu      sync.Mutex
	changes []func()
	notices []Notice
	given   []words.Message
}

// Post has a change made by the owner, at the next question.
func (b *Box) Post(change func()) {
	b.deliver(func() bool {
		b.changes = append(b.changes, change)
		return true
	})
}

// Notify tells the player something.
func (b *Box) Notify(m words.Message) { b.add(Notice{Message: m}) }

// Answer tells the player what came of something that they asked for.
func (b *Box) Answer(m words.Message) { b.add(Notice{Message: m, Answers: true}) }

func (b *Box) add(notice Notice) {
	b.deliver(func() bool {
		b.notices = append(b.notices, notice)
		return true
	})
}

// NotifyOnce is Notify, but once a run: a full disk fails every few seconds.
func (b *Box) NotifyOnce(notice words.Message) {
	b.deliver(func() bool {
		if slices.Contains(b.given, notice) {
			return false
		}
		b.given, b.notices = append(b.given, notice), append(b.notices, Notice{Message: notice})
		return true
	})
}

func (b *Box) deliver(put func() (news bool)) {
	b.mu.Lock()
	news := put()
	b.mu.Unlock()
	if news && b.Wake != nil {
		b.Wake()
	}
}

// Collect makes the changes that were posted, and reports whether there were any.
func (b *Box) Collect() bool {
	b.mu.Lock()
	changes := b.changes
	b.changes = nil
	b.mu.Unlock()
	for _, change := range changes {
		change()
	}
	return len(changes) > 0
}

// Next takes the oldest notice.
func (b *Box) Next() (notice Notice, ok bool) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if ok = len(b.notices) > 0; ok {
		notice, b.notices = b.notices[0], b.notices[1:]
	}
	return notice, ok
}

// Reason is an error as the end of a sentence.
func Reason(err error) words.Text {
	return words.Verbatim(strings.TrimSuffix(safefile.Cause(err).Error(), "."))
}
