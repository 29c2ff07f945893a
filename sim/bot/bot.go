// Package bot steers snakes: the rivals and the autopilot.
//
// A bot uses integers and no clock, and does a bounded amount of work for each
// move. It may join a game at any move, and then belongs to that game. Fog
// hides food from it, but it still knows where every wall and body is.
package bot

import (
	"snake/sim"
	"snake/sim/bot/internal/fill"
	"snake/sim/bot/internal/lookahead"
	"snake/sim/bot/internal/navigate"
)

// Bot steers one seat.
type Bot struct {
	seat  sim.Seat
	pilot pilot
}

// pilot chooses the heading of the next move.
type pilot interface{ Heading(*sim.Game) sim.Heading }

// New returns the autopilot for a person's seat, and a rival for any other.
func New(game *sim.Game, seat sim.Seat) *Bot {
	if int(seat) < game.Rules().Players {
		return &Bot{seat, &autopilot{navigator: navigate.New(seat, skillOf(sim.Hard), 0)}}
	}
	return NewRival(game, seat, game.Rules().Difficulty)
}

// NewGuide returns an autopilot that goes straight for the food, as a person would, and never sets out to fill the board.
func NewGuide(seat sim.Seat) *Bot {
	return &Bot{seat, &autopilot{navigator: navigate.New(seat, navigate.Skill{Foresight: navigate.FullForesight}, 0), direct: true}}
}

// NewRival returns a rival for any seat, of a strength that need not be the game's.
func NewRival(game *sim.Game, seat sim.Seat, strength sim.Difficulty) *Bot {
	setup := game.Setup()
	navigator := navigate.New(seat, skillOf(strength), setup.Seed+sim.Seed(setup.Round)) // The seed decides its mistakes.
	if strength == sim.Expert && lookahead.Suits(game) {
		return &Bot{seat, lookahead.New(game, seat, navigator)}
	}
	return &Bot{seat, navigator}
}

// Steer decides the next move. Call it once before each move.
func (b *Bot) Steer(game *sim.Game) sim.Steer {
	if !game.Snake(b.seat).Alive() {
		return sim.Steer{}
	}
	return steerTo(game, b.seat, b.pilot.Heading(game))
}

// Plan lists the cells that the autopilot means to visit. A rival shows none.
func (b *Bot) Plan() []sim.Cell {
	if auto, ok := b.pilot.(*autopilot); ok {
		return auto.Plan()
	}
	return nil
}

// steerTo returns the steer that gives a snake a heading, which must be at
// most one turn away.
func steerTo(game *sim.Game, seat sim.Seat, to sim.Heading) sim.Steer {
	from := game.Snake(seat).Heading()
	for turn := sim.TurnUp; turn <= sim.TurnRight && to != from; turn++ {
		if game.Rules().After(from, turn) == to {
			return sim.Steer{First: turn}
		}
	}
	return sim.Steer{}
}

func skillOf(strength sim.Difficulty) navigate.Skill {
	switch strength {
	case sim.Easy:
		return navigate.Skill{Foresight: 3, LateOneIn: 4}
	case sim.Hard, sim.Expert:
		return navigate.Skill{Foresight: navigate.FullForesight, Territorial: true}
	default:
		return navigate.Skill{Foresight: 10}
	}
}

// autopilot plays a person's seat as well as it can.
type autopilot struct {
	filler    fill.Filler
	navigator *navigate.Navigator // for the games that the filler cannot play
	filling   bool
	direct    bool // it never fills
	plan      []sim.Cell
}

// Heading decides the next move. Call it once before each move.
func (a *autopilot) Heading(game *sim.Game) (heading sim.Heading) {
	if !a.direct {
		heading, a.filling = a.filler.Heading(game)
	}
	if !a.filling {
		return a.navigator.Heading(game)
	}
	return heading
}

// Plan lists the cells that the head means to visit, starting with the move
// that Heading last decided. In rush they are a body's width apart. The next
// call reuses the list.
func (a *autopilot) Plan() []sim.Cell {
	if a.filling {
		a.plan = a.filler.AppendPlan(a.plan[:0])
	} else {
		a.plan = a.navigator.AppendPlan(a.plan[:0])
	}
	return a.plan
}

// Crew is every bot of one game.
type Crew struct {
	bots [sim.MaxSnakes]*Bot // nil where a person steers
}

// NewCrew puts a rival on each seat that no person has, and with takeOver
// an autopilot on each of the others.
func NewCrew(game *sim.Game, takeOver bool) *Crew {
	crew, rules := new(Crew), game.Rules()
	for seat := range sim.Seat(rules.Snakes()) {
		if takeOver || int(seat) >= rules.Players {
			crew.bots[seat] = New(game, seat)
		}
	}
	return crew
}

// Steer passes the steer of each living bot to a game's or a recorder's Steer.
// Call it once before each move.
func (c *Crew) Steer(game *sim.Game, steer func(sim.Seat, sim.Steer) sim.Steer) {
	for seat := range game.Seats() {
		if bot := c.bots[seat]; bot != nil && game.Snake(seat).Alive() {
			steer(seat, bot.Steer(game))
		}
	}
}

// Plan is the plan of the first seat's autopilot, or nil if it has none.
func (c *Crew) Plan() []sim.Cell {
	if c.bots[0] == nil {
		return nil
	}
	return c.bots[0].Plan()
}
