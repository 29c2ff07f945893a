package play

import (
	"time"

	"snake/cmd/snake/internal/app/kit/kind"
	"snake/cmd/snake/internal/input"
)

// slowdown is how many times slower the assist makes a move that would crash.
const slowdown = 8

func (g *gameScreen) alone() bool { return g.Attempt.People() == 1 }

// noteAssists comes before any move that an assist has a part in.
func (g *gameScreen) noteAssists() {
	if prefs := g.Preferences; g.alone() && (prefs.Step || prefs.SlowAssist || prefs.Steering == input.BySwitch) {
		g.Attempt.Assist()
	}
}

// paced is the game's share of some real time.
func (g *gameScreen) paced(elapsed time.Duration) time.Duration {
	switch {
	case g.Phase != kind.Running || !g.alone() || g.Stepwise():
	case g.Controls.SwitchDown: // It is not yet known whether that is a turn or a pause.
		return 0
	case g.Preferences.SlowAssist && g.live.Endangered():
		return elapsed / slowdown
	}
	return elapsed
}

func (g *gameScreen) Steers() bool {
	return g.Phase == kind.Ended || g.Phase == kind.Ready || g.underWay() && g.Attempt.People() > 0 && !g.Stepwise() && !g.Attempt.Terms.Puzzle
}
