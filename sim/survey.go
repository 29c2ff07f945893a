package sim

import "slices"

// A survey finds the cells that the players can get to, allowing for a level's pieces and for doubles. It assumes that
// bodies move out of the way in time.
type survey struct {
	reached cellSet // a head can enter these
	safe    cellSet // and can go on for ever after entering these
	partial bool    // more may be in reach, beyond a box or the limit

	parted bool // an arrow may turn a snake and not its double, after which more may be in reach

	// The rest is about the snake that is being followed.
	states    []headState
	lasting   cellSet // the states found, and later only those that lead on for ever
	limit     int     // of states
	paired    bool
	doubleBy  int // eighths of a turn from the snake's heading to its double's
	openDoors [KeySets]bool
}

// headState is a head's cell, the heading by which it came, and where its double then is.
type headState struct {
	at, double Cell
	came       Heading
}

const straightHeadings = headings / 2

// bends are the three ways on from a state, in eighths of a turn.
func bends() [3]int { return [...]int{0, 2, -2} }

// index ignores where the double is. So the search may miss a cell beyond a portal, but never claims one wrongly.
func (s headState) index(size Size) int { return size.Index(s.at)*straightHeadings + int(s.came)/2 }

func newSurvey(size Size, limit int) *survey {
	limit = min(limit, straightHeadings*size.Area())
	return &survey{
		reached: newCellSet(size.Area()), safe: newCellSet(size.Area()), lasting: newCellSet(straightHeadings * size.Area()),
		states: make([]headState, 0, limit), limit: limit,
	}
}

// take runs the survey for every snake in versus, and otherwise for the first snake.
func (v *survey) take(g *Game) {
	v.reached.clear()
	v.safe.clear()
	v.partial, v.parted = false, false
	players := 1
	if g.setup.Rules.Versus() {
		players = g.setup.Rules.Snakes()
	}
	for seat := range players {
		if s := &g.snakes[seat]; s.Alive() {
			v.follow(g, s)
		}
	}
}

func (v *survey) follow(g *Game, s *Snake) {
	start := headState{at: s.Head(), came: s.Segment(0).Heading}
	v.paired, v.openDoors = false, [KeySets]bool{}
	for i := range g.snakes {
		if double := &g.snakes[i]; double != s && double.owner == s.seat {
			start.double, v.paired, v.doubleBy = double.Head(), true, rotationOf(double, s)
		}
	}
	for again := true; again; again = v.unlock(g) {
		v.spread(g, start)
	}
	v.dropDeadEnds(g)
	for _, s := range v.states[1:] {
		if v.lasting.has(s.index(g.board.size)) {
			v.note(g, &v.safe, s)
		}
	}
}

func (v *survey) spread(g *Game, start headState) {
	v.lasting.clear()
	v.lasting.add(start.index(g.board.size))
	v.states = append(v.states[:0], start)
	for i := 0; i != len(v.states); i++ { // The list grows meanwhile.
		for _, bend := range bends() {
			if next, possible := v.move(g, v.states[i], bend); possible {
				v.enter(g, next)
			}
		}
	}
}

func (v *survey) enter(g *Game, s headState) {
	switch {
	case g.isDeadEnd(s.at):
		v.reached.add(g.board.size.Index(s.at))
		v.safe.add(g.board.size.Index(s.at))
	case v.paired && g.isDeadEnd(s.double):
		v.reached.add(g.board.size.Index(s.double))
		v.safe.add(g.board.size.Index(s.double))
	case v.lasting.has(s.index(g.board.size)):
		v.note(g, &v.reached, s)
	case len(v.states) == v.limit:
		v.partial = true
	default:
		v.note(g, &v.reached, s)
		v.lasting.add(s.index(g.board.size))
		v.states = append(v.states, s)
	}
}

func (v *survey) note(g *Game, cells *cellSet, s headState) {
	cells.add(g.board.size.Index(s.at))
	if v.paired {
		cells.add(g.board.size.Index(s.double))
	}
}

