package arena

import (
	"encoding/binary"
	"errors"
	"math"
)

var errSnapshot = errors.New("the snapshot of the arena is damaged")

// codec writes or reads a snapshot, so that one list of the fields serves both ways.
type codec struct {
	data             []byte
	reading, damaged bool
}

type integer interface {
	~int | ~int16 | ~int32 | ~uint8 | ~uint16 | ~uint64
}

// number carries one field, which must lie between two limits.
func number[N integer](c *codec, field *N, least, most int) {
	if !c.reading {
		c.data = binary.AppendVarint(c.data, int64(*field))
		return
	}
	value, size := binary.Varint(c.data)
	if size <= 0 || int(value) < least || int(value) > most {
		c.damaged, c.data, *field = true, nil, N(least)
		return
	}
	c.data, *field = c.data[size:], N(value)
}

func (c *codec) count(field *int) { number(c, field, 0, math.MaxInt32) }

func (c *codec) flag(field *bool) {
	n := 0
	if *field {
		n = 1
	}
	number(c, &n, 0, 1)
	*field = n == 1
}

func (c *codec) point(p *Point) {
	const furthest = 1 << 20
	number(c, &p.X, -furthest, furthest)
	number(c, &p.Y, -furthest, furthest)
}

func (c *codec) angle(a *Angle)   { number(c, a, 0, FullTurn-1) }
func (c *codec) random(r *random) { number(c, r, math.MinInt, math.MaxInt) }

func (c *codec) steer(s *Steer) {
	c.angle(&s.Towards)
	c.flag(&s.Boost)
}

// AppendSnapshot writes all that Restore needs, apart from the Setup.
func (g *Game) AppendSnapshot(data []byte) []byte {
	c := codec{data: data}
	g.carry(&c)
	return c.data
}

// Restore makes the game of a snapshot. It goes on exactly as the original would.
func Restore(setup Setup, snapshot []byte) (*Game, error) {
	g, err := empty(setup)
	if err != nil {
		return nil, err
	}
	c := codec{data: snapshot, reading: true}
	g.carry(&c)
	if c.damaged || len(c.data) > 0 {
		return nil, errSnapshot
	}
	g.rank()
	g.status = g.verdict()
	return g, nil
}

func (g *Game) carry(c *codec) {
	c.count(&g.move)
	number(c, &g.radius, 0, g.setup.radius())
	c.random(&g.random)
	c.count(&g.deaths.AtRim)
	c.count(&g.deaths.OnSnakes)
	for i := range g.snakes {
		g.carrySnake(c, &g.snakes[i])
		g.snakes[i].mind.carry(c, len(g.snakes))
	}
	for cell := range g.pellets.cells {
		g.carryPellets(c, cell)
	}
}

func (g *Game) carrySnake(c *codec, s *Snake) {
	c.flag(&s.alive)
	c.flag(&s.boosting)
	c.point(&s.head)
	c.angle(&s.angle)
	c.steer(&s.steer)
	number(c, &s.mass, 1, MaxMass)
	number(c, &s.length, 0, (mostPoints-4)*Spacing)
	number(c, &s.strides, 0, stridesApart-1)
	number(c, &s.points, 2, mostPoints-2)
	for _, count := range [...]*int{&s.laid, &s.rank, &s.death.Move, &s.feats.Eaten, &s.feats.Kills, &s.feats.Encircled, &s.feats.PeakMass, &s.feats.BestRank} {
		c.count(count)
	}
	number(c, &s.death.Fate, 0, int(Encircled))
	number(c, &s.death.By, 0, len(g.snakes)-1)
	for i := range s.points {
		c.point(&s.trail[s.slot(i)].at)
		if c.reading && s.alive {
			g.bodies.add(idOf(s, s.slot(i)))
		}
	}
	if c.reading {
		s.setMass(s.mass)
	}
}

func (m *mind) carry(c *codec, seats int) {
	number(c, &m.temper, 0, int(tempers)-1)
	number(c, &m.skill, 0, 100)
	c.random(&m.random)
	c.count(&m.wait)
	c.steer(&m.decided)
	c.angle(&m.roaming)
	number(c, &m.chase, -coilSteps, coilSteps)
	number(c, &m.prey, 0, seats-1)
	number(c, &m.side, -1, 1)
	number(c, &m.spin, math.MinInt32, math.MaxInt32)
	c.count(&m.dizzy)
}

func (g *Game) carryPellets(c *codec, cell int) {
	count := g.pellets.counts[cell]
	number(c, &count, 0, pelletsInCell)
	for i := range count {
		p := g.pellets.cells[cell][i]
		c.point(&p.At)
		number(c, &p.Mass, 1, MaxMass)
		number(c, &p.Born, -PelletLife, math.MaxInt32)
		number(c, &p.From, Wild, len(g.snakes)-1)
		if c.reading {
			g.pellets.add(p)
		}
	}
}

// Hash stands for the game at this step. Any difference soon reaches a head or a mass.
func (g *Game) Hash() uint32 {
	h := g.random
	for s := range g.living {
		h = random(h.next()) ^ random(s.head.X)<<32 ^ random(uint32(s.head.Y)) ^ random(s.mass)<<20
	}
	return uint32(h.next())
}
