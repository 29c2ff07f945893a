package arena

import "snake/sim"

// temper is what a rival wants.
type temper uint8

const (
	grazer    temper = iota // It eats what is near.
	scavenger               // It rushes to a corpse.
	hunter                  // It boosts to cut a head off.
	giant                   // It goes round a smaller snake.
	tempers
)

// mix is the rivals of a difficulty.
type mix struct {
	percent               [tempers]int
	leastSkill, mostSkill int // of 100
	room                  int // is the radius, in paces, of the ground that each snake has
}

func mixOf(d sim.Difficulty) (m mix, known bool) {
	switch d {
	case sim.Easy:
		return mix{[tempers]int{72, 15, 3, 10}, 25, 65, 400}, true
	case sim.Medium:
		return mix{[tempers]int{46, 27, 20, 7}, 35, 75, 335}, true
	case sim.Hard:
		return mix{[tempers]int{28, 28, 36, 8}, 50, 90, 290}, true
	case sim.Expert:
		return mix{[tempers]int{6, 17, 67, 10}, 70, 98, 235}, true
	}
	return m, false
}

func (m mix) draw(r *random) mind {
	drawn := mind{skill: r.between(m.leastSkill, m.mostSkill), random: random(r.next()), wait: r.below(8)}
	for share := r.below(100); share >= m.percent[drawn.temper]; drawn.temper++ {
		share -= m.percent[drawn.temper]
	}
	return drawn
}

// mind steers one rival. It looks round several times a second, never beyond its own
// view, and acts on what it saw a little later. Less skill is slower and more careless.
type mind struct {
	temper  temper
	skill   int
	random  random
	wait    int   // steps until the next look
	decided Steer // at the last look
	roaming Angle // where it goes with nothing better to do

	chase int  // steps that are left of a chase; below 0, of the rest after one
	prey  Seat // during a chase
	side  int  // 1 to go round the prey clockwise, and else -1
	spin  int  // how far it has lately turned one way
	dizzy int  // steps for which it only roams
}

func (m *mind) stepsBetweenLooks() int { return 11 - m.skill/20 }

func (m *mind) steer(g *Game, s *Snake) Steer {
	m.wait--
	if m.wait <= 0 {
		m.wait = m.stepsBetweenLooks()
		m.decide(g, s)
	}
	if reaction := m.stepsBetweenLooks() / 2; m.wait > m.stepsBetweenLooks()-reaction {
		return s.steer
	}
	return m.decided
}

func (m *mind) decide(g *Game, s *Snake) {
	m.keepTime(s)
	daydreams := m.random.below(1500) < 100-m.skill
	if daydreams && s.head.Within(g.radius-400*Pace, Point{}) {
		return
	}
	var o outlook
	o.survey(g, s, m)
	m.decided = o.safest(s, m.wish(g, s, o.prey))
}

// keepTime runs the chase down, and notices when the snake is going in circles.
func (m *mind) keepTime(s *Snake) {
	passed := m.stepsBetweenLooks()
	m.dizzy = max(0, m.dizzy-passed)
	if m.chase > 0 && m.chase <= passed {
		m.giveUp()
	} else {
		m.chase -= clamp(m.chase, -passed, passed)
	}
	m.spin = m.spin*63/64 + clamp(s.angle.To(s.steer.Towards), -s.turn*passed, s.turn*passed)
	if abs(m.spin) > 2*FullTurn && m.chase <= 0 {
		m.spin, m.dizzy, m.roaming = 0, 3*StepsPerSecond, m.random.angle()
	}
}

// giveUp rests for longer, the less the skill.
func (m *mind) giveUp() { m.chase = -m.random.between(1, 12-m.skill/10) * StepsPerSecond }

// wish is where the snake would go if nothing were in the way.
func (m *mind) wish(g *Game, s *Snake, prey *Snake) Steer {
	if prey == nil && m.chase > 0 {
		m.giveUp()
	}
	if prey != nil && m.chase == 0 {
		m.beginChase(s, prey)
	}
	feast, rich := m.richestCell(g, s)
	switch {
	case !s.head.Within(g.radius-250*Pace, Point{}) && abs(s.angle.To(s.head.Bearing(Point{}))) > QuarterTurn:
		m.roaming = s.head.Bearing(Point{})
	case g.isNewcomerNear(s):
		m.roaming = g.snakes[0].head.Bearing(s.head)
	case m.dizzy > 0:
	case m.chase > 0 && m.temper == giant:
		return m.encircle(s, prey)
	case m.chase > 0 && !rich:
		return m.cutOff(s, prey)
	case rich && !s.head.Within(cellSize, feast):
		return Steer{s.head.Bearing(feast), m.temper != grazer && m.temper != giant && s.mass > 2*leastToBoost}
	default:
		m.roaming += Angle(m.random.between(-QuarterTurn/8, QuarterTurn/8))
		if pellet, found := bestPellet(g, s); found {
			m.roaming = s.head.Bearing(pellet)
		}
	}
	return Steer{Towards: m.roaming}
}

