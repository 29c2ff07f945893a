package sim

import "time"

// runClock lets game time pass: the clock runs down and catches wind it up,
// while the snakes grow longer and faster.
func runClock(g *Game) {
	r := &g.setup.Rules
	c := &r.Clock
	spent := min(g.elapsed, g.moveTime)
	if c.GrowEvery > 0 {
		for i := range g.snakes {
			g.snakes[i].growth += int(g.elapsed/c.GrowEvery - (g.elapsed-spent)/c.GrowEvery)
		}
	}
	if c.QuickenEvery > 0 {
		pace := time.Duration(int(r.Speed) * r.Girth)
		g.moveTime = time.Second / (pace + min(pace, g.elapsed/c.QuickenEvery))
	}
	if c.Start == 0 {
		return
	}
	g.timeLeft = max(0, g.timeLeft-spent)
	if c.Bonus > 0 && (g.move == 0 || g.plans[0].goes() && g.plans[0].eats) {
		g.timeLeft = max(g.timeLeft, min(c.Start, g.timeLeft+c.Bonus), g.timeToTarget()+c.Grace)
	}
	switch s := &g.snakes[0]; {
	case g.timeLeft > 0:
	case r.Versus():
		g.status = Over
	case s.Alive():
		g.kill(s, Crash{OutOfTime, s.Head()})
	}
}

// timeToTarget is the time to reach the newest target, with a U-turn and a way round half of the body. The clock always
// leaves that much, which keeps rush fair.
func (g *Game) timeToTarget() time.Duration {
	if len(g.items) == 0 {
		return 0
	}
	s := &g.snakes[0]
	moves := s.Head().Distance(g.items[len(g.items)-1].Cell) + 2*g.setup.Rules.Girth + s.Len()/2
	return time.Duration(moves) * g.moveTime
}
