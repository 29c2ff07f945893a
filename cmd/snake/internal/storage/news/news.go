// Package news carries what the disk has done back to the goroutine that draws the window.
package news

import (
	"errors"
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
	given   sync.Map // the messages of NotifyOnce
}

// Post queues a change, which the owner makes when it next calls Collect.
func (b *Box) Post(change func()) { deliver(b, &b.changes, change) }

// Notify tells the player something.
func (b *Box) Notify(m words.Message) { deliver(b, &b.notices, Notice{Message: m}) }

// Answer tells the player what came of something that they asked for.
func (b *Box) Answer(m words.Message) { deliver(b, &b.notices, Notice{Message: m, Answers: true}) }

// NotifyOnce is Notify, but once a run: a full disk fails every few seconds.
func (b *Box) NotifyOnce(m words.Message) {
	_, again := b.given.LoadOrStore(m, true)
	if !again {
		b.Notify(m)
	}
}

func deliver[Item any](b *Box, queue *[]Item, item Item) {
	b.mu.Lock()
	*queue = append(*queue, item)
	b.mu.Unlock()
	if b.Wake != nil {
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
	ok = len(b.notices) > 0
	if ok {
		notice, b.notices = b.notices[0], b.notices[1:]
	}
	return notice, ok
}

// Reason is an error as the end of a sentence.
func Reason(err error) words.Text {
	return words.Cause(errors.New(strings.TrimSuffix(safefile.Cause(err).Error(), ".")))
}
