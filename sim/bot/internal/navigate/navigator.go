package navigate

import (
	"math"
	"math/rand/v2"

	"snake/sim"
)

// FullForesight looks as far ahead as the snake is long, within the limits.
const FullForesight = 1000

// Skill is how well a Navigator plays.
type Skill struct {
	Foresight   int  // steps for which it makes sure of a way on
	Territorial bool // leaves food that it cannot win, and takes space from the others
	LateOneIn   int  // how rarely it misses a turn; 0 for never
}

// limits bound the work for one move. The snakes of a game share one allowance.
type limits struct {
	visits    int // in the search for a route
	route     int // steps of a route that are kept
	horizon   int // steps of a way on
	territory int // cells counted for each possible step
}

func limitsFor(rules *sim.Rules) limits {
	switch n := rules.Snakes(); {
	case n > 1:
		return limits{visits: 6000 / n, route: 64, horizon: 400 / n, territory: 800 / n}
	case rules.Diagonals || rules.Girth > 1: // a step costs twice as much to judge
		return limits{visits: 3000, route: 256, horizon: FullForesight / 2}
	}
	return limits{visits: 6500, route: 512, horizon: FullForesight}
}

// Navigator steers one snake.
type Navigator struct {
	seat   sim.Seat
	skill  Skill
	dice   rand.PCG
	limits limits

	terrain terrain
	search  search
	escape  escape

	head    sim.Segment
	others  []sim.Cell    // the other heads
	threats []sim.Segment // where they can be after the next step
	horizon int

	aim       sim.Cell
	roamUntil int // the move on which it gives up an aim that it cannot see
	eaten     int
	lastMeal  int // the move on which eaten last changed
	hunger    int // steps since then

	route []sim.Segment // to the aim
	way   []sim.Segment // chosen: the next step first, and on to the horizon
	meant int           // how many steps of the way are more than a last resort
}

// New returns a navigator for a seat.
func New(seat sim.Seat, skill Skill, seed sim.Seed) *Navigator {
	return &Navigator{seat: seat, skill: skill, dice: *rand.NewPCG(uint64(seed), uint64(seat)), eaten: -1}
}

// Heading decides the heading of the next move.
func (n *Navigator) Heading(game *sim.Game) sim.Heading {
	snake := game.Snake(n.seat)
	n.head = sim.Segment{Cell: snake.Head(), Heading: snake.Heading()}
	if game.Status() != sim.Playing || !snake.Alive() {
		n.meant = 0
		return n.head.Heading
	}
	if betweenSteps(game, n.head) {
		return n.head.Heading
	}
	if n.way == nil {
		n.prepare(game)
	}
	if !n.keepsCourse(game) {
		n.look(game)
		n.decide(game)
	}
	if len(n.way) == 0 || n.turnsLate() {
		n.meant = 0
		return n.head.Heading
	}
	return n.way[0].Heading
}

// WayOn returns for how many steps it can survive if it takes a heading now and
// no other head is in its way, and how many would be enough. Call it after Heading.
func (n *Navigator) WayOn(h sim.Heading) (steps, enough int) {
	if len(n.way) >= n.horizon && n.way[0].Heading == h { // a new search might not find that way again
		return n.horizon, n.horizon
	}
	if to, _, ok := n.terrain.step(n.head.Cell, h, 1); ok {
		steps = len(n.escape.find(n.head, []sim.Segment{to}, n.horizon, 0))
	}
	return steps, n.horizon
}

// Hunger counts the steps since the last meal.
func (n *Navigator) Hunger() int { return n.hunger }

// AppendPlan appends the cells that it means to visit.
func (n *Navigator) AppendPlan(plan []sim.Cell) []sim.Cell {
	for _, step := range n.way[:n.meant] {
		plan = append(plan, step.Cell)
	}
	return plan
}

func (n *Navigator) prepare(game *sim.Game) {
	l := limitsFor(game.Rules())
	l.horizon = min(l.horizon, n.skill.Foresight)
	n.limits = l
	n.terrain = newTerrain(game, l.route+l.horizon)
	n.search = search{make([]visit, 0, l.visits), newCellMap[struct{}](l.visits)}
	n.escape = newEscape(&n.terrain, l.route+l.horizon, l.horizon)
	n.route = make([]sim.Segment, 0, l.visits)
	n.way = make([]sim.Segment, 0, l.route+l.horizon)
	n.others = make([]sim.Cell, 0, sim.MaxSnakes)
	n.threats = make([]sim.Segment, 0, 3*sim.MaxSnakes)
}

// betweenSteps reports whether a thick head is off the grid of steps, which
// runs through its start.
func betweenSteps(game *sim.Game, head sim.Segment) bool {
	rules, size := game.Rules(), game.Board().Size()
	along := int(head.Cell.X) - size.W*rules.Start.X/1000
	if head.Heading == sim.Up || head.Heading == sim.Down {
		along = int(head.Cell.Y) - size.H*rules.Start.Y/1000
	}
	return along%rules.Girth != 0
}

// keepsCourse drops the step that has been made, and reports whether the rest
// of the way still holds because nothing else can have changed.
func (n *Navigator) keepsCourse(game *sim.Game) bool {
	if len(n.way) == 0 || n.way[0] != n.head {
		n.way, n.meant = n.way[:0], 0
		return false
	}
	n.way, n.meant = append(n.way[:0], n.way[1:]...), max(0, n.meant-1)
	restless := game.Traits().Restless || game.Traits().Hazardous || game.Rules().Girth > 1 || game.Seats() > 1
	return n.meant > 0 && !restless && len(game.Events()) == 0
}

func (n *Navigator) look(game *sim.Game) {
	const beyondTail = 24 // so that a short snake sees the end of a blind alley
	snake := game.Snake(n.seat)
	if snake.Eaten() != n.eaten {
		n.eaten, n.lastMeal = snake.Eaten(), game.Move()
	}
	n.hunger = (game.Move() - n.lastMeal) / n.terrain.stride
	n.terrain.survey(game, n.seat, n.limits.route+n.limits.horizon)
	n.escape.lasts = n.terrain.steps(snake.Len() + snake.Growth() + 1)
	n.horizon = min(n.limits.horizon, n.escape.lasts+beyondTail)
	if game.Traits().Anchored { // so it will never get back to its tail
		n.escape.lasts, n.horizon = math.MaxInt16, min(n.horizon, 2*beyondTail)
	}
	n.others = n.others[:0]
	for seat := range game.Seats() {
		if other := game.Snake(seat); seat != n.seat && other.Alive() {
			n.others = append(n.others, other.Head())
		}
	}
}

// turnsLate is the mistake that people make: it goes straight on for a move
// too long. Fright mostly saves it when that would be fatal.
func (n *Navigator) turnsLate() bool {
	const fatalOneIn = 3
	if n.skill.LateOneIn == 0 || n.way[0].Heading == n.head.Heading || n.roll(n.skill.LateOneIn) > 0 {
		return false
	}
	_, _, safe := n.terrain.step(n.head.Cell, n.head.Heading, 1)
	return safe || n.roll(fatalOneIn) == 0
}

// roll returns a number from 0 to sides-1.
func (n *Navigator) roll(sides int) int { return int(n.dice.Uint64() % uint64(sides)) }
