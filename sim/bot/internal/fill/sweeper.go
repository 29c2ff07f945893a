package fill

import (
	"math"

	"snake/sim"
)

// legSteps is how far a sweeper plans at a time.
const legSteps = 32

// sweeper guides a snake on a board too large to search. It heads for the food
// by any exit that cuts no cell off, which it can tell from the cells nearby.
type sweeper struct {
	lanes  lanes
	leg    []sim.Cell
	made   int      // steps of the leg
	swept  []uint64 // cells that count as body, though they are not yet or no longer
	length int
	hunger int // moves since the length changed
}

func newSweeper(l lanes) *sweeper {
	return &sweeper{lanes: l, leg: make([]sim.Cell, 0, legSteps), swept: make([]uint64, l.size.Area()/64+1)}
}

func (s *sweeper) next(game *sim.Game) (sim.Cell, bool) {
	if s.made == len(s.leg) {
		s.planLeg(game)
	}
	if len(s.leg) == 0 {
		return sim.Cell{}, false
	}
	s.made++
	s.hunger++
	return s.leg[s.made-1], true
}

func (s *sweeper) appendPlan(plan []sim.Cell) []sim.Cell { return append(plan, s.leg[s.made:]...) }

func (s *sweeper) planLeg(game *sim.Game) {
	snake, board, size := game.Snake(0), game.Board(), s.lanes.size
	if snake.Len() != s.length {
		s.length, s.hunger = snake.Len(), 0
	}
	// Once out of patience it forgets no cell that it has been on, so it must
	// come to every other cell in turn.
	if patience := 2*(size.W+size.H) + min(s.length, size.Area()-s.length); s.hunger <= patience {
		clear(s.swept)
	}
	at, food := snake.Head(), nearestFood(game)
	s.leg, s.made = s.leg[:0], 0
	for len(s.leg) < legSteps && board.At(at) != sim.ItemTile {
		at = s.choose(board, at, food)
		if s.taken(board, at) {
			return
		}
		index := size.Index(at)
		s.swept[index/64] |= 1 << (index % 64)
		s.leg = append(s.leg, at)
	}
}

func nearestFood(game *sim.Game) (nearest sim.Cell) {
	least := math.MaxInt
	for _, item := range game.Items() {
		if d := item.Cell.Distance(game.Snake(0).Head()); d < least {
			nearest, least = item.Cell, d
		}
	}
	return nearest
}

func (s *sweeper) choose(board *sim.Board, from, food sim.Cell) sim.Cell {
	const lookAhead = 3 // enough to go round a block
	to := [...]sim.Cell{s.lanes.prefer(from, leaveBlock).Cell, s.lanes.prefer(from, roundBlock).Cell}
	switch {
	case to[leaveBlock] == to[roundBlock] || s.taken(board, to[leaveBlock]):
		return to[roundBlock]
	case s.taken(board, to[roundBlock]):
		return to[leaveBlock]
	}
	best := leaveBlock
	if s.distance(to[roundBlock], food, lookAhead) < s.distance(to[leaveBlock], food, lookAhead) {
		best = roundBlock
	}
	if !s.loopIsFree(board, to[best], best.other()) {
		best = best.other()
	}
	return to[best]
}

// distance guesses the moves to the food by trying the first few.
func (s *sweeper) distance(from, food sim.Cell, depth int) int {
	if depth == 0 || from == food {
		return from.Distance(food)
	}
	return 1 + min(
		s.distance(s.lanes.prefer(from, leaveBlock).Cell, food, depth-1),
		s.distance(s.lanes.prefer(from, roundBlock).Cell, food, depth-1))
}

// loopIsFree reports whether taking one exit again and again leads back to the
// start over free cells. If so, entering the start cuts nothing off.
func (s *sweeper) loopIsFree(board *sim.Board, start sim.Cell, e exit) bool {
	for at := start; !s.taken(board, at); {
		at = s.lanes.prefer(at, e).Cell
		if at == start {
			return true
		}
	}
	return false
}

func (s *sweeper) taken(board *sim.Board, c sim.Cell) bool {
	index := s.lanes.size.Index(c)
	return s.swept[index/64]>>(index%64)&1 == 1 || board.At(c) == sim.BodyTile
}
