package screen

import (
	"slices"
	"time"

	"snake/cmd/snake/internal/words"
)

// Toasts are notices over the screen, one at a time and for long enough to read.
type Toasts struct {
	queue        []toast
	since, until time.Duration // when the first was shown, and goes; until is 0 before that
}

type toast struct {
	message     words.Message
	replaceable bool
}

const mostToasts = 20

// Show queues a notice that must be seen.
func (t *Toasts) Show(m words.Message) { t.add(toast{message: m}) }

// ShowUntilNext queues an answer to a key press, which the next answer replaces.
func (t *Toasts) ShowUntilNext(m words.Message) {
	if len(t.queue) > 0 && t.queue[0].replaceable {
		t.queue, t.until = t.queue[1:], 0
	}
	t.add(toast{m, true})
}

func (t *Toasts) add(next toast) {
	if len(t.queue) < mostToasts && !slices.Contains(t.queue, next) {
		t.queue = append(t.queue, next)
	}
}

// Dismiss ends the notice that is shown, as its screen goes. One that must be seen
// still gets a moment.
func (t *Toasts) Dismiss() {
	const glance = time.Second
	switch {
	case t.until == 0:
	case t.queue[0].replaceable:
		t.queue, t.until = t.queue[1:], 0
	default:
		t.until = min(t.until, t.since+glance)
	}
}

// Current is the notice to show at a time, if any, and how long it will stay.
func (t *Toasts) Current(w *words.Writer, now time.Duration) (text words.Text, left time.Duration) {
	if t.until != 0 && now >= t.until {
		t.queue, t.until = t.queue[1:], 0
	}
	if len(t.queue) == 0 {
		return text, 0
	}
	if text = w.Tell(t.queue[0].message); t.until == 0 {
		t.since, t.until = now, now+time.Second+time.Duration(min(200, len(text.String())))*55*time.Millisecond
	}
	return text, t.until - now
}
