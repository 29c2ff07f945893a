package battle

import (
	"math/rand/v2"
	"slices"

	"snake/sim"
)

// dice are those of one turn. PCG's numbers are the same in every release of Go.
type dice struct{ *rand.PCG }

func (g *Game) dice() dice {
	const spread = 0x9e3779b97f4a7c15
	return dice{rand.NewPCG(uint64(g.Seed)*spread, uint64(g.Turn+1)*spread)}
}

func (d dice) below(n int) int { return int(d.Uint64() % uint64(n)) }

// draw takes one cell out of a list that is not empty.
func (d dice) draw(cells *[]sim.Cell) sim.Cell {
	i := d.below(len(*cells))
	c := (*cells)[i]
	*cells = slices.Delete(*cells, i, i+1)
	return c
}

// New lays out the start of a game.
func New(rules Rules, snakes int, seed sim.Seed) (*Game, error) {
	err := rules.validate(snakes)
	if err != nil {
		return nil, err
	}
	g := &Game{Rules: rules, Seed: seed}
	d, fixed := g.dice(), rules.Size.W == rules.Size.H && rules.Size.W >= 7
	for _, seat := range g.seats(d, fixed, snakes) {
		g.Snakes = append(g.Snakes, Snake{Body: []sim.Cell{seat, seat, seat}, Health: FullHealth})
	}
	switch {
	case len(g.Snakes) < snakes:
		return nil, errNoRoom
	case rules.Ruleset == Constrictor:
	case fixed:
		g.firstFood(d)
	default:
		g.scatter(d, snakes)
	}
	return g, nil
}

// seats are on cells of one colour, so that any two heads can meet.
func (g *Game) seats(d dice, fixed bool, count int) (seats []sim.Cell) {
	groups := make([][]sim.Cell, 2)
	if fixed {
		middle, far := int16(g.Rules.Size.W-1)/2, int16(g.Rules.Size.W-2)
		first := d.below(2)
		groups[first] = []sim.Cell{{X: 1, Y: 1}, {X: 1, Y: far}, {X: far, Y: 1}, {X: far, Y: far}}
		groups[1-first] = []sim.Cell{{X: 1, Y: middle}, {X: middle, Y: 1}, {X: far, Y: middle}, {X: middle, Y: far}}
	} else {
		groups[0] = slices.DeleteFunc(g.freeCells(), func(c sim.Cell) bool { return (c.X+c.Y)%2 == 1 })
	}
	for _, group := range groups {
		for len(group) > 0 && len(seats) < count {
			seats = append(seats, d.draw(&group))
		}
	}
	return seats
}

func (g *Game) firstFood(d dice) {
	side := int16(g.Rules.Size.W)
	centre := sim.Cell{X: (side - 1) / 2, Y: (side - 1) / 2}
	outward := func(food, head, middle int16) bool { return (food-head)*(head-middle) > 0 }
	for _, s := range g.Snakes {
		var places []sim.Cell
		head := s.Body[0]
		for _, h := range Headings() {
			c := head.Step(h.Rotate(1))
			corner := c.X%(side-1) == 0 && c.Y%(side-1) == 0
			if !corner && !slices.Contains(g.Food, c) && (outward(c.X, head.X, centre.X) || outward(c.Y, head.Y, centre.Y)) {
				places = append(places, c)
			}
		}
		if len(places) > 0 && (len(g.Snakes) <= 4 || side >= 11) {
			g.Food = append(g.Food, d.draw(&places))
		}
	}
	g.Food = append(g.Food, centre)
}

// deal is what the ruleset and chance add after a turn.
func (g *Game) deal() {
	d, r := g.dice(), &g.Rules
	switch {
	case r.Ruleset == Constrictor:
		g.constrict()
	case len(g.Food) < r.MinFood:
		g.scatter(d, r.MinFood-len(g.Food))
	case d.below(100) < r.FoodChance:
		g.scatter(d, 1)
	}
	if r.Ruleset == Royale && r.ShrinkEvery > 0 && g.Turn%r.ShrinkEvery == 0 {
		g.shrink(Headings()[d.below(4)])
	}
}

func (g *Game) constrict() {
	g.Food = nil
	for i := range g.Snakes {
		s := &g.Snakes[i]
		last := len(s.Body) - 1
		if s.Out != Alive {
			continue
		}
		s.Health = FullHealth
		if last == 0 || s.Body[last] != s.Body[last-1] {
			s.Body = append(s.Body, s.Body[last])
		}
	}
}

// shrink gives the outermost safe row or column of one side to hazards.
func (g *Game) shrink(side sim.Heading) {
	var safe []sim.Cell
	for i := range g.Rules.Size.Area() {
		if c := g.Rules.Size.Cell(i); !slices.Contains(g.Hazards, c) {
			safe = append(safe, c)
		}
	}
	out := func(c sim.Cell) int16 { return c.X*side.Delta().X + c.Y*side.Delta().Y }
	var edge int16 = -MaxSide
	for _, c := range safe {
		edge = max(edge, out(c))
	}
	g.Hazards = append(g.Hazards, slices.DeleteFunc(safe, func(c sim.Cell) bool { return out(c) < edge })...)
}

func (g *Game) scatter(d dice, count int) {
	for free := g.freeCells(); count > 0 && len(free) > 0; count-- {
		g.Food = append(g.Food, d.draw(&free))
	}
}

// freeCells hold no snake and no food, and are not beside a head.
func (g *Game) freeCells() (free []sim.Cell) {
	var taken [MaxSide * MaxSide]bool
	size := g.Rules.Size
	take := func(cells ...sim.Cell) {
		for _, c := range cells {
			if size.Contains(c) {
				taken[size.Index(c)] = true
			}
		}
	}
	take(g.Food...)
	for _, s := range g.Snakes {
		if s.Out == Alive {
			head := s.Body[0]
			take(s.Body...)
			take(head.Step(sim.Up), head.Step(sim.Down), head.Step(sim.Left), head.Step(sim.Right))
		}
	}
	for i := range size.Area() {
		if !taken[i] {
			free = append(free, size.Cell(i))
		}
	}
	return free
}
