package match

import "time"

// Tick is the fixed timestep.
const Tick = time.Second / 120

// Clock turns real time into ticks, and ticks into moves.
type Clock struct {
	spare time.Duration // real time that is less than a tick
	owed  time.Duration // game time since the last move
}

// Ticks answers how many ticks are due after some more time.
func (c *Clock) Ticks(elapsed time.Duration) int {
	c.spare += elapsed
	ticks := c.spare / Tick
	c.spare -= ticks * Tick
	return int(ticks)
}

// Pass lets game time go by.
func (c *Clock) Pass(gameTime time.Duration) { c.owed += gameTime }

// Spend reports whether a move is due, and takes its time if so.
func (c *Clock) Spend(moveTime time.Duration) bool {
	if c.owed < moveTime {
		return false
	}
	c.owed -= moveTime
	return true
}

// Phase is how much of a move's time has passed. It overshoots 1 a little
// while a move waits for its tick, since stopping there would show as judder.
func (c *Clock) Phase(moveTime time.Duration) float32 {
	return min(1.1, max(0, float32(c.owed+c.spare)/float32(moveTime)))
}