// isNewcomerNear reports whether a rival sees a player who has only just been born, and is to be left some room.
func (g *Game) isNewcomerNear(s *Snake) bool {
	const graceSteps, room = 7 * StepsPerSecond, 600 * Pace
	player := &g.snakes[0]
	return g.isPlayer(player) && s != player && g.move-player.death.Move < graceSteps && s.head.Within(room, player.head)
}

// wants reports whether another snake is worth a chase.
func (m *mind) wants(s, other *Snake) bool {
	const leastToHunt, leastToCoil = 40, 900 * Pace
	switch {
	case m.chase > 0:
		return other.seat == m.prey
	case m.temper == hunter:
		return m.chase == 0 && min(s.mass, other.mass) >= leastToHunt
	}
	return m.chase == 0 && m.temper == giant && s.length >= leastToCoil && other.length*2 < s.length
}

func (m *mind) beginChase(s, prey *Snake) {
	m.prey, m.chase, m.side = prey.seat, 5*StepsPerSecond, 1
	if m.temper == giant {
		m.chase = coilSteps
	}
	if s.angle.To(s.head.Bearing(prey.head)) < 0 {
		m.side = -1
	}
}

// cutOff races alongside the prey, and once in front turns across its path.
func (m *mind) cutOff(s, prey *Snake) Steer {
	ahead, aside := prey.local(s.head)
	gap, side := s.radius+prey.radius, 1
	if aside < 0 {
		side = -1
	}
	target := prey.head.Along(prey.angle, max(0, ahead)/2+gap+120*Pace+abs(aside)/2).Along(prey.angle+QuarterTurn, side*(gap+12*Pace))
	if ahead > gap/4+abs(aside)*2/3 {
		target = prey.head.Along(prey.angle, ahead+30*Pace).Along(prey.angle+QuarterTurn, -side*80*Pace)
	}
	towards := s.head.Bearing(target)
	return Steer{towards, abs(s.angle.To(towards)) < QuarterTurn*2/3}
}

const coilSteps = 14 * StepsPerSecond

// encircle boosts round the prey until the ring is closed, and then tightens it.
func (m *mind) encircle(s, prey *Snake) Steer {
	closed := s.surrounds(prey.head)
	ring := max(s.turningRadius(), min(s.length/8, 120*Pace)*(coilSteps+m.chase)/(2*coilSteps))
	if closed {
		ring = s.turningRadius()
	}
	centre := prey.head.Along(prey.angle, -40*Pace) // which makes the prey turn back, into the ring
	inwards := clamp((s.head.roughlyTo(centre)-ring)*QuarterTurn*3/(4*ring), -QuarterTurn/3, QuarterTurn*2/3)
	return Steer{s.head.Bearing(centre) - Angle(m.side*(QuarterTurn-inwards)), !closed}
}

// richestCell finds a corpse. A scavenger notices a smaller one, and from further away.
func (m *mind) richestCell(g *Game, s *Snake) (middle Point, found bool) {
	distance, most := 160*Pace, int32(60)
	if m.temper == scavenger {
		distance, most = 300*Pace, 24
	}
	for cell := range g.pellets.near(s.head, distance) {
		if mass := g.pellets.masses[cell]; mass > most && s.head.Within(s.View(), g.pellets.middleOf(cell)) {
			most, middle, found = mass, g.pellets.middleOf(cell), true
		}
	}
	return middle, found
}

// bestPellet prefers the heavy, the near and those ahead. It passes over any that the snake could only circle.
func bestPellet(g *Game, s *Snake) (at Point, found bool) {
	best, circle := 0, s.turningRadius()
	unreachable := max(0, circle-s.reach()/2)
	for cell := range g.pellets.near(s.head.Along(s.angle, 60*Pace), cellSize) {
		for _, pellet := range g.pellets.in(cell) {
			ahead, aside := s.local(pellet.At)
			fromCircle := abs(aside) - circle
			worth := int(pellet.Mass) * one * Pace / (2*s.head.roughlyTo(pellet.At) - ahead + 40*Pace)
			if worth > best && ahead*ahead+fromCircle*fromCircle >= unreachable*unreachable {
				best, at, found = worth, pellet.At, true
			}
		}
	}
	return at, found
}

// local is where a point lies from the head: how far ahead, and how far to the right.
func (s *Snake) local(p Point) (ahead, aside int) {
	x, y := s.head.to(p)
	cos, sin := s.angle.cos(), s.angle.sin()
	return (x*cos + y*sin) / one, (y*cos - x*sin) / one
}
