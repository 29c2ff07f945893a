package arena

import "slices"

const (
	// rebirthSteps is how long the dead stay away.
	rebirthSteps = 2 * StepsPerSecond
	// A new snake is given elbowRoom from all others, and the player more.
	elbowRoom   = 110 * Pace
	playersRoom = 480 * Pace
	// pathAhead is how far beyond the player's view no snake is born: a second of boost.
	pathAhead = 2 * stride * StepsPerSecond
)

// populate places the player and then the rivals, with less room each time that one does not fit.
func (g *Game) populate() {
	for i := range g.snakes {
		s := &g.snakes[i]
		g.conceive(s)
		for tries := 0; !s.alive; tries++ {
			g.place(s, max(0, elbowRoom-tries*Pace), max(0, playersRoom-tries*Pace/4))
			if tries%100 == 99 && !g.isPlayer(s) {
				s.setMass(s.mass / 2)
			}
		}
	}
}

// revive gives each dead snake one try in a step to find a place.
func (g *Game) revive() {
	player := &g.snakes[0]
	for _, seat := range g.ranking[g.alive:] {
		s := &g.snakes[seat]
		waited := g.move - s.death.Move - rebirthSteps
		switch {
		case g.setup.Round == Last || waited < 0:
			continue
		case waited%StepsPerSecond == 0: // What has found no place in a second may be too large.
			g.conceive(s)
		}
		if g.isPlayer(s) {
			g.place(s, max(0, playersRoom-waited*4*Pace), 0)
		} else {
			g.place(s, elbowRoom, player.View()+pathAhead)
		}
	}
}

// conceive gives a seat the mass and the mind of its next life.
func (g *Game) conceive(s *Snake) {
	if g.isPlayer(s) {
		s.setMass(g.setup.Mass)
		return
	}
	mix, _ := mixOf(g.setup.Difficulty)
	s.mind, s.feats = mix.draw(&g.random), Feats{}
	mass := g.random.between(10, 40)
	if g.setup.Round == Endless && s.mind.temper == giant {
		mass = g.random.between(700, 1700)
	} else if g.setup.Round == Endless && g.move == 0 { // The game seems to have been going on for a while.
		mass += g.random.below(20) * g.random.below(20)
	}
	s.setMass(mass)
}

// place tries once to lay a whole body, as an arc, clear of the others and of the player's head.
func (g *Game) place(s *Snake, room, fromPlayer int) {
	var arc [mostPoints]Point
	points, fromRim := s.fullLength/Spacing+2, min(300*Pace, g.radius/3)
	if g.isPlayer(s) {
		fromRim = g.radius / 2
	}
	at, angle := g.random.inside(g.radius-fromRim), g.random.angle()
	bend := Spacing * radian / g.random.between(2*s.turningRadius(), 300*Pace) * (1 - 2*g.random.below(2))
	if g.isPlayer(s) && !at.Within(g.radius/8, Point{}) {
		angle = at.Bearing(Point{})
	}
	watched := g.setup.Players > 0 && !g.isPlayer(s)
	for i, back := 0, angle+HalfTurn; i < points; i, back = i+1, back+Angle(bend) {
		crowded := i%4 == 0 && g.bodies.anyWithin(room, at)
		if crowded || !at.Within(g.radius, Point{}) || watched && at.Within(fromPlayer, g.snakes[0].head) {
			return
		}
		arc[i], at = at, at.Along(back, Spacing)
	}
	s.alive, s.head, s.angle, s.steer = true, arc[0], angle, Steer{Towards: angle}
	s.length, s.strides, s.laid, s.points = s.fullLength, 0, 0, 0
	s.mind.decided, s.mind.roaming = s.steer, angle
	s.feats.PeakMass = max(s.feats.PeakMass, s.mass)
	for _, p := range slices.Backward(arc[:points]) {
		g.bodies.lay(s, p)
	}
}
