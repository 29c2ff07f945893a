// Package predict lets a guest show a shared game ahead of its host. A Clock works
// out the host's time from pings, and a Forecast plays the game on to that time.
package predict

import (
	"slices"
	"sync"
	"time"
)

// mostJitter is how much longer than usual a trip is allowed for. A longer one is a
// hiccup, and to allow for it would throw the picture forward after it has passed.
const mostJitter = 80 * time.Millisecond

// Clock is a guest's own time, and how the host's differs from it. Several goroutines may use it.
type Clock struct {
	Began time.Time

	lock        sync.Mutex
	there, back [64]time.Duration // the offsets that each recent ping measured
	count       int
}

// Now is the guest's own time.
func (c *Clock) Now() time.Duration { return time.Since(c.Began) }

// Note takes the answer to a ping: when the guest sent it, and when the host heard it, each by its own clock.
func (c *Clock) Note(sent, heard time.Duration) {
	c.lock.Lock()
	defer c.lock.Unlock()
	i := c.count % len(c.there)
	c.there[i], c.back[i] = heard-sent, heard-c.Now()
	c.count++
}

// Offsets are what to add to Now to get the host's time: there, when a line sent now will arrive, and back,
// when a line arriving now was sent. They allow for all but the slowest few of the recent trips.
func (c *Clock) Offsets() (there, back time.Duration, known bool) {
	c.lock.Lock()
	theres, backs, n := c.there, c.back, min(c.count, len(c.there))
	c.lock.Unlock()
	if n == 0 {
		return 0, 0, false
	}
	slices.Sort(theres[:n])
	slices.Sort(backs[:n])
	return min(theres[n-1-n/32], theres[(n-1)/2]+mostJitter), max(backs[n/32], backs[n/2]-mostJitter), true
}
