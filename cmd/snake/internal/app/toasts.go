package app

import (
	"slices"
	"time"
)

// toasts are notices, shown one at a time for long enough to read.
type toasts struct {
	queue []toast
	until time.Duration // when the first goes; 0 until it is shown
}

type toast struct {
	text    string
	passing bool // only confirms a key, so the next such replaces it
}

const mostToasts = 20

func (a *App) say(text string) { a.toasts.add(toast{text: text}) }

func (a *App) flash(text string) {
	t := &a.toasts
	if len(t.queue) > 0 && t.queue[0].passing {
		t.queue, t.until = t.queue[1:], 0
	}
	t.add(toast{text, true})
}

func (t *toasts) add(next toast) {
	if len(t.queue) < mostToasts && !slices.Contains(t.queue, next) {
		t.queue = append(t.queue, next)
	}
}

// advance returns how long it is until the picture next changes.
func (t *toasts) advance(now time.Duration) time.Duration {
	if t.until != 0 && now >= t.until {
		t.queue, t.until = t.queue[1:], 0
	}
	if len(t.queue) == 0 {
		return Never
	}
	if t.until == 0 {
		t.until = now + time.Second + time.Duration(min(200, len(t.queue[0].text)))*55*time.Millisecond
	}
	return t.until - now
}

func (t *toasts) current() string {
	if len(t.queue) == 0 {
		return ""
	}
	return t.queue[0].text
}
