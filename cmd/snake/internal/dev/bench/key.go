//go:build linux

package main

import (
	"fmt"
	"image"
	"image/color"
	"math/rand/v2"
	"time"

	"snake/cmd/snake/internal/display"
	"snake/cmd/snake/internal/view/theme"
)

// cell is a cell of classic in the default window, in pixels.
const cell = 32

// keyPress times turns in play, from the order to a running xdotool until the
// head is seen to have turned. Gliding changes pixels in every frame, so a
// change is not enough: the line through the eyes must have swung past 45
// degrees. Presses fall at random moments of a frame and of a move.
func (b *bench) keyPress() []row {
	const presses, limit = 100, framePeriod + 5*time.Millisecond
	s := b.snakeInPlay()
	defer s.Stop()
	var times []time.Duration
	for turn := 0; len(times) < presses; turn++ {
		if turn == 3*presses {
			failf("the snake's eyes could be followed through only %d turns of %d", len(times), turn)
		}
		time.Sleep(260*time.Millisecond + rand.N(125*time.Millisecond)) // the last turn is over
		if took, seen := b.timeTurn(turn%2 == 0); seen {
			times = append(times, took)
		}
	}
	b.checkInPlay(s)
	slow := percentile(times, 95)
	return []row{{
		what:   "Key press to changed pixels, 95th percentile",
		snake:  fmt.Sprintf("%s (median %s)", ms(slow), ms(percentile(times, 50))),
		target: "within one frame + 5 ms: " + ms(limit), held: slow <= limit,
	}}
}

// timeTurn turns a snake that is heading right up, or else one heading up right.
// It sees nothing if the snake blinks or crosses an edge.
func (b *bench) timeTurn(up bool) (took time.Duration, seen bool) {
	const giveUp = time.Second // and count it as that slow
	key := "Right"
	if up {
		key = "Up"
	}
	turned := func(eyes image.Rectangle) bool { return (eyes.Dx() > eyes.Dy()) == up && eyes.Dx() != eyes.Dy() }
	eyes, seen := b.eyes(b.Bounds())
	seen = seen && !turned(eyes)

	began, pressed := time.Now(), make(chan error, 1)
	go func() { pressed <- b.Press(key) }()
	for seen && !turned(eyes) && took < giveUp {
		nap(time.Millisecond / 4)
		eyes, seen = b.eyes(eyes.Inset(-cell))
		took = time.Since(began)
	}
	check(<-pressed)
	return took, seen
}

// eyes is the box round the whites of both eyes.
func (b *bench) eyes(within image.Rectangle) (box image.Rectangle, both bool) {
	box = b.Find(color.RGBA(theme.Named(display.Garden).Eye), within).Box
	longer := max(box.Dx(), box.Dy())
	return box, longer > cell/2 && longer < cell*5/4
}
