package arena

import "snake/sim"

// Autopilot steers the player's snake. It wants what a scavenger wants, but tries each way
// out before it takes one. It is no part of the rules, so a replay holds its steering.
type Autopilot struct {
	mind  mind
	steer Steer
	near  []*Snake
}

// NewAutopilot makes one, whose wandering follows from a seed.
func NewAutopilot(seed sim.Seed) *Autopilot {
	return &Autopilot{mind: mind{temper: scavenger, skill: 100, random: random(seed)}, near: make([]*Snake, 0, MaxBots)}
}

// Steer is its choice for the next step.
func (a *Autopilot) Steer(g *Game) Steer {
	const every, ways, costOfBoost = 3, 16, 300
	s := g.Followed()
	wish := a.mind.steer(g, s)
	if g.move%every != 0 || !s.alive {
		return a.steer
	}
	a.near = a.near[:0]
	for other := range g.living {
		if other != s && s.head.Within(s.View(), other.head) {
			a.near = append(a.near, other)
		}
	}
	a.steer = wish
	least := a.risk(g, s, wish)
	for i := 0; i < 2*ways && least > 0; i++ {
		way := Steer{wish.Towards + Angle(i/2*FullTurn/ways), i%2 == 1}
		cost := a.risk(g, s, way) + (abs(way.Towards.To(wish.Towards))+abs(way.Towards.To(s.steer.Towards)))/32
		if way.Boost {
			cost += costOfBoost
		}
		if cost < least && (!way.Boost || s.mass > 2*leastToBoost) {
			a.steer, least = way, cost
		}
	}
	return a.steer
}

// risk follows a steer for two seconds. It grows the nearer, and the sooner, that comes to harm.
func (a *Autopilot) risk(g *Game, s *Snake, steer Steer) (risk int) {
	const jump, looks = 4, 30 // The jump is the steps between two looks.
	const margin = 36 * Pace
	at, angle, speed := s.head, s.angle, stride
	if steer.Boost {
		speed *= 2
	}
	for look := 1; look <= looks; look++ {
		angle += Angle(clamp(angle.To(steer.Towards), -jump*s.turn, jump*s.turn))
		at = at.Along(angle, jump*speed)
		gap := min(margin, g.radius-root(at.squareTo(Point{}))-s.radius-look*2*Pace, gapToBodies(g, s, at, margin))
		for _, other := range a.near {
			gap = min(gap, gapToPath(s, at, other, look*jump))
		}
		soon, closeness := looks+2-look, min(2*margin, margin-gap)/Pace
		risk += closeness * closeness * soon * soon / 256
		if gap < -s.radius/2 {
			return risk + soon*soon*soon*8
		}
	}
	return risk
}

func gapToBodies(g *Game, s *Snake, at Point, most int) int {
	for cell := range g.bodies.near(at, most+s.radius+MaxRadius) {
		for id := g.bodies.first[cell]; id != 0; id = g.bodies.link(id).next {
			if id.seat() != s.seat {
				most = min(most, at.roughlyTo(g.bodies.link(id).at)-g.snakes[id.seat()].radius-s.radius)
			}
		}
	}
	return most
}

// gapToPath is from the body that another snake will lay in so many steps, with room for it to swerve.
func gapToPath(s *Snake, at Point, other *Snake, steps int) int {
	ahead, _ := other.local(at)
	along := clamp(ahead, 0, steps*other.Speed())
	return at.roughlyTo(other.head.Along(other.angle, along)) - other.radius - s.radius - along/8
}
