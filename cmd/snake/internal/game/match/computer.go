package match

import (
	"context"

	"snake/cmd/snake/internal/background"
	"snake/sim"
	"snake/sim/bot"
)

// computer is a rival, or on a person's seat the autopilot.
type computer struct{ *bot.Bot }

func (c computer) Steer(game *sim.Game) (sim.Steer, error) { return c.Bot.Steer(game), nil }

// expert is a rival that takes too long for a frame to wait, so it thinks
// between moves, on a copy. It reads nothing that changes before the move is
// made, so it answers as it would have then.
type expert struct {
	bot  *bot.Bot
	seat sim.Seat
	seen sim.Game
	job  *background.Job[sim.Steer]
}

func (e *expert) Think(game *sim.Game) {
	if e.job != nil {
		_, _ = e.job.Answer() // it has the bot and the copy until it ends
	}
	if game.Snake(e.seat).Alive() {
		e.seen.CopyFrom(game)
		e.job = background.Begin(func(context.Context) (sim.Steer, error) { return e.bot.Steer(&e.seen), nil })
	}
}

func (e *expert) Steer(game *sim.Game) (sim.Steer, error) {
	if !game.Snake(e.seat).Alive() {
		return sim.Steer{}, nil
	}
	if e.job == nil || e.seen.Move() != game.Move() {
		e.Think(game)
	}
	return e.job.Answer()
}

// Bot is a built-in rival of some strength.
func Bot(strength sim.Difficulty) Rival {
	return func(game *sim.Game, seat sim.Seat) Controller {
		rival := bot.NewRival(game, seat, strength)
		if strength == sim.Expert {
			return &expert{bot: rival, seat: seat}
		}
		return computer{rival}
	}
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