// isDeadEnd reports whether a cell can be entered later, but not passed through now. It holds an exit, or a food that waits
// for its key or its turn.
func (g *Game) isDeadEnd(c Cell) bool {
	item := g.itemOn(c)
	return item != nil && (item.Locked || item.Waiting || item.Kind == ExitItem)
}

// move is the state after one move, if both heads can make it and do not meet.
func (v *survey) move(g *Game, from headState, bend int) (to headState, possible bool) {
	v.parted = v.parted || v.paired && v.arrowsDisagree(g, from)
	to.came = from.came.Rotate(bend)
	to.at, possible = v.step(g, from.at, to.came)
	if !possible || !v.paired {
		return to, possible
	}
	to.double, possible = v.step(g, from.double, to.came.Rotate(v.doubleBy))
	return to, possible && to.at != to.double && to.at != from.double && to.double != from.at
}

func (v *survey) arrowsDisagree(g *Game, s headState) bool {
	own, steered := oneWayOn(g, s.at)
	doubles, doubleSteered := oneWayOn(g, s.double)
	return steered != doubleSteered || steered && own.Rotate(v.doubleBy) != doubles
}

func (v *survey) step(g *Game, from Cell, h Heading) (to Cell, possible bool) {
	to, possible = g.board.Next(from, h)
	if !possible || defiesOneWay(g, nil, Step{From: from, To: to, Heading: h}) {
		return to, false
	}
	if item := g.itemOn(to); item != nil {
		return to, v.admits(g, item, h)
	}
	return to, !g.traits.Anchored || g.board.At(to) != BodyTile
}

// admits reports whether an item is sure to let a head through, now or later.
func (v *survey) admits(g *Game, item *Item, h Heading) bool {
	switch item.Kind {
	case ExitItem:
		return true
	case DoorItem:
		return v.openDoors[item.Set]
	case MineItem: // One that a twist laid may stand where it cannot be lit and fled.
		return g.setup.Level != nil && g.setup.Level.Count(MineItem) > 0
	case BoxItem:
		v.partial = true
		return false
	}
	return !item.solid && (item.Crated || item.armour>>h&1 == 0)
}

// unlock opens the doors whose keys are all in reach, and reports whether it opened any.
func (v *survey) unlock(g *Game) (opened bool) {
	var keys, missing [KeySets]int
	for i := range g.items {
		if key := &g.items[i]; key.Kind == DoorKeyItem {
			keys[key.Set]++
			if !v.reached.has(g.board.size.Index(key.Cell)) {
				missing[key.Set]++
			}
		}
	}
	for set := range KeySets {
		if keys[set] > 0 && missing[set] == 0 && !v.openDoors[set] {
			v.openDoors[set], opened = true, true
		}
	}
	return opened
}

// dropDeadEnds removes the states from which a snake cannot go on for ever.
func (v *survey) dropDeadEnds(g *Game) {
	for before := -1; v.lasting.count != before; {
		before = v.lasting.count
		for _, s := range slices.Backward(v.states) {
			if index := s.index(g.board.size); v.lasting.has(index) && !v.leadsInto(g, s, &v.lasting) {
				v.lasting.remove(index)
			}
		}
	}
}

func (v *survey) leadsInto(g *Game, from headState, states *cellSet) bool {
	for _, bend := range bends() {
		if next, possible := v.move(g, from, bend); possible && states.has(next.index(g.board.size)) {
			return true
		}
	}
	return false
}

// hasTrap reports whether the snake followed last can go somewhere and live, but never come back.
func (v *survey) hasTrap(g *Game) bool {
	size := g.board.size
	returning := newCellSet(straightHeadings * size.Area())
	for h := Right; h < headings; h += 2 {
		if home := (headState{at: v.states[0].at, came: h}).index(size); v.lasting.has(home) {
			returning.add(home)
		}
	}
	// Going through the states both ways in turn follows a long corridor in one pass.
	order := slices.Clone(v.states)
	for before := -1; returning.count != before; slices.Reverse(order) {
		before = returning.count
		for _, s := range order {
			if index := s.index(size); !returning.has(index) && v.leadsInto(g, s, &returning) {
				returning.add(index)
			}
		}
	}
	return returning.count < v.lasting.count
}
