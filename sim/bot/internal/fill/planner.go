package fill

import (
	"math"
	"math/rand/v2"
	"slices"

	"snake/sim"
)

// Searching is paid for in cells visited. The planner earns some on each move,
// which bounds the time for a game, and can save only so much, which bounds the
// time for a move.
const (
	creditPerMove = 800
	mostCredit    = 60_000
)

const (
	firstTries = 4 // at the start of a meal
	detour     = 8 // how much longer than the plan a better one may be
)

// planner guides a snake by the cheapest safe plan that it can find. It starts
// each meal with a tour, which cuts nothing off, and improves on it as it goes.
type planner struct {
	trail
	size      sim.Size
	food      []bool
	manyFoods bool

	plan     []spot // to the next meal, if one is in reach
	bestCost int64

	marks  []mark
	queue  []spot
	plans  []spot // the space that plan is a part of
	dice   rand.PCG
	credit int
}

func newPlanner(l lanes, game *sim.Game) *planner {
	area := l.size.Area()
	p := &planner{
		trail: newTrail(l, game.Snake(0)), size: l.size, manyFoods: game.Rules().Food > 1,
		food: make([]bool, area+1), marks: make([]mark, area+1),
		queue: make([]spot, 0, area+1), plans: make([]spot, 0, area+2*detour),
		credit: mostCredit / 2,
	}
	p.tried = make([]triedMove, 0, cap(p.plans))
	return p
}

func (p *planner) next(game *sim.Game) (sim.Cell, bool) {
	p.credit = min(mostCredit, p.credit+creditPerMove)
	switch {
	case len(p.plan) == 0:
		p.startMeal(game)
	case p.credit > mostCredit/2: // the rest is for the start of the next meal
		p.tryOtherExit()
	}
	if len(p.plan) == 0 {
		return sim.Cell{}, false
	}
	p.try(p.plan[0])
	p.keep()
	p.plan = p.plan[1:]
	return p.size.Cell(int(p.head)), true
}

func (p *planner) appendPlan(plan []sim.Cell) []sim.Cell {
	for _, s := range p.plan {
		plan = append(plan, p.size.Cell(int(s)))
	}
	return plan
}

func (p *planner) startMeal(game *sim.Game) {
	clear(p.food)
	for _, item := range game.Items() {
		p.food[p.size.Index(item.Cell)] = true
	}
	p.length, p.cost, p.bestCost = tick(game.Snake(0).Len()), 0, math.MaxInt64
	p.plan = p.tour(p.plans[:0])
	if meal := slices.IndexFunc(p.plan, func(s spot) bool { return p.food[s] }); meal >= 0 {
		p.plan = p.plan[:meal+1]
		for _, s := range p.plan {
			p.try(s)
		}
		if p.mealIsSafe() { // if cells are still cut off, any safe plan is better
			p.bestCost = p.planCost()
		}
		p.takeBack()
	}
	// From cautious to bold: each try overlooks more of the body's older part.
	for i := range firstTries {
		p.consider(p.tail() + (tick(len(p.plan))+p.grace())*tick(i)/(firstTries-1))
	}
}

// tryOtherExit looks for a better plan by the exit that the present one passes up.
func (p *planner) tryOtherExit() {
	e := p.exitTo(p.plan[0]).other()
	forgiven := p.tail() + tick(len(p.plan)+p.roll(int(p.grace())+1))
	if p.allows(p.head, e, p.tail(), forgiven) {
		p.try(p.crossings[p.head].next[e])
		p.consider(forgiven)
	}
}

// consider carries the tried moves on to food, makes them the plan if they are
// better, and takes them back.
func (p *planner) consider(forgiven tick) {
	defer p.takeBack()
	if !p.reachFood(forgiven, min(len(p.plan)+detour, p.size.Area())) {
		return
	}
	if cost := p.planCost(); cost < p.bestCost && p.mealIsSafe() {
		p.plan, p.bestCost = p.plans[:0], cost
		for _, m := range p.tried {
			p.plan = append(p.plan, m.to)
		}
	}
}

// roll returns a number from 0 to sides-1.
func (p *planner) roll(sides int) int { return int(p.dice.Uint64() % uint64(sides)) }

// The weights of a plan's cost. No move may cost less than nothing, or a plan
// could be improved for ever and never carried out.
const (
	moveWeight    = 4*contactWeight + 1
	contactWeight = 8  // off, at most, for each side of the head that touches body or edge
	spreadWeight  = 16 // for each move that the next food will lie away, on average
)

// moveCost is less for a move that hugs the edge or the body, and above all its
// newer parts: cells laid side by side come free together, as one roomy patch.
// Costs are multiplied by the length, which saves a division.
func (t *trail) moveCost(to spot, tail tick) int64 {
	var contact tick
	for _, side := range &t.crossings[to].neighbours {
		contact += min(max(t.entered[side]-tail, 0), t.length)
	}
	return int64(moveWeight*t.length - contactWeight*contact)
}

// planCost rates the moves that end with a meal on the head's cell.
func (p *planner) planCost() int64 {
	return p.cost + spreadWeight*int64(p.length)*p.totalDistance()/int64(max(1, p.freeAfterMeal()))
}

func (p *planner) freeAfterMeal() int { return int(p.off()) - int(p.length) - 1 }

// totalDistance adds up the moves to each cell where the next food may appear.
func (p *planner) totalDistance() (total int64) {
	const beyondReach = 20 // a guess at the wait for a cell that it cannot get to yet
	tail, left := p.tail()-1, p.freeAfterMeal()
	queue, moves := p.startSearch(), tick(0)
	for i := 0; i < len(queue) && left > 0; i++ {
		moves = p.marks[queue[i]].moves
		for _, to := range p.crossings[queue[i]].next {
			if p.marks[to].moves != 0 || p.entered[to] >= tail+moves-1 {
				continue
			}
			p.marks[to].moves = moves + 1
			queue = append(queue, to)
			if p.entered[to] < tail {
				total += int64(moves)
				left--
			}
		}
	}
	p.credit -= len(queue)
	return total + int64(left)*int64(moves+beyondReach)
}
