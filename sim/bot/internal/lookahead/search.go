package lookahead

import "snake/sim"

// player is a snake in the search. The first is the one that is steered.
type player struct {
	seat    sim.Seat
	head    spot
	heading sim.Heading
	lasts   int16 // moves for which a cell that it enters stays covered
	dead    bool
	follows sim.Seat // whose tail its last step counted on leaving, or nobody
	score   int
}

const nobody = sim.Seat(sim.MaxSnakes)

// search is alpha-beta over a position that it changes in place. Moves are
// simultaneous, so it assumes the worst: that the foes know this snake's move.
type search struct {
	arena
	players   []player
	movers    int   // the first players, whose moves are tried; the rest stand still
	duel      bool  // only one foe is left
	roomWorth int   // for having all of the arena
	last      int16 // the move on which the clock ends the round
	gains     int   // what has been eaten on the way here, less what foes have

	horizon   int16
	positions int                                // that may still be looked at
	bestStep  [mostMovers][mostSpots]sim.Heading // by spot, the step that was best when last tried
	flood     flood
}

// ordered lists a player's steps, the likeliest first.
func (s *search) ordered(who int) [3]sim.Heading {
	p := &s.players[who]
	steps := turns(p.heading)
	for i, h := range steps {
		if h == s.bestStep[who][p.head] {
			steps[0], steps[i] = h, steps[0]
		}
	}
	return steps
}

// ownMove returns the worth of the position before a move.
func (s *search) ownMove(move int16, alpha, beta int) int {
	s.positions--
	if move > s.last {
		return s.finalWorth()
	}
	if move > s.horizon || s.positions < 0 {
		return s.worth(move)
	}
	best, from := lostOn(move), s.players[0].head
	for _, h := range s.ordered(0) {
		if !s.allows(from, h, move) {
			continue
		}
		if worth := s.try(0, h, move, max(alpha, best), beta); worth > best {
			best, s.bestStep[0][from] = worth, h
			if best >= beta {
				break
			}
		}
	}
	return best
}

// reply returns the worth of the position once the players before who have stepped.
func (s *search) reply(who int, move int16, alpha, beta int) int {
	if who == s.movers {
		return s.ownMove(move+1, alpha, beta)
	}
	p := &s.players[who]
	if p.dead {
		return s.reply(who+1, move, alpha, beta)
	}
	worst, from, followed := unbounded, p.head, s.players[0].follows == p.seat
	for _, h := range s.ordered(who) {
		worth := unbounded
		switch {
		case s.exits[from][h] == s.players[0].head:
			worth = drawnOn(move)
		case !s.allows(from, h, move):
		case followed && s.pickups[s.exits[from][h]].growth > 0: // so its tail stays
			worth = lostOn(move)
		default:
			worth = s.try(who, h, move, alpha, min(beta, worst))
		}
		if worth < worst {
			worst, s.bestStep[who][from] = worth, h
			if worst <= alpha {
				break
			}
		}
	}
	switch {
	case worst != unbounded:
		return worst
	case followed: // a snake that crashes keeps its tail where it is
		return drawnOn(move)
	case s.duel:
		return -lostOn(move)
	}
	p.dead, s.gains = true, s.gains+killWorth
	worst = s.reply(who+1, move, alpha, beta)
	p.dead, s.gains = false, s.gains-killWorth
	return worst
}

// try makes a step, searches on, and takes the step back. No food comes in
// place of what is eaten, since nobody can know where it would.
func (s *search) try(who int, h sim.Heading, move int16, alpha, beta int) int {
	p := &s.players[who]
	to := s.exits[p.head][h]
	before, gains, frees, owner, meal := *p, s.gains, s.frees[to], s.owner[to], s.pickups[to]
	p.head, p.heading, p.follows = to, h, nobody
	if frees == move {
		p.follows = owner
	}
	s.frees[to], s.owner[to], s.pickups[to] = move+p.lasts, p.seat, pickup{}
	gain, growth := int(meal.worth), int16(meal.growth)
	if gain > 0 {
		p.score += gain
		gain -= int(move) * stepCost
	}
	if who == 0 {
		s.gains += gain
	} else if s.duel {
		s.gains -= gain
	}
	if growth > 0 {
		p.lasts += growth
		s.delay(p.seat, move, growth)
	}
	worth := s.reply(who+1, move, alpha, beta)
	if growth > 0 {
		s.delay(p.seat, move+growth, -growth)
	}
	*p, s.gains, s.frees[to], s.owner[to], s.pickups[to] = before, gains, frees, owner, meal
	return worth
}
