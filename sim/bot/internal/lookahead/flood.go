package lookahead

import "snake/sim"

// flood shares the arena out: each spot goes to the head that can be there
// first, counting on tails moving. A tie goes to a foe, as it would be a crash.
type flood struct {
	claims [mostSpots]int16 // as arena.frees, until a spot is claimed
	first  int              // the move on which the heads set off
	rooms  [sim.MaxSnakes]room
}

// room is a player's share.
type room struct {
	spots       [mostSpots]spot // the head, and then in the order in which it gets there
	count, done int             // how many there are, and from how many it has gone on
	opens       int16           // the first move on which a body round it gives way
}

// A claim is above never, and holds the move and the player.
const claimed = 1 << 14

// claimOn returns who gets to a spot first, and on which move.
func (f *flood) claimOn(at spot) (who, move int, ok bool) {
	claim := int(f.claims[at]) - claimed
	return claim % sim.MaxSnakes, claim / sim.MaxSnakes, claim >= 0
}

// spread floods the arena from the heads, as they are before a move.
func (f *flood) spread(a *arena, players []player, move int16) {
	f.first = int(move)
	copy(f.claims[:], a.frees[:len(a.cells)])
	for who, p := range players {
		r := &f.rooms[who]
		r.spots[0], r.count, r.done, r.opens = p.head, 1, 0, never
		if p.dead {
			r.done = 1
		}
	}
	for spreads := true; spreads; move++ {
		spreads = false
		for who := len(players) - 1; who >= 0; who-- {
			r, claim := &f.rooms[who], claimed+move*sim.MaxSnakes+int16(who)
			if r.done < r.count {
				f.widen(a, r, move, claim)
				spreads = true
			}
		}
	}
}

// widen adds the spots that one more move gets to. Nearly all of an expert's
// time is spent here, so it masks indices and does not branch on what it finds.
func (f *flood) widen(a *arena, r *room, move, claim int16) {
	count, wait := r.count, uint32(never)
	enter := func(to spot) {
		was := int32(f.claims[to%mostSpots])
		late := was - int32(move) - 1
		free := late >> 31 // all ones, or none
		f.claims[to%mostSpots], r.spots[uint(count)%mostSpots] = int16(was^(was^int32(claim))&free), to
		count, wait = count-int(free), min(wait, uint32(late))
	}
	for _, from := range r.spots[r.done:count] {
		exits := &a.exits[from%mostSpots]
		enter(exits[sim.Right])
		enter(exits[sim.Down])
		enter(exits[sim.Left])
		enter(exits[sim.Up])
	}
	r.done, r.count, r.opens = r.count, count, min(r.opens, move+1+int16(wait))
}
