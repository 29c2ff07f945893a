package bot

import (
	"snake/sim"
	"snake/sim/bot/internal/lookahead"
	"snake/sim/bot/internal/navigate"
)

// newRival returns the pilot of a rival. The seed decides its whims and mistakes.
func newRival(game *sim.Game, seat sim.Seat, strength sim.Difficulty, seed sim.Seed) pilot {
	navigator := navigate.New(seat, skillOf(strength), seed)
	if strength == sim.Expert && lookahead.Suits(game) {
		return lookahead.New(game, seat, navigator)
	}
	return navigator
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
