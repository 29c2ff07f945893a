package assist

import (
	"snake/gfx/quad"
	"snake/sim"
	"snake/sim/bot"
)

// Guide says which way the one switch turns a snake: the way that the shortest safe road to the food turns next.
// So the player chooses when, and presses at the right moments reach any food that has a road.
type Guide struct {
	foresight Foresight
	bot       *bot.Bot
	side      sim.Turn
	move      int // for which the side holds
}

// Side is the same until the next move, so two quick presses turn the snake round.
func (g *Guide) Side(game *sim.Game, seat sim.Seat) sim.Turn {
	if g.bot == nil {
		g.bot, g.move = bot.NewGuide(seat), -1
	}
	if g.move != game.Move() && game.Status() == sim.Playing && game.Snake(seat).Alive() {
		g.move, g.side = game.Move(), g.choose(game, seat)
	}
	return g.side
}

func (g *Guide) choose(game *sim.Game, seat sim.Seat) sim.Turn {
	s := game.Snake(seat)
	wanted := game.Rules().After(s.Heading(), g.bot.Steer(game).First)
	if wanted != s.Heading() {
		return bearingOf(s.Heading(), offset(sim.Cell{}, wanted.Delta())).near
	}
	b := bearingOf(s.Heading(), quad.Vec{})
	for _, cell := range g.bot.Plan() {
		b = bearingOf(s.Heading(), offset(s.Head(), cell))
		if b.aside > 0 {
			break
		}
	}
	return g.foresight.safest(game, seat, 1, b.near, b.far)
}

func offset(from, to sim.Cell) quad.Vec { return quad.V(float32(to.X-from.X), float32(to.Y-from.Y)) }
