package match

import (
	"snake/sim"
	"snake/sim/bot"
)

// computer is a rival, or on a person's seat the autopilot.
type computer struct{ *bot.Bot }

func (c computer) Steer(game *sim.Game) (sim.Steer, error) { return c.Bot.Steer(game), nil }

// Bot is a built-in rival of some strength.
func Bot(strength sim.Difficulty) Rival {
	return func(game *sim.Game, seat sim.Seat) Controller { return computer{bot.NewRival(game, seat, strength)} }
}

// botFor steers a seat that was given no controller.
func botFor(game *sim.Game, seat sim.Seat) Controller {
	switch rules := game.Rules(); {
	case rules.Puzzle:
		return new(solver)
	case int(seat) < rules.Players:
		return computer{bot.New(game, seat)}
	default:
		return Bot(rules.Difficulty)(game, seat)
	}
}
