package daily

import (
	"time"

	"snake/sim"
	"snake/sim/bot"
)

// effort is how much a game has asked of a person so far. A food counts as two
// seconds, since where food comes fast it is length that ends a game.
func effort(game *sim.Game) time.Duration {
	return game.Elapsed() + time.Duration(game.Snake(0).Eaten())*2*time.Second
}

// Targets lets the hard rival play the challenge alone, and notes its score at three
// points on the way. The weaker rivals crash too much by chance to measure a board.
// The targets rise from at least 1, and are the same on every machine.
func (c Challenge) Targets() (Targets, error) {
	setup := c.Setup
	setup.Rules = setup.Rules.WithSnakes(0, 1)
	setup.Rules.Difficulty = sim.Hard
	game, err := sim.New(setup)
	if err != nil {
		return Targets{}, err
	}
	var targets Targets
	rival, last := bot.New(game, 0), 0
	for i, enough := range [Gold]time.Duration{45 * time.Second, 110 * time.Second, 200 * time.Second} {
		for game.Status() == sim.Playing && effort(game) < enough {
			game.Steer(0, rival.Steer(game))
			game.Step()
		}
		// Half as much again keeps the medals apart, even if the bot has crashed.
		last = max(game.Snake(0).Score(), last+last/2+1)
		targets[i] = last
	}
	return targets, nil
}
