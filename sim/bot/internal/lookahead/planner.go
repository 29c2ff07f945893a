package lookahead

import (
	"cmp"
	"slices"

	"snake/sim"
	"snake/sim/bot/internal/navigate"
)

// The snakes of a game share one allowance for a move. A position costs as
// much as it has spots, so a duel on 11x11 looks at about 1,200 positions.
const (
	allowance = 300_000
	leastCost = 100
)

// What a first step is worth, beyond what the search finds.
const (
	adviceWorth = 600  // where no food is in the arena, or to end a stand-off
	trappedCost = 3000 // for too short a way on, and as much again for none
)

const (
	mostMovers = 3
	patience   = 80 // moves without a meal
	deepest    = 24 // moves
	closeBy    = 4  // moves between heads, within which a second foe's replies are tried
	inReach    = 10 // moves between heads, beyond which a large board is not searched
)

// Planner steers one snake.
type Planner struct {
	seat  sim.Seat
	guide *navigate.Navigator
	foes  []sim.Seat // living, nearest first
	search
}

// New returns a planner for a seat. Its guide sees further, but with the other
// snakes standing still: to distant food, and to the end of a blind alley.
func New(game *sim.Game, seat sim.Seat, guide *navigate.Navigator) *Planner {
	p := &Planner{seat: seat, guide: guide, foes: make([]sim.Seat, 0, sim.MaxSnakes)}
	size := game.Board().Size()
	p.arena = arena{size: size, spots: make([]spot, size.Area()), cells: make([]sim.Cell, 1, mostSpots), wanted: make([]spot, 0, mostSpots)}
	p.players = make([]player, 0, sim.MaxSnakes)
	return p
}

// Heading decides the heading of the next move. It follows its guide where there is nobody to fight.
func (p *Planner) Heading(game *sim.Game) sim.Heading {
	advice := p.guide.Heading(game)
	p.findFoes(game)
	if game.Status() != sim.Playing || len(p.foes) == 0 || !p.whole() && p.distanceTo(game, p.foes[0]) > inReach {
		return advice
	}
	p.survey(game, p.seat, p.foes[0])
	p.seatPlayers(game)
	var options [3]option
	steps := p.firstSteps(advice, options[:0])
	if len(steps) == 0 {
		return advice
	}
	p.positions = allowance / game.Rules().Snakes() / max(len(p.cells), leastCost)
	for p.horizon = 1; p.horizon <= deepest && p.positions > 0 && len(steps) > 1; p.horizon++ {
		p.bringBestForward(steps)
	}
	return steps[0].heading
}

// option is a first step, with what the search does not know of it.
type option struct {
	heading sim.Heading
	bias    int
}

// bringBestForward searches to the horizon. The best step so far is tried
// first, so a search that is cut short still improves on the one before.
func (p *Planner) bringBestForward(steps []option) {
	best := -unbounded
	for i, step := range steps {
		worth := step.bias + p.try(0, step.heading, 1, best-step.bias, unbounded)
		if p.positions < 0 {
			return
		}
		if worth > best {
			best, steps[0], steps[i] = worth, step, steps[0]
		}
	}
}

func (p *Planner) distanceTo(game *sim.Game, foe sim.Seat) int {
	return apart(game, game.Snake(p.seat).Head(), game.Snake(foe).Head())
}

func (p *Planner) findFoes(game *sim.Game) {
	p.foes = p.foes[:0]
	for seat := range game.Seats() {
		if snake := game.Snake(seat); snake.Alive() && snake.Owner() != p.seat {
			p.foes = append(p.foes, seat)
		}
	}
	slices.SortStableFunc(p.foes, func(a, b sim.Seat) int { return cmp.Compare(p.distanceTo(game, a), p.distanceTo(game, b)) })
}

// seatPlayers sets the search up. It reads each snake's heading, but not the turns that it is yet to make.
func (p *Planner) seatPlayers(game *sim.Game) {
	rules := game.Rules()
	enter := func(seat sim.Seat) {
		snake := game.Snake(seat)
		p.players = append(p.players, player{
			seat: seat, head: p.spotOf(snake.Head()), heading: snake.Heading(),
			lasts: int16(min(lifeOfBody(game, snake), farOff)), score: snake.Score() * foodWorth / max(1, rules.FoodPoints),
		})
	}
	p.players, p.movers, p.duel = p.players[:0], 2, len(p.foes) == 1
	enter(p.seat)
	for i, foe := range p.foes {
		if p.spotOf(game.Snake(foe).Head()) == nowhere {
			continue
		}
		enter(foe)
		if i > 0 && p.movers < mostMovers && p.distanceTo(game, foe) <= closeBy {
			p.movers++
		}
	}
	p.last = farOff
	if rules.Versus() && rules.Clock.Start > 0 {
		p.last = int16(min((game.TimeLeft()+game.MoveTime()-1)/game.MoveTime(), farOff))
	}
	clear(p.bestStep[:])
	p.roomWorth = p.worthOfRoom()
}

// firstSteps appends the steps that are not fatal at once, the advised one first.
func (p *Planner) firstSteps(advice sim.Heading, steps []option) []option {
	self := &p.players[0]
	for _, h := range turns(self.heading) {
		if !p.allows(self.head, h, 1) {
			continue
		}
		step := option{heading: h}
		if p.isRisky(p.exits[self.head][h]) {
			step.bias = drawnWorth
		}
		if room, enough := p.guide.WayOn(h); room < enough {
			step.bias -= trappedCost + trappedCost*(enough-room)/enough
		}
		if h == advice && (len(p.wanted) == 0 || p.guide.Hunger() > patience) {
			step.bias += adviceWorth
		}
		steps = append(steps, step)
		if h == advice {
			steps[0], steps[len(steps)-1] = step, steps[0]
		}
	}
	return steps
}

// isRisky reports whether a foe that the search holds still may make a spot
// fatal: its head may come there, or its tail may fail to leave.
func (p *Planner) isRisky(to spot) bool {
	for _, foe := range p.players[p.movers:] {
		eats, boxedIn := false, true
		for _, h := range turns(foe.heading) {
			next := p.exits[foe.head][h]
			if next == to {
				return true
			}
			eats, boxedIn = eats || p.pickups[next].growth > 0, boxedIn && !p.allows(foe.head, h, 1)
		}
		if p.frees[to] == 1 && p.owner[to] == foe.seat && (eats || boxedIn) {
			return true
		}
	}
	return false
}

// Suits reports whether the search's rules are close enough to a game's. It
// knows neither a snake that turns by eighths nor one that a twist adds.
func Suits(game *sim.Game) bool {
	rules := game.Rules()
	return rules.Snakes() > 1 && !rules.Diagonals && int(game.Seats()) == rules.Snakes()
}
