package battlebot

import (
	"slices"

	"snake/sim"
	"snake/sim/battle"
)

// maxDepth is the most turns that a search looks ahead.
const maxDepth = 48

// snake is a stretch of its trail. With no health it is out.
type snake struct {
	head, tail int16 // places in the trail
	stay       int16 // segments that are doubled at the tail
	health     int16
}

func (s *snake) length() int { return int(s.head-s.tail+s.stay) + 1 }

// position is all that a move changes. The searching snake is the first.
type position struct {
	free, food cells
	snakes     [sim.MaxSnakes]snake
}

// way is the place of a heading in battle.Headings.
type way uint8

// ways has one for each snake.
type ways [sim.MaxSnakes]way

// field is a board with the cells that each snake has been through. A search overwrites
// only what lies beyond a head, so going back a move costs nothing.
type field struct {
	board
	snakes int
	trails [sim.MaxSnakes][battle.MaxSide*battle.MaxSide + maxDepth + 1]spot
}

func (f *field) headOf(p *position, i int) spot { return f.trails[i][p.snakes[i].head] }

func (f *field) load(p *position, g *battle.Game, own sim.Seat) {
	f.layOut(g)
	*p, f.snakes = position{free: f.all}, 0
	for _, c := range g.Food {
		p.food.add(f.spotOf(c))
	}
	for i := range g.Snakes {
		from := &g.Snakes[(int(own)+i)%len(g.Snakes)]
		if from.Out != battle.Alive {
			continue
		}
		head := slices.Index(from.Body, from.Body[len(from.Body)-1])
		for j, c := range from.Body[:head+1] {
			f.trails[f.snakes][head-j] = f.spotOf(c)
			p.free.remove(f.spotOf(c))
		}
		p.snakes[f.snakes] = snake{head: int16(head), stay: int16(len(from.Body) - 1 - head), health: int16(from.Health)}
		f.snakes++
	}
}

// openAfterTails is the cells that a head may enter in this turn.
func (f *field) openAfterTails(p *position, open *cells) {
	*open = p.free
	for i := range f.snakes {
		if s := &p.snakes[i]; s.health > 0 && s.stay == 0 {
			open.add(f.trails[i][s.tail])
		}
	}
}

// play is a turn of the rules without chance. A snake that starves still blocks for that turn.
func (f *field) play(to, from *position, open *cells, moves *ways) {
	to.free, to.food, to.snakes = *open, from.food, from.snakes
	var heads [sim.MaxSnakes]spot
	for i := range f.snakes {
		if s := &to.snakes[i]; s.health > 0 {
			heads[i] = f.next[f.headOf(from, i)][moves[i]&3]
			f.advance(s, heads[i], from.food.has(heads[i]))
			f.trails[i][s.head] = heads[i]
		}
	}
	for i := range f.snakes {
		s := &to.snakes[i]
		switch {
		case from.snakes[i].health <= 0:
		case s.health <= 0 || !open.has(heads[i]) || f.losesHeadOn(to, &heads, i):
			s.health = 0
			for _, at := range f.trails[i][s.tail:s.head] {
				to.free.add(at)
			}
		default:
			to.free.remove(heads[i])
			to.food.remove(heads[i])
		}
	}
}

func (f *field) advance(s *snake, to spot, eats bool) {
	s.head++
	if s.stay > 0 {
		s.stay--
	} else {
		s.tail++
	}
	s.health = min(s.health-1-f.damage[to], battle.FullHealth)
	if eats || f.rules.Ruleset == battle.Constrictor && s.health > 0 {
		s.health = battle.FullHealth
		s.stay++
	}
}

func (f *field) losesHeadOn(p *position, heads *[sim.MaxSnakes]spot, i int) bool {
	for other := range f.snakes {
		if other != i && heads[other] == heads[i] && p.snakes[other].length() >= p.snakes[i].length() {
			return true
		}
	}
	return false
}
