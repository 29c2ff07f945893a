package lan

import (
	"slices"
	"sync"
	"time"
)

// mostJitter is how much longer than usual a trip is allowed for. A longer one is a
// hiccup, and to allow for it would throw the picture forward after it has passed.
const mostJitter = 80 * time.Millisecond

// hostClock learns the host's time from pings.
type hostClock struct {
	born time.Time

	lock  sync.Mutex
	there [64]time.Duration // for recent pings, what to add to our time to get the host's when a line arrives
	back  [64]time.Duration // and to get the host's when a line that arrives now was sent
	count int
}

func (c *hostClock) own() time.Duration { return time.Since(c.born) }

func (c *hostClock) note(p pong) {
	c.lock.Lock()
	defer c.lock.Unlock()
	i := c.count % len(c.there)
	c.there[i], c.back[i] = p.Heard-p.Sent, p.Heard-c.own()
	c.count++
}

// offsets allow for all but the slowest few of the recent trips, each way.
func (c *hostClock) offsets() (there, back time.Duration, known bool) {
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
