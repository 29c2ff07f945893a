//go:build linux

package main

import (
	"cmp"
	"fmt"
	"image"
	"math"
	"slices"
	"time"

	"golang.org/x/sys/unix"

	"snake/cmd/snake/internal/dev/x11test"
)

const framePeriod = time.Second / 60

// nap is for polling: time.Sleep rounds a short wait up to a millisecond.
func nap(d time.Duration) {
	wait := unix.NsecToTimespec(int64(d))
	_ = unix.Nanosleep(&wait, nil) // waking early does no harm
}

// frames returns the moments at which the picture changed. Changes in
// neighbouring polls are one frame, caught while it was being copied.
func (b *bench) frames(span time.Duration) (at []time.Duration) {
	window := image.Rect(0, 0, 800, 600)
	last, changing := b.Sum(window), false
	for began := time.Now(); time.Since(began) < span; nap(time.Millisecond) {
		sum := b.Sum(window)
		if sum != last && !changing {
			at = append(at, time.Since(began))
		}
		last, changing = sum, sum != last
	}
	return at
}

// cpuDuring is the processor time that programs use while something is done.
func cpuDuring(do func(), programs ...*x11test.Program) (used time.Duration) {
	for _, p := range programs {
		used -= must(p.CPU())
	}
	do()
	for _, p := range programs {
		used += must(p.CPU())
	}
	return used
}

// cpuShare is in percent of one core. Nothing polls the screen meanwhile.
func (b *bench) cpuShare(s subject) float64 {
	return 100 * cpuDuring(func() { time.Sleep(b.span) }, s.Program).Seconds() / b.span.Seconds()
}

// percentile is the least sample that so many percent of them do not exceed.
func percentile[T cmp.Ordered](samples []T, percent float64) T {
	return slices.Sorted(slices.Values(samples))[int(math.Ceil(percent/100*float64(len(samples))))-1]
}

func ms(d time.Duration) string { return fmt.Sprintf("%.1f ms", d.Seconds()*1000) }
