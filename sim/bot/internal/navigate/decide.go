package navigate

import (
	"math"
	"time"

	"snake/sim"
)

// What a step is worth, in cells of territory.
const (
	routeWorth    = 500
	poisonCost    = 50
	crampedCost   = 800 // when it owns less territory than it is long
	contestedCost = 1500
	trappedCost   = 3000 // and as much again for having no room at all
)

// decide chooses n.way.
func (n *Navigator) decide(game *sim.Game) {
	hunger := (game.Move() - n.lastMeal) / n.terrain.stride
	grid := game.Rules().Grid
	alone := game.Seats() == 1
	if alone && hunger > 8*grid.Area() { // it would circle for ever
		n.way, n.meant = n.way[:0], 0
		return
	}
	n.route = n.route[:0]
	feeds := n.chooseQuarry(game) && n.findRoute(hunger > 2*(grid.W+grid.H))
	if len(n.route) > n.limits.route {
		n.route, feeds = n.route[:n.limits.route], false
	}
	n.findThreats()

	onward := n.route
	if len(n.route) > 0 && (!feeds || !n.mustRisk(game, hunger)) {
		if onward = n.escape.find(n.head, n.route, len(n.route)+n.horizon, max(1, game.Rules().FoodGrowth)); len(onward) < len(n.route)+n.horizon {
			n.route = n.route[:0]
		}
	}
	if len(n.route) > 0 {
		n.way, n.meant = append(n.way[:0], onward...), len(n.route)
		if !n.nearOthers() && !n.contested(n.way[0]) {
			return
		}
	}
	n.weighSteps(game.Snake(n.seat))
	if alone && len(n.way) == n.horizon {
		const stallSteps = 3 // before it looks for a route again
		n.meant = min(stallSteps, len(n.way))
	}
}

// mustRisk reports whether to take a meal without making sure of a way on.
func (n *Navigator) mustRisk(game *sim.Game, hunger int) bool {
	rules := game.Rules()
	if rules.Twists.Has(sim.TwinTwist) { // the way on starts at the tail, which has just cleared one
		return true
	}
	if game.Seats() > 1 {
		return false
	}
	const spareSteps = 4
	needs := time.Duration((len(n.route)+spareSteps)*n.terrain.stride) * game.MoveTime()
	lastChance := rules.Clock.Start > 0 && game.TimeLeft() < needs
	return lastChance || n.eaten+1 == rules.Goal || hunger > 4*rules.Grid.Area()
}

// weighSteps takes the best of the three steps. The way that it already has
// counts too, because a new search might not find that one again.
func (n *Navigator) weighSteps(snake *sim.Snake) {
	best, known := math.MinInt, sim.Segment{Cell: sim.Cell{X: -1}}
	onRoute, knownRoom := len(n.route) > 0, n.horizon
	if !onRoute && len(n.way) > 0 {
		n.way = append(n.way[:0], n.escape.find(n.head, n.way[:min(len(n.way), n.horizon)], n.horizon, 0)...)
		n.meant, knownRoom = min(1, len(n.way)), len(n.way)
	}
	if len(n.way) > 0 {
		known = n.way[0]
		_, meal, _ := n.terrain.step(n.head.Cell, known.Heading, 1)
		if best = n.worth(snake, known, meal, knownRoom); onRoute {
			best += routeWorth
		}
	}
	for _, h := range n.terrain.turns(n.head.Heading) {
		to, meal, ok := n.terrain.step(n.head.Cell, h, 1)
		if !ok || to == known && knownRoom == n.horizon {
			continue
		}
		way := n.escape.find(n.head, []sim.Segment{to}, n.horizon, 0)
		if worth := n.worth(snake, to, meal, len(way)); worth > best {
			best, n.way, n.meant = worth, append(n.way[:0], way...), 1
		}
	}
}

// worth rates a step after which it can survive for so many steps.
func (n *Navigator) worth(snake *sim.Snake, to sim.Segment, meal treat, room int) int {
	worth := n.roll(3) // a whim, so that it does not go round one loop for ever
	if room < n.horizon {
		worth -= 2*trappedCost - trappedCost*room/n.horizon
	}
	if meal.poisons() {
		worth -= poisonCost
	}
	if n.skill.Wary && n.contested(to) {
		worth -= contestedCost
	}
	if n.skill.Territorial && len(n.others) > 0 {
		own, theirs := n.territory(to)
		if worth += own - theirs; own < min(snake.Len(), n.limits.territory/(4*len(n.others))) {
			worth -= crampedCost
		}
	}
	return worth
}
