package arena

import (
	"math"
	"strings"
	"sync"
	"time"

	"snake/sim"
)

// Game is an arena at one of its steps.
type Game struct {
	setup  Setup
	move   int
	status sim.Status
	radius int
	random random
	deaths Deaths

	snakes  []Snake
	bodies  bodies
	pellets pellets
	ranking []Seat // the living by mass, and then the dead
	alive   int

	bites  []Bite
	fallen []Seat
}

// Deaths counts those of the whole game.
type Deaths struct{ AtRim, OnSnakes int }

// Bite is a pellet that a snake has drawn in.
type Bite struct {
	By     Seat
	Pellet Pellet
}

// New sets a game up, with every snake on the field.
func New(setup Setup) (*Game, error) {
	g, err := empty(setup)
	if err != nil {
		return nil, err
	}
	g.populate()
	g.growPellets(math.MaxInt, func() int { return -g.random.below(PelletLife) })
	g.rank()
	return g, nil
}

// empty makes all the room that a game will need, so that no step allocates.
func empty(setup Setup) (*Game, error) {
	err := setup.Validate()
	if err != nil {
		return nil, err
	}
	seats, squares := setup.Snakes(), squaresFor(setup.radius())
	cells := squares.side * squares.side
	g := &Game{
		setup: setup, status: sim.Playing, radius: setup.radius(), random: random(setup.Seed),
		snakes: make([]Snake, seats), bites: make([]Bite, 0, 64+2*seats), fallen: make([]Seat, 0, seats),
		bodies:  bodies{squares, make([]linkID, cells), make([]link, seats*mostPoints)},
		pellets: pellets{squares: squares, cells: make([][pelletsInCell]Pellet, cells), counts: make([]uint8, cells), masses: make([]int32, cells)},
	}
	for seat := range Seat(seats) {
		g.snakes[seat] = Snake{seat: seat, trail: g.bodies.links[seat*mostPoints:][:mostPoints]}
		g.ranking = append(g.ranking, seat)
	}
	return g, nil
}

func (g *Game) Setup() Setup           { return g.setup }
func (g *Game) Move() int              { return g.move }
func (g *Game) Status() sim.Status     { return g.status }
func (g *Game) Radius() int            { return g.radius }
func (g *Game) Deaths() Deaths         { return g.deaths }
func (g *Game) Snake(seat Seat) *Snake { return &g.snakes[seat] }

// Elapsed is the time that has been played.
func (g *Game) Elapsed() time.Duration { return time.Duration(g.move) * time.Second / StepsPerSecond }

// TimeLeft is that of a timed round.
func (g *Game) TimeLeft() time.Duration {
	return time.Duration(timedSteps-g.move) * time.Second / StepsPerSecond
}

// Ranking is the living snakes, heaviest first. Like Bites and Fallen, it lasts until the next step.
func (g *Game) Ranking() []Seat { return g.ranking[:g.alive] }

// Bites are those of the last step.
func (g *Game) Bites() []Bite { return g.bites }

// Fallen are the snakes that died in the last step.
func (g *Game) Fallen() []Seat { return g.fallen }

// Followed is the player's snake, or with no player the leader.
func (g *Game) Followed() *Snake {
	if g.setup.Players > 0 {
		return &g.snakes[0]
	}
	return &g.snakes[g.ranking[0]]
}

// Score is the player's: the peak mass in an endless round, the present mass in a timed
// one, and else the number of rivals outlived.
func (g *Game) Score() int {
	s := g.Followed()
	switch {
	case g.setup.Round == Endless:
		return s.feats.PeakMass
	case g.setup.Round == Timed && s.alive:
		return s.mass
	case g.setup.Round == Timed:
		return 0
	case s.alive:
		return len(g.snakes) - g.alive
	}
	return len(g.snakes) - g.alive - 1
}

// InView lists the living snakes, but for the viewer, of which any part can be seen, by seat.
func (g *Game) InView(viewer *Snake) (seen []*Snake) {
	for i := range g.snakes {
		s := &g.snakes[i]
		for at := 0; at < s.points && s.alive && s != viewer; at++ {
			if viewer.head.Within(viewer.View()+s.radius, s.Point(at)) {
				seen = append(seen, s)
				break
			}
		}
	}
	return seen
}

// Name is a rival's. No two in a game have the same.
func (g *Game) Name(seat Seat) string {
	const shuffle = 389 // which shares no factor with the number of names
	all := names()
	return all[(int(seat)*shuffle+int(g.setup.Seed%1021))%len(all)]
}

var names = sync.OnceValue(func() (all []string) {
	const (
		starts = "Zig Bob Fen Mox Pip Tam Gus Nim Wob Kip Lum Dax Sul Vex Jun Rol Bix Yam Quil Hop Zel Mun Tik Fiz Gor Bam Lol Nub Sid Wen Ruf Dib"
		ends   = "by ster lo kin bit na zo let ble go ly sy do mo ra pop ka ver win tle dle nik ric sa"
	)
	for start := range strings.FieldsSeq(starts) {
		for end := range strings.FieldsSeq(ends) {
			all = append(all, start+end)
		}
	}
	return all
})
