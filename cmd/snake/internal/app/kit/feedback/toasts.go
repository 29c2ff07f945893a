// Package feedback is how screens reach the player beside the picture: toasts, sounds and the desktop.
package feedback

import (
	"slices"
	"time"

	"snake/cmd/snake/internal/words"
)

// Toasts are notices over the screen, one at a time and for long enough to read.
// The answer to something that the player has just done never waits its turn.
type Toasts struct {
	queue        []toast
	now          time.Duration
	since, until time.Duration // when the first was shown, and goes; until is 0 before that
}

type toast struct {
	message     words.Message
	replaceable bool
	fresh       bool // it is an answer that has not been shown yet
}

const mostToasts = 20

// Show queues a notice that must be seen.
func (t *Toasts) Show(m words.Message) {
	if len(t.queue) < mostToasts && t.placeOf(m) < 0 {
		t.queue = append(t.queue, toast{message: m})
	}
}

// Answer shows at once a notice that must be seen.
func (t *Toasts) Answer(m words.Message) { t.interrupt(toast{message: m, fresh: true}) }

// ShowUntilNext is Answer for a notice that the next answer replaces.
func (t *Toasts) ShowUntilNext(m words.Message) { t.interrupt(toast{m, true, true}) }

// Withdraw takes a notice away, whether it is shown or waits.
func (t *Toasts) Withdraw(m words.Message) {
	place := t.placeOf(m)
	if place == 0 {
		t.dropFirst()
	} else if place > 0 {
		t.queue = slices.Delete(t.queue, place, place+1)
	}
}

func (t *Toasts) placeOf(m words.Message) int {
	return slices.IndexFunc(t.queue, func(waiting toast) bool { return waiting.message == m })
}

// interrupt puts an answer first, but for others of the same moment. The notice that was
// shown comes back afterwards, unless it has had half its time.
func (t *Toasts) interrupt(answer toast) {
	if t.until != 0 && t.now >= (t.since+t.until)/2 {
		t.dropFirst()
	}
	t.until = 0
	t.queue = slices.DeleteFunc(t.queue, func(old toast) bool { return old.replaceable || old.message == answer.message })
	place := 0
	for place < len(t.queue) && t.queue[place].fresh {
		place++
	}
	t.queue = slices.Insert(t.queue, place, answer)
	t.queue = t.queue[:min(len(t.queue), mostToasts)]
}

func (t *Toasts) dropFirst() { t.queue, t.until = t.queue[1:], 0 }

// Dismiss ends the notice that is shown, as its screen goes. One that must be seen
// still gets a moment.
func (t *Toasts) Dismiss() {
	const glance = time.Second
	switch {
	case t.until == 0:
	case t.queue[0].replaceable:
		t.dropFirst()
	default:
		t.until = min(t.until, t.since+glance)
	}
}

// Current is the notice to show at a time, if any, and how long it will stay.
func (t *Toasts) Current(w *words.Writer, now time.Duration) (text words.Text, left time.Duration) {
	t.now = now
	if t.until != 0 && now >= t.until {
		t.dropFirst()
	}
	if len(t.queue) == 0 {
		return text, 0
	}
	text = w.Tell(t.queue[0].message)
	if t.until == 0 {
		t.since, t.until = now, now+time.Second+time.Duration(min(200, len(text.String())))*55*time.Millisecond
		for i := range t.queue {
			t.queue[i].fresh = false
		}
	}
	return text, t.until - now
}
