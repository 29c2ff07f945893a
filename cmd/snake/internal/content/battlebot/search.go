// Package battlebot is the built-in rivals of a battle. All are one search, which differ in how far
// they look and what they care for. It counts positions, so a position always gets the same move.
package battlebot

import (
	"math/rand/v2"

	"snake/sim"
	"snake/sim/battle"
)

// Budget is how many positions the expert judges for a move in the game's own battles.
const Budget = 10_000

// Bot is a search's memory. It makes one choice at a time, and then allocates nothing.
type Bot struct {
	field
	Judged int  // positions, in the last choice
	Doomed bool // in that choice, the rivals had a way to beat every move

	weights weights
	budget  int
	stop    func() bool
	stopped bool
	line    [maxDepth + 1]position
	// best remembers the move or the reply that was best after a line of moves, so that the next depth tries it first.
	best [1 << 16]uint8
}

func careful() weights {
	return weights{cell: 4, segment: 40, longer: 30, food: 6, foodStep: 3, cramped: 10}
}

// Choose is the move of a rival of some strength. Hard looks one turn ahead, with the expert's eye.
// Medium sees only food and dead ends, and easy is medium with slips.
func (b *Bot) Choose(g *battle.Game, seat sim.Seat, strength sim.Difficulty) sim.Heading {
	const slipEvery = 4
	switch strength {
	case sim.Expert:
		return b.Search(g, seat, Budget, nil)
	case sim.Hard:
		return b.deepen(g, seat, careful(), 0, nil)
	}
	greedy := weights{segment: 40, foodStep: 1, cramped: 10}
	if strength == sim.Easy && rand.NewPCG(uint64(g.Seed)<<3+uint64(seat), uint64(g.Turn)).Uint64()%slipEvery == 0 {
		greedy = weights{}
	}
	return b.deepen(g, seat, greedy, 0, nil)
}

// Search is the expert's move for a living snake, within so many positions. If stop is not nil, it is asked now and then.
func (b *Bot) Search(g *battle.Game, seat sim.Seat, budget int, stop func() bool) sim.Heading {
	return b.deepen(g, seat, careful(), budget, stop)
}

// deepen always finishes one turn. Where every line loses, it keeps the move of the last depth that had hope.
func (b *Bot) deepen(g *battle.Game, seat sim.Seat, w weights, budget int, stop func() bool) sim.Heading {
	b.load(&b.line[0], g, seat)
	b.weights, b.Judged, b.Doomed, b.stopped, b.budget, b.stop = w, 0, false, false, int(won), nil
	clear(b.best[:])
	var chosen way
	for depth := 1; depth <= maxDepth && !b.stopped; depth++ {
		value, found := b.move(0, depth, 1, -2*won, 2*won)
		if depth == 1 || !b.stopped && value > -won/4 {
			chosen = found
		}
		b.Doomed, b.budget, b.stop = !b.stopped && value < -won/4, budget, stop
		b.stopped = b.stopped || b.Judged >= budget || max(value, -value) > won/4
	}
	return battle.Headings()[chosen]
}

// follow names the line that is one choice longer than another.
func follow(line uint32, choice uint8) uint32 { return (line + uint32(choice) + 1) * 0x9e3779b1 }

// move is the first snake's half of a turn.
func (b *Bot) move(ply, depth int, line uint32, alpha, beta score) (best score, chosen way) {
	var open cells
	p, remembered := &b.line[ply], &b.best[line>>16]
	b.openAfterTails(p, &open)
	usual, first := b.usualWays(p, &open), way(*remembered)
	best = -won + score(ply) - 1
	for i := range way(4) {
		usual[0] = (first + i) & 3
		if !open.has(b.next[b.headOf(p, 0)][usual[0]]) {
			continue
		}
		value := b.reply(ply, depth, follow(line, uint8(usual[0])), max(alpha, best), beta, &open, usual)
		if value > best {
			best, chosen = value, usual[0]
		}
		if best >= beta || b.stopped {
			break
		}
	}
	*remembered = uint8(chosen)
	return best, chosen
}

// usualWays is an open way for each snake, if it has one.
func (b *Bot) usualWays(p *position, open *cells) (usual ways) {
	for i := 1; i < b.snakes; i++ {
		for usual[i] < 3 && !open.has(b.next[b.headOf(p, i)][usual[i]]) {
			usual[i]++
		}
	}
	return usual
}

// reply is the worst that any one rival can do, knowing the move, while the others go their usual ways.
func (b *Bot) reply(ply, depth int, line uint32, alpha, beta score, open *cells, usual ways) score {
	p, remembered, choices := &b.line[ply], &b.best[line>>16], uint8(4*(b.snakes-1))
	worst, first, triedUsual := 2*won, *remembered, false
	for i := uint8(0); i < choices && worst > alpha && !b.stopped; i++ {
		choice, moves := (first+i)%choices, usual
		rival := 1 + int(choice/4)
		moves[rival] = way(choice & 3)
		if p.snakes[rival].health <= 0 || !open.has(b.next[b.headOf(p, rival)][moves[rival]]) || triedUsual && moves == usual {
			continue
		}
		triedUsual = triedUsual || moves == usual
		if value := b.turn(ply, depth, follow(line, choice), alpha, min(beta, worst), open, &moves); value < worst {
			worst, *remembered = value, choice
		}
	}
	if worst == 2*won { // No rival has a way.
		return b.turn(ply, depth, follow(line, 0), alpha, beta, open, &usual)
	}
	return worst
}

// turn plays a turn, and judges what comes of it. A draw is better than a loss, and a later loss than an earlier.
func (b *Bot) turn(ply, depth int, line uint32, alpha, beta score, open *cells, moves *ways) score {
	const askEvery = 256
	p, alone := &b.line[ply+1], b.snakes > 1
	b.play(p, &b.line[ply], open, moves)
	for i := 1; i < b.snakes; i++ {
		alone = alone && p.snakes[i].health <= 0
	}
	if depth > 1 && p.snakes[0].health > 0 && !alone {
		value, _ := b.move(ply+1, depth-1, line, alpha, beta)
		return value
	}
	b.Judged++
	b.stopped = b.stopped || b.Judged >= b.budget || b.stop != nil && b.Judged%askEvery == 0 && b.stop()
	switch {
	case p.snakes[0].health <= 0 && alone:
		return -won / 8
	case p.snakes[0].health <= 0:
		return -won + score(ply)
	case alone:
		return won - score(ply)
	}
	return b.judge(p, &b.weights)
}
