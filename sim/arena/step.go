package arena

import (
	"snake/sim"
)

// In a last round the rim waits, and then closes to nothing.
const (
	rimWaits  = 10 * StepsPerSecond
	rimCloses = 240 * StepsPerSecond
)

// Step plays a sixtieth of a second, with the player's steer. Every snake moves before
// any is judged, so the order of the seats decides no crash.
func (g *Game) Step(player Steer) {
	g.bites, g.fallen = g.bites[:0], g.fallen[:0]
	if g.status != sim.Playing {
		return
	}
	g.move++
	if g.setup.Round == Last {
		g.radius = g.setup.radius() * clamp(rimWaits+rimCloses-g.move, 0, rimCloses) / rimCloses
	}
	for s := range g.living {
		if g.isPlayer(s) {
			s.steer = player
		} else {
			s.steer = s.mind.steer(g, s)
		}
	}
	for s := range g.living {
		g.advance(s)
	}
	for s := range g.living {
		g.judge(s)
	}
	for _, seat := range g.fallen {
		g.bury(&g.snakes[seat])
	}
	for s := range g.living {
		g.feed(s)
		g.waste(s)
	}
	g.fadePellets()
	g.growPellets(2+len(g.snakes)/16, g.Move)
	g.revive()
	g.rank()
	g.status = g.verdict()
}

func (g *Game) living(yield func(*Snake) bool) {
	for i := range g.snakes {
		if g.snakes[i].alive && !yield(&g.snakes[i]) {
			return
		}
	}
}

func (g *Game) isPlayer(s *Snake) bool { return int(s.seat) < g.setup.Players }

// advance turns a snake once, however many strides it makes.
func (g *Game) advance(s *Snake) {
	s.boosting = s.steer.Boost && s.mass > leastToBoost
	s.angle += Angle(clamp(s.angle.To(s.steer.Towards), -s.turn, s.turn))
	for range s.Speed() / stride {
		s.head = s.head.Along(s.angle, stride)
		s.strides = (s.strides + 1) % stridesApart
		if s.strides == 0 {
			g.bodies.lay(s, s.head)
		}
	}
	s.length += clamp(s.fullLength-s.length, -stride, stride*3/4)
	g.bodies.trim(s)
	if s.boosting {
		g.shed(s)
	}
}

// judge finds the deepest overlap of a nose with another's body, or else with the rim.
func (g *Game) judge(s *Snake) {
	nose, deepest, hit := s.nose(), 0, linkID(0)
	for cell := range g.bodies.near(nose, MaxRadius+s.radius/2) {
		for id := g.bodies.first[cell]; id != 0; id = g.bodies.link(id).next {
			if id.seat() == s.seat {
				continue
			}
			touch := g.snakes[id.seat()].radius + s.radius/3
			depth := touch*touch - nose.squareTo(g.bodies.link(id).at)
			if depth > deepest || depth == deepest && id < hit {
				deepest, hit = depth, id
			}
		}
	}
	switch {
	case hit != 0:
		s.death = Death{g.fateOf(s, hit), hit.seat(), g.move}
	case !nose.Within(max(0, g.radius-s.radius/2), Point{}):
		s.death = Death{HitRim, s.seat, g.move}
	default:
		return
	}
	g.fallen = append(g.fallen, s.seat)
}

func (g *Game) fateOf(s *Snake, hit linkID) Fate {
	const freshPoints = 12 // which take under a second to lay
	other := &g.snakes[hit.seat()]
	switch {
	case other.surrounds(s.head):
		return Encircled
	case (other.slot(0)-hit.slot())&(mostPoints-1) < freshPoints:
		return CutOff
	}
	return RanInto
}

func (g *Game) bury(s *Snake) {
	s.alive, s.boosting = false, false
	g.bodies.lift(s)
	g.scatter(s)
	if s.death.Fate == HitRim {
		g.deaths.AtRim++
		return
	}
	g.deaths.OnSnakes++
	killer := &g.snakes[s.death.By].feats
	killer.Kills++
	if s.death.Fate == Encircled {
		killer.Encircled++
	}
}

// waste takes a little from the largest snakes every second, so that none owns the field for ever.
func (g *Game) waste(s *Snake) {
	const free, share = 3000, 250
	if s.mass > free && (g.move+int(s.seat))%StepsPerSecond == 0 {
		s.setMass(s.mass - (s.mass-free)/share)
	}
}

// settlingSteps is how long a rank is mostly luck, and is not yet kept as a best.
const settlingSteps = 30 * StepsPerSecond

// rank sorts by insertion, since the order changes little in a step.
func (g *Game) rank() {
	weight := func(seat Seat) int {
		s := &g.snakes[seat]
		if !s.alive {
			return -int(seat)
		}
		return s.mass*(MaxBots+2) - int(seat)
	}
	for i, seat := range g.ranking {
		at, own := i, weight(seat)
		for ; at > 0 && weight(g.ranking[at-1]) < own; at-- {
			g.ranking[at] = g.ranking[at-1]
		}
		g.ranking[at] = seat
	}
	g.alive = 0
	for _, seat := range g.ranking {
		if s := &g.snakes[seat]; s.alive {
			g.alive++
			s.rank = g.alive
			if s.feats.BestRank == 0 || s.rank < s.feats.BestRank || g.move <= settlingSteps {
				s.feats.BestRank = s.rank
			}
		}
	}
}

func (g *Game) verdict() sim.Status {
	followed, round := g.Followed(), g.setup.Round
	ended := round == Timed && g.move >= timedSteps || round == Last && g.alive <= 1
	switch {
	case ended && g.isPlayer(followed) && followed.alive && followed.rank == 1:
		return sim.Won
	case ended || round != Timed && g.isPlayer(followed) && !followed.alive:
		return sim.Over
	}
	return sim.Playing
}
