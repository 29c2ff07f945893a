package gridplay

import (
	"time"

	"snake/cmd/snake/internal/app/kit/feedback"
	"snake/cmd/snake/internal/app/kit/kind"
	"snake/cmd/snake/internal/sound"
	"snake/cmd/snake/internal/view/pieces"
	"snake/sim"
)

const (
	finalStretch = 5 * time.Second
)

// announcer turns the events of a game into sound cues.
type announcer struct {
	sounds   *feedback.Sounds
	streak   int
	lastMeal time.Duration
	timeLeft time.Duration
	nextRing time.Duration
}

func (n *announcer) move(game *sim.Game) {
	for _, e := range game.Events() {
		switch {
		case e.Kind == sim.Crashed:
			n.sounds.Play(sound.Crash)
		case e.Kind == sim.Appeared:
			n.sounds.Play(sound.Appear)
		case e.Kind == sim.Acted:
			n.sounds.Play(pieces.LookOf(game, e.Item.Kind).Eaten)
		case int(game.Snake(e.Seat).Owner()) >= max(1, game.Rules().Players):
			// What a rival does makes no sound.
		case e.Kind == sim.Warped || e.Kind == sim.SwappedEnds:
			n.sounds.Play(sound.Warp)
		case e.Kind == sim.Ate:
			n.meal(game, &e.Item)
		}
	}
	left := game.TimeLeft()
	if left > 0 && left < finalStretch && left/time.Second < n.timeLeft/time.Second {
		n.sounds.Play(sound.Tick)
	}
	n.timeLeft = left
	n.warnOfRing(game)
}

// warnOfRing ticks a second before a ring closes.
func (n *announcer) warnOfRing(game *sim.Game) {
	in, coming := game.NextRing()
	if coming && in <= time.Second && n.nextRing > time.Second {
		n.sounds.Play(sound.Tick)
	}
	n.nextRing = in
}

// meal raises the pitch with each food of a streak, which anything harmful ends.
func (n *announcer) meal(game *sim.Game, item *sim.Item) {
	cue, now := sound.Cue{Effect: pieces.LookOf(game, item.Kind).Eaten}, game.Elapsed()
	if item.Harmful() || now-n.lastMeal > kind.StreakGap {
		n.streak = 0
	}
	if item.Kind == sim.FoodItem {
		cue.Step = n.streak
		n.streak, n.lastMeal = n.streak+1, now
		for _, cover := range item.Covers() {
			if cover != sim.FoodItem {
				n.sounds.Play(pieces.LookOf(game, cover).Eaten)
			}
		}
	}
	n.sounds.Cue(cue)
}
