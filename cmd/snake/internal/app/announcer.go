package app

import (
	"time"

	"snake/cmd/snake/internal/sound"
	"snake/sim"
)

const (
	// streakGap is the longest wait between two foods of one streak.
	streakGap    = 3 * time.Second
	finalStretch = 5 * time.Second
)

// announcer turns the events of a game into sound cues.
type announcer struct {
	streak   int
	lastMeal time.Duration
	timeLeft time.Duration
}

func (n *announcer) move(a *App, game *sim.Game) {
	for _, e := range game.Events() {
		switch {
		case e.Kind == sim.Crashed:
			a.play(sound.Crash)
		case e.Kind == sim.Appeared:
			a.play(sound.Appear)
		case int(e.Seat) >= max(1, game.Rules().Players):
			// What a rival does makes no sound.
		case e.Kind == sim.Warped || e.Kind == sim.SwappedEnds:
			a.play(sound.Warp)
		case e.Kind == sim.Ate:
			n.meal(a, e.Item.Kind, game.Elapsed())
		}
	}
	left := game.TimeLeft()
	if left > 0 && left < finalStretch && left/time.Second < n.timeLeft/time.Second {
		a.play(sound.Tick)
	}
	n.timeLeft = left
}

func (n *announcer) meal(a *App, kind sim.ItemKind, now time.Duration) {
	switch kind {
	case sim.BonusItem:
		a.play(sound.Bonus)
	case sim.PoisonItem:
		n.streak = 0
		a.play(sound.Poison)
	case sim.FoodItem:
		if now-n.lastMeal > streakGap {
			n.streak = 0
		}
		a.cue(sound.Cue{Effect: sound.Eat, Step: n.streak})
		n.streak, n.lastMeal = n.streak+1, now
	}
}
