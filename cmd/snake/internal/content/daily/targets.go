package daily

import (
	"time"

	"snake/cmd/snake/internal/words"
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

// Medal is what a score earns. A better one is greater.
type Medal uint8

const (
	NoMedal Medal = iota
	Bronze
	Silver
	Gold
)

// Name is the medal as a label.
func (m Medal) Name() words.Phrase {
	return [...]words.Phrase{NoMedal: "No medal", Bronze: "Bronze", Silver: "Silver", Gold: "Gold"}[m]
}

// Targets are the scores that earn bronze, silver and gold. The zero value,
// which stands for targets that are not known, gives no medal and has none next.
type Targets [Gold]int

// Of is the least score that earns a medal.
func (t Targets) Of(medal Medal) int {
	if medal == NoMedal {
		return 0
	}
	return t[medal-Bronze]
}

// MedalFor is the best medal that a score earns.
func (t Targets) MedalFor(score int) Medal {
	medal := NoMedal
	for t != (Targets{}) && medal < Gold && score >= t.Of(medal+1) {
		medal++
	}
	return medal
}

// Next is the first medal that a score falls short of, and the score that earns it.
func (t Targets) Next(score int) (medal Medal, at int, ok bool) {
	medal = t.MedalFor(score) + 1
	if medal > Gold || t == (Targets{}) {
		return NoMedal, 0, false
	}
	return medal, t.Of(medal), true
}
