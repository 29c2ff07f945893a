package arena

import (
	"cmp"
	"math"
)

const (
	sectors    = 32
	sectorSize = FullTurn / sectors
)

// outlook is what a mind makes of one look round.
type outlook struct {
	clear [sectors]int // how far the snake could go each way, from straight ahead and clockwise
	far   int          // beyond which nothing matters
	prey  *Snake       // the nearest that is wanted, if any
}

// survey comes to the same outlook in whatever order the index lists the bodies.
func (o *outlook) survey(g *Game, s *Snake, m *mind) {
	o.far = 2*s.turningRadius() + (60+m.skill/2)*Pace
	for i := range o.clear {
		o.clear[i] = o.far
	}
	o.markRim(g, s)
	sight := o.far + 2*s.radius + 30*Pace
	if m.temper >= hunter && m.chase >= 0 {
		sight = max(sight, 320*Pace)
	}
	for cell := range g.bodies.near(s.head, sight) {
		for id := g.bodies.first[cell]; id != 0; id = g.bodies.link(id).next {
			at := g.bodies.link(id).at
			if id.seat() == s.seat || !s.head.Within(sight, at) {
				continue
			}
			other := &g.snakes[id.seat()]
			if id.slot() == other.slot(0) {
				o.noteHead(s, other, m)
			} else if id.slot()%2 == 0 { // Every other point is enough to see a body by.
				o.mark(s, at, other.radius-m.daring(other))
			}
		}
	}
}

// daring is how much nearer than usual a hunter goes to its prey.
func (m *mind) daring(other *Snake) int {
	if m.chase > 0 && other.seat == m.prey && m.temper == hunter {
		return 14 * Pace
	}
	return 0
}

// noteHead allows for where another snake is about to be, the further ahead the greater the skill.
func (o *outlook) noteHead(s, other *Snake, m *mind) {
	hunted := m.chase > 0 && other.seat == m.prey
	for steps := 0; steps <= 16+m.skill/5 && (steps == 0 || !hunted); steps += 8 {
		o.mark(s, other.head.Along(other.angle, steps*other.Speed()), other.radius)
	}
	if m.wants(s, other) && (o.prey == nil || nearer(s, other, o.prey)) {
		o.prey = other
	}
}

func nearer(s, a, b *Snake) bool {
	return cmp.Or(cmp.Compare(s.head.squareTo(a.head), s.head.squareTo(b.head)), cmp.Compare(a.seat, b.seat)) < 0
}

// mark shortens the ways that a disc blocks.
func (o *outlook) mark(s *Snake, at Point, radius int) {
	distance, berth := s.head.roughlyTo(at), radius+s.radius+16*Pace
	gap := max(0, distance-berth)
	if gap >= o.far {
		return
	}
	bearing, spread := int(s.head.Bearing(at)-s.angle)+FullTurn+sectorSize/2, min(QuarterTurn*7/8, berth*radian/max(distance, 1))
	for sector := (bearing - spread) / sectorSize; sector <= (bearing+spread)/sectorSize; sector++ {
		o.clear[sector%sectors] = min(o.clear[sector%sectors], gap)
	}
}

func (o *outlook) markRim(g *Game, s *Snake) {
	berth := s.radius + 30*Pace
	if s.head.Within(max(0, g.radius-o.far-berth), Point{}) {
		return
	}
	gap, outwards := max(0, g.radius-berth-root(s.head.squareTo(Point{}))), Point{}.Bearing(s.head)
	for sector := range o.clear {
		if closing := (s.angle + Angle(sector*sectorSize) - outwards).cos(); closing > 0 {
			o.clear[sector] = min(o.clear[sector], gap*one/closing)
		}
	}
}

// safest is the clear way that is nearest to a wish. A way counts for less if the turn into it is blocked.
func (o *outlook) safest(s *Snake, wish Steer) Steer {
	best, bestWorth, circle := wish, math.MinInt, s.turningRadius()
	for _, side := range [...]int{1, -1} {
		overlap := 0 // of the turn so far with what is in its way
		for turn := range sectors / 2 {
			// Having turned by some angle, a snake lies at half that bearing from where it began.
			passed := o.clear[(sectors+side*(turn+1)/2)%sectors]
			overlap += max(0, 2*circle*Angle((turn+1)*sectorSize/2).sin()/one-passed)
			way := s.angle + Angle(side*turn*sectorSize)
			room, off := o.clear[(sectors+side*turn)%sectors]-overlap/2, abs(way.To(wish.Towards))
			worth := 5*HalfTurn*room/o.far - off - abs(way.To(s.steer.Towards))/3
			if worth <= bestWorth {
				continue
			}
			best, bestWorth = Steer{way, wish.Boost && room == o.far && o.clear[0] > o.far/2 && off < QuarterTurn/2}, worth
			if off <= sectorSize {
				best.Towards = wish.Towards
			}
		}
	}
	return best
}

// Endangered reports whether a snake that keeps its course would reach the rim or another's body within so many steps.
func (g *Game) Endangered(seat Seat, steps int) bool {
	s := &g.snakes[seat]
	for ahead := 0; ahead <= steps && s.alive; ahead += 3 {
		at := s.nose().Along(s.angle, ahead*s.Speed())
		if !at.Within(g.radius-s.radius, Point{}) || g.touchesOther(s, at) {
			return true
		}
	}
	return false
}

func (g *Game) touchesOther(s *Snake, at Point) bool {
	for cell := range g.bodies.near(at, cellSize) {
		for id := g.bodies.first[cell]; id != 0; id = g.bodies.link(id).next {
			if id.seat() != s.seat && at.Within(s.radius+g.snakes[id.seat()].radius, g.bodies.link(id).at) {
				return true
			}
		}
	}
	return false
}
