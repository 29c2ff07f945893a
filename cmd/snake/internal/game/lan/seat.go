package lan

import (
	"snake/sim"
	"snake/sim/bot"
)

// mostEarly bounds the turns that wait for their move.
const mostEarly = 16

// guestSeat is the Controller of a person on the network. A bot steers while they are away.
type guestSeat struct {
	member  *member
	seat    sim.Seat
	early   []turn
	used    *serial
	standIn *bot.Bot
}

func (g *guestSeat) press(t turn) {
	if len(g.early) < mostEarly {
		g.early = append(g.early, t)
	}
}

func (g *guestSeat) forget() { g.early, *g.used, g.standIn = nil, 0, nil }

// Steer makes the turns that are meant for this move, and those that came too late for theirs.
func (g *guestSeat) Steer(game *sim.Game) (steer sim.Steer, _ error) {
	if g.member.Away() {
		if g.standIn == nil {
			g.standIn = bot.NewRival(game, g.seat, sim.Medium)
		}
		return g.standIn.Steer(game), nil
	}
	for ; len(g.early) > 0 && g.early[0].Move <= game.Move(); g.early = g.early[1:] {
		steer, _ = game.Preview(g.seat, steer.With(g.early[0].Turn))
		*g.used = g.early[0].Serial
	}
	return steer, nil
}
