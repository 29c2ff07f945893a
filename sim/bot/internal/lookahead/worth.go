package lookahead

// What a position is worth.
const (
	foodWorth         = 1000
	mostFoodsInPickup = 3
	poisonCost        = 100
	claimWorth        = 75 // percent, of food that a head can get to first
	stepCost          = 30 // for each move until a meal

	snugCost    = 2000 // at most, for a room that is smaller than the snake
	crampedCost = 6000 // for having no room, and half of it for one that fills before it opens
	killWorth   = 2000 // where other foes are left

	lostWorth     = -1_000_000
	reprieveWorth = 1000 // for each move by which a crash is put off
	drawnWorth    = -3500
	drawFades     = 75 // with each move, since a foe is ever less likely to seek it
	unbounded     = 1 << 30
)

// lostOn is the worth of crashing on a move.
func lostOn(move int16) int { return lostWorth + int(move)*reprieveWorth }

// drawnOn is the worth of crashing together with a foe.
func drawnOn(move int16) int { return drawnWorth + int(move)*drawFades }

// worth judges the position before a move, by room and by food.
func (s *search) worth(move int16) int {
	s.flood.spread(&s.arena, s.players, move)
	rooms := &s.flood.rooms
	own, theirs, cramped := rooms[0].count, 0, 0
	for who := 1; who < len(s.players); who++ {
		theirs += rooms[who].count
		if who < s.movers && !s.players[who].dead {
			cramped = max(cramped, s.cramp(who, move))
		}
	}
	if !s.duel { // the others gain as much from a foe's crash
		cramped = cramped * killWorth / crampedCost
	}
	return s.gains + s.prospects() + s.roomWorth*(own-theirs)/max(1, own+theirs) + cramped - s.cramp(0, move)
}

// worthOfRoom is the worth of having all of the arena. Room counts for more
// where there is little of it, and when a lead needs only to be kept.
func (s *search) worthOfRoom() int {
	const (
		base, perCrowding, perLead = 400, 30, 10
		mostCrowding, safeLead     = 50, 4 // percent of the arena, and foods
		smallArena                 = 120
	)
	worth, spots := base, len(s.cells)
	self, foe := &s.players[0], &s.players[1]
	if s.duel {
		crowding := min(100*int(self.lasts+foe.lasts)/spots, mostCrowding)
		lead := min(max(0, (self.score-foe.score)/foodWorth), safeLead)
		worth += crowding * (perCrowding + lead*perLead)
	}
	return worth * smallArena / max(smallArena, spots)
}

// cramp is the cost of a room that is too small for a snake.
func (s *search) cramp(who int, move int16) int {
	share := &s.flood.rooms[who]
	ample := min(int(s.players[who].lasts), len(s.cells)/(2*len(s.players)))
	switch needed := min(int(share.opens-move), ample); {
	case share.count <= needed:
		return crampedCost/2 + crampedCost/2*(needed+1-share.count)/needed
	case share.count < ample:
		return snugCost * (ample - share.count) / ample
	}
	return 0
}

// prospects is the worth of the best food that this snake reaches first, less that of the best for its foe.
func (s *search) prospects() int {
	own, theirs := 0, 0
	for _, at := range s.wanted {
		who, move, ok := s.flood.claimOn(at)
		if !ok || move > int(s.last) {
			continue
		}
		worth := int(s.pickups[at].worth) * claimWorth / 100
		worth = max(worth-move*stepCost, worth/8-move)
		if who == 0 || s.ties(at, move) {
			own = max(own, worth)
		} else if s.duel {
			theirs = max(theirs, worth)
		}
	}
	return own - theirs
}

// ties reports whether this snake can get to a spot on the same move as the foe that has it.
func (s *search) ties(at spot, move int) bool {
	for _, beside := range s.exits[at] {
		who, when, ok := s.flood.claimOn(beside)
		if ok && who == 0 && when == move-1 || beside == s.players[0].head && move == s.flood.first {
			return true
		}
	}
	return false
}

// finalWorth judges a round that the clock has ended, where only the scores count.
func (s *search) finalWorth() int {
	best := 0
	for _, foe := range s.players[1:] {
		if !foe.dead {
			best = max(best, foe.score)
		}
	}
	return s.gains + crampedCost*min(1, max(-1, s.players[0].score-best))
}
