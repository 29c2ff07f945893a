package bot

import (
	"snake/sim"
	"snake/sim/bot/internal/lookahead"
	"snake/sim/bot/internal/navigate"
)

// rival is an opponent in versus.
type rival struct {
	seat  sim.Seat
	pilot interface{ Heading(*sim.Game) sim.Heading }
}

// newRival returns a rival for a seat. The seed decides its whims and mistakes.
func newRival(game *sim.Game, seat sim.Seat, strength sim.Difficulty, seed sim.Seed) *rival {
	navigator := navigate.New(seat, skillOf(strength), seed)
	if strength == sim.Expert && lookahead.Suits(game) {
		return &rival{seat, lookahead.New(game, seat, navigator)}
	}
	return &rival{seat, navigator}
}

// Steer decides the next move. Call it once before each move.
func (r *rival) Steer(game *sim.Game) sim.Steer {
	return steerTo(game, r.seat, r.pilot.Heading(game))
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
