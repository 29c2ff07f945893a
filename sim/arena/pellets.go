package arena

import "iter"

const (
	// PelletLife is the steps after which a pellet has faded.
	PelletLife = 45 * StepsPerSecond

	pelletsInCell = 14
	// roomOfPellet is the area for each of those that the field grows by itself.
	roomOfPellet = 95 * Pace * 95 * Pace
	sweepSteps   = StepsPerSecond
)

// Pellet is food.
type Pellet struct {
	At   Point
	Mass int32
	Born int32 // at which move
	From int16 // the Seat that dropped it, or Wild
}

// Wild is where a pellet is from if it grew by itself.
const Wild = -1

// pellets are kept by cell. A full cell adds new mass to its lightest pellet.
type pellets struct {
	squares
	cells  [][pelletsInCell]Pellet
	counts []uint8
	masses []int32
	wild   int
}

func (p *pellets) in(cell int) []Pellet { return p.cells[cell][:p.counts[cell]] }

func (p *pellets) add(pellet Pellet) {
	cell := p.cellOf(pellet.At)
	if p.counts[cell] == pelletsInCell {
		lightest := 0
		for i, other := range p.in(cell) {
			if other.Mass < p.cells[cell][lightest].Mass {
				lightest = i
			}
		}
		pellet.Mass = min(MaxMass, pellet.Mass+p.take(cell, lightest).Mass)
	}
	p.cells[cell][p.counts[cell]] = pellet
	p.counts[cell]++
	p.masses[cell] += pellet.Mass
	if pellet.From == Wild {
		p.wild++
	}
}

// take puts the cell's last pellet in the place of the one that it removes.
func (p *pellets) take(cell, i int) Pellet {
	taken := p.cells[cell][i]
	p.counts[cell]--
	p.cells[cell][i] = p.cells[cell][p.counts[cell]]
	p.masses[cell] -= taken.Mass
	if taken.From == Wild {
		p.wild--
	}
	return taken
}

// Pellets lists those within a distance of a point.
func (g *Game) Pellets(around Point, distance int) iter.Seq[Pellet] {
	return func(yield func(Pellet) bool) {
		for cell := range g.pellets.near(around, distance) {
			for _, pellet := range g.pellets.in(cell) {
				if around.Within(distance, pellet.At) && !yield(pellet) {
					return
				}
			}
		}
	}
}

// growPellets tops the field up, by at most so many.
func (g *Game) growPellets(most int, born func() int) {
	wanted := g.radius * g.radius * 22 / 7 / roomOfPellet
	for range min(most, wanted-g.pellets.wild) {
		mass := 1 + g.random.below(3)*g.random.below(3)
		g.pellets.add(Pellet{g.random.inside(max(0, g.radius-40*Pace)), int32(mass), int32(born()), Wild})
	}
}

// fadePellets clears the old ones from a share of the cells, and those that the rim has passed.
func (g *Game) fadePellets() {
	for cell := g.move % sweepSteps; cell < len(g.pellets.cells); cell += sweepSteps {
		for i := int(g.pellets.counts[cell]) - 1; i >= 0; i-- {
			pellet := &g.pellets.cells[cell][i]
			if g.move-int(pellet.Born) > PelletLife || !pellet.At.Within(g.radius, Point{}) {
				g.pellets.take(cell, i)
			}
		}
	}
}

// feed draws the near pellets into a snake's mouth.
func (g *Game) feed(s *Snake) {
	mouth, reach, gained := s.head.Along(s.angle, s.radius), s.reach(), 0
	for cell := range g.pellets.near(mouth, reach) {
		for i := int(g.pellets.counts[cell]) - 1; i >= 0; i-- {
			if mouth.Within(reach, g.pellets.cells[cell][i].At) {
				pellet := g.pellets.take(cell, i)
				gained += int(pellet.Mass)
				s.feats.Eaten++
				if len(g.bites) < cap(g.bites) {
					g.bites = append(g.bites, Bite{s.seat, pellet})
				}
			}
		}
	}
	if gained > 0 {
		s.setMass(s.mass + gained)
		s.feats.PeakMass = max(s.feats.PeakMass, s.mass)
	}
}

// shed is the price of a boost. Most of it falls behind the tail.
func (g *Game) shed(s *Snake) {
	const every = 6 // steps
	if (g.move+int(s.seat))%every == 0 {
		cost := 1 + s.mass/1000
		s.setMass(s.mass - cost)
		g.pellets.add(Pellet{s.Point(s.points - 1), int32(cost - cost/4), int32(g.move), int16(s.seat)})
	}
}

// scatter drops three quarters of a dead snake's mass along its body.
func (g *Game) scatter(s *Snake) {
	left := s.mass * 3 / 4
	count := min(left, s.points)
	for i := range count {
		mass := left / (count - i)
		left -= mass
		at := s.Point(i*s.points/count).Along(g.random.angle(), g.random.below(s.radius))
		g.pellets.add(Pellet{at, int32(mass), int32(g.move), int16(s.seat)})
	}
}
