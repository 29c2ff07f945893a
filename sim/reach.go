package sim

import (
	"math"
	"slices"
)

// reachSince is the version that keeps food where a player can get to it.
const reachSince Version = 4

// mostSurveyed is enough to search a board of 128x128. On a larger one, new food comes in the part that was searched.
const mostSurveyed = 1 << 16

// keepsFoodInReach reports whether a stamped setup moves food that no player could get to.
func (s *Setup) keepsFoodInReach() bool { return s.Rules.Version >= reachSince && s.hindersSnakes() }

// hindersSnakes reports whether new food comes, and a double or a level's piece could keep a snake from it.
func (s *Setup) hindersSnakes() bool {
	r := &s.Rules
	return r.Restocks() && !r.Diagonals && (r.Twists.Has(MirrorTwist) || s.Level.Furnished())
}

// mayStrandFood reports whether food could land out of reach under the versions before reachSince.
func (s *Setup) mayStrandFood() bool {
	if !s.hindersSnakes() || s.Validate() != nil {
		return false
	}
	g, err := build(*s)
	if err != nil {
		return false
	}
	paired := len(g.snakes) > s.Rules.Snakes()
	if !paired && !s.Level.Furnished() {
		return false
	}
	if s.playMayCutOff(g) {
		return true
	}
	g.traits.Anchored = false // The board is judged, not the trails on it.
	v := newSurvey(g.board.size, math.MaxInt)
	v.take(g)
	return v.missesACell(g) || s.Level.hasOneWay() && v.hasTrap(g)
}

// playMayCutOff reports whether play can close a way that is open at the start. Twists build only where a lone snake can get
// round, and take no account of doubles or of arrows in narrow places.
func (s *Setup) playMayCutOff(g *Game) bool {
	others := (s.Rules.Twists &^ MirrorTwist).Traits()
	builds := others.Building || others.Hazardous
	if len(g.snakes) == s.Rules.Snakes() {
		return builds && slices.ContainsFunc(g.marks, func(mark Item) bool { return mark.Kind == OneWayItem && !g.clearOfObstacles(mark.Cell) })
	}
	return builds || g.mayUnpairDouble() || s.Level.Furnished() || s.Rules.Versus()
}

// mayUnpairDouble reports whether a twist or a portal can put a snake and its double out of step.
func (g *Game) mayUnpairDouble() bool {
	others := (g.setup.Rules.Twists &^ MirrorTwist).Traits()
	return others.Reversing || others.Burrowing || others.Forgiving || g.board.hasPortals
}

// OutOfReach lists the food, keys and exits that the first snake is sure never to get to.
func (g *Game) OutOfReach() (lost []Item) {
	r := &g.setup.Rules
	paired, traits := len(g.snakes) > r.Snakes(), r.Twists.Traits()
	if r.Diagonals || r.Girth > 1 || traits.Burrowing || traits.Anchored || paired && g.mayUnpairDouble() {
		return nil
	}
	v := newSurvey(g.board.size, mostSurveyed)
	v.take(g)
	if v.partial || v.parted {
		return nil
	}
	for _, item := range g.items {
		needed := item.Kind == ExitItem || item.Kind == DoorKeyItem || item.Kind == FoodItem && !traits.Restless
		if needed && !v.reached.has(g.board.size.Index(item.Cell)) {
			lost = append(lost, item)
		}
	}
	return lost
}

// doubleSpoilsQuest reports whether a double keeps its snake from every exit, or from food that it must clear.
func (g *Game) doubleSpoilsQuest() bool {
	r := &g.setup.Rules
	if r.Quest == "" || r.Puzzle || len(g.snakes) == r.Snakes() {
		return false
	}
	exits := g.countItems(ExitItem)
	for _, lost := range g.OutOfReach() {
		if lost.Kind == FoodItem && !r.Restocks() {
			return true
		}
		if lost.Kind == ExitItem {
			exits--
		}
	}
	return r.Quest == Exit && exits == 0
}

func (l *Level) hasOneWay() bool {
	isOneWay := func(w Warp) bool { return w.Kind != TwoWayWarp }
	return l != nil && (l.Count(OneWayItem) > 0 || slices.ContainsFunc(l.Warps, isOneWay))
}

// missesACell reports whether food could come on a cell that was not reached.
func (v *survey) missesACell(g *Game) bool {
	for index := range g.board.cells {
		c := g.board.size.Cell(index)
		item := g.itemOn(c)
		mayHoldFood := g.board.free.has(index) || g.board.At(c) == BodyTile || item != nil && !item.solid && item.Kind != BoxItem
		if mayHoldFood && !v.reached.has(index) {
			return true
		}
	}
	return false
}

// trustLevelFood leaves a level's own food where it is drawn, unless it is sure to be out of reach.
func trustLevelFood(g *Game) {
	for i := range g.items {
		g.items[i].surveyed = true
	}
}

// rescueFood moves the food and keys that are out of reach. Only a move with an event can put them there.
func rescueFood(g *Game) {
	isNew := func(item Item) bool { return item.isWanted() && !item.surveyed }
	if g.move > 0 && len(g.events) == 0 && !slices.ContainsFunc(g.items, isNew) {
		return
	}
	if g.survey == nil {
		g.survey = newSurvey(g.board.size, mostSurveyed)
	}
	g.survey.take(g)
	if g.survey.reached.count == 0 {
		return
	}
	for i := len(g.items) - 1; i >= 0; i-- {
		if item := &g.items[i]; item.isWanted() {
			item.surveyed = g.survey.mayStay(g, item)
			if !item.surveyed {
				g.moveIntoReach(i)
			}
		}
	}
}

func (item *Item) isWanted() bool { return item.Kind == FoodItem || item.Kind == KeyItem }

// mayStay reports whether an item may stay. Older food gets the benefit of any doubt, so that it does not jump about.
func (v *survey) mayStay(g *Game, item *Item) bool {
	if item.surveyed {
		return v.partial || v.reached.has(g.board.size.Index(item.Cell))
	}
	return v.best().has(g.board.size.Index(item.Cell))
}

// best is the set of safe cells. If there are none, it is the cells that the snake can still reach.
func (v *survey) best() *cellSet {
	if v.safe.count > 0 {
		return &v.safe
	}
	return &v.reached
}

// moveIntoReach moves an item into reach. If the snakes fill every cell in reach, it removes the item and its cell, so that the
// board counts as full.
func (g *Game) moveIntoReach(index int) {
	item := &g.items[index]
	c, found := g.cellInReach()
	switch {
	case found:
		g.moveUncovered(item, c)
		item.surveyed = true
	case g.board.free.count == 0 && g.survey.safe.count > 0 && !g.survey.reached.has(g.board.size.Index(item.Cell)):
		lost := g.board.size.Index(item.Cell)
		g.removeItem(index)
		g.board.free.remove(lost)
	}
}

func (g *Game) cellInReach() (Cell, bool) {
	size, best := g.board.size, g.survey.best()
	first := g.random.below(best.count)
	for _, choosy := range [...]bool{true, false} {
		for n := range best.count {
			c := size.Cell(best.nth((first + n) % best.count))
			if g.board.isFree(c) && (!choosy || g.suitsFood(c)) {
				return c, true
			}
		}
	}
	return Cell{}, false
}

// moveUncovered moves a food or a key, and takes its covers off, since its new place may not suit them.
func (g *Game) moveUncovered(item *Item, to Cell) {
	g.moveItem(item, to)
	*item = Item{Kind: item.Kind, Cell: to, From: to, Points: item.Points, Growth: item.Growth, Pair: item.Pair, coverChosen: true}
}
