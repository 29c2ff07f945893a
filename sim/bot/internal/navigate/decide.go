package navigate

import (
	"math"
	"slices"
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

// A hungry bot takes more risks, so that a lone game does not go round in circles for ever. These limits are in steps for
// each cell of the board.
const (
	recklessHunger = 4 // it goes for food that leaves no way on
	hopelessHunger = 8 // it stops steering, if that can end the game
)

// decide chooses n.way.
func (n *Navigator) decide(game *sim.Game) {
	rules, alone := game.Rules(), game.Rules().Snakes() == 1
	if alone && !game.Traits().Forgiving && n.hunger > hopelessHunger*rules.Grid.Area() {
		n.take(nil, 0)
		return
	}
	feeds := n.findRoute(game)
	n.findThreats(game)
	onRoute := n.takeRouteIfSafe(game, feeds)
	if onRoute && !n.nearOthers() && !n.contested(n.way[0]) {
		return
	}
	n.weighSteps(game.Snake(n.seat), onRoute)
	switch {
	case !alone:
	case feeds && rules.Clock.Start > 0 && !n.canWait(game):
		n.take(n.route, len(n.route))
	case len(n.way) == n.horizon:
		const stallSteps = 3 // before it looks for a route again
		n.meant = min(stallSteps, len(n.way))
	}
}

func (n *Navigator) take(way []sim.Segment, meant int) {
	n.way, n.meant = append(n.way[:0], way...), min(meant, len(way))
}

// findRoute sets n.route, and reports whether that ends with a meal.
func (n *Navigator) findRoute(game *sim.Game) bool {
	if !n.chooseTarget(game) {
		n.route = n.route[:0]
		return false
	}
	grid := game.Rules().Grid
	end, feeds := n.seek(n.head, 0, n.hunger > 2*(grid.W+grid.H))
	n.route = n.search.wayTo(n.route, end)
	if len(n.route) > n.limits.route {
		n.route, feeds = n.route[:n.limits.route], false
	}
	return feeds
}

func (n *Navigator) takeRouteIfSafe(game *sim.Game, feeds bool) bool {
	way := n.route
	if len(way) == 0 {
		return false
	}
	if !feeds || n.needsWayOn(game) {
		goal := len(n.route) + n.horizon
		way = n.escape.find(n.head, n.route, goal, max(1, game.Rules().FoodGrowth))
		if len(way) < goal {
			return false
		}
	}
	n.take(way, len(n.route))
	return true
}

// needsWayOn reports whether to make sure of a way on from the next meal.
func (n *Navigator) needsWayOn(game *sim.Game) bool {
	rules := game.Rules()
	if game.Traits().Reversing || n.routeWins(game) { // After a reversal it sets off along the way that its tail has cleared.
		return false
	}
	return rules.Snakes() > 1 || n.hunger <= recklessHunger*rules.Grid.Area()
}

// routeWins reports whether the meal at the end of the route ends the game.
func (n *Navigator) routeWins(game *sim.Game) bool {
	rules, end := game.Rules(), n.route[len(n.route)-1].Cell
	ends := func(kind sim.ItemKind) bool {
		return n.seat == 0 && slices.ContainsFunc(game.Items(), func(item sim.Item) bool { return item.Cell == end && item.Kind == kind })
	}
	switch rules.Quest {
	case "":
		return !rules.Versus() && n.eaten+1 == rules.Goal
	case sim.Eat, sim.Clear:
		return game.Wanting() == 1 && ends(sim.FoodItem)
	}
	return ends(sim.ExitItem)
}

// canWait reports whether it could still beat the clock after the chosen step.
func (n *Navigator) canWait(game *sim.Game) bool {
	const spareSteps = 2
	if len(n.way) == 0 {
		return false
	}
	end, feeds := n.seek(n.way[0], 1, false)
	moves := (int(n.search.visits[end].when) + spareSteps) * n.terrain.stride
	return feeds && time.Duration(moves)*game.MoveTime() < game.TimeLeft()
}

// weighSteps takes the best of the three steps. The way that it already has
// counts too, because a new search might not find that one again.
func (n *Navigator) weighSteps(snake *sim.Snake, onRoute bool) {
	if !onRoute && len(n.way) > 0 {
		n.take(n.escape.find(n.head, n.way[:min(len(n.way), n.horizon)], n.horizon, 0), 1)
	}
	best, known, knownRoom := math.MinInt, sim.Heading(0), min(len(n.way), n.horizon)
	if knownRoom > 0 {
		known = n.way[0].Heading
		best = n.worth(snake, known, knownRoom)
		if onRoute {
			best += routeWorth
		}
	}
	for _, h := range n.terrain.turns(n.head.Heading) {
		to, _, ok := n.terrain.step(n.head.Cell, h, 1)
		if !ok || h == known && knownRoom == n.horizon {
			continue
		}
		way := n.escape.find(n.head, []sim.Segment{to}, n.horizon, 0)
		if worth := n.worth(snake, h, len(way)); worth > best {
			best = worth
			n.take(way, 1)
		}
	}
}

// worth rates a step after which it can survive for so many steps.
func (n *Navigator) worth(snake *sim.Snake, h sim.Heading, room int) int {
	to, meal, _ := n.terrain.step(n.head.Cell, h, 1)
	worth := n.roll(3) // a whim, so that it does not go round one loop for ever
	if room < n.horizon {
		worth -= 2*trappedCost - trappedCost*room/n.horizon
	}
	if meal.poisons() {
		worth -= poisonCost
	}
	if n.contested(to) {
		worth -= contestedCost
	}
	if n.skill.Territorial && len(n.others) > 0 {
		own, theirs := n.territory(to)
		worth += own - theirs
		if own < min(snake.Len(), n.limits.territory/(4*len(n.others))) {
			worth -= crampedCost
		}
	}
	return worth
}
