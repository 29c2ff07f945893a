package play

import (
	"snake/cmd/snake/internal/app/screen"
	"snake/cmd/snake/internal/game/attempt"
	"snake/cmd/snake/internal/input"
	"snake/cmd/snake/internal/view/ui"
	"snake/sim"
)

func (g *gameScreen) Handle(c screen.Command) (screen.Next, bool) {
	switch {
	case !c.IsPress():
		return screen.Stay(), false
	case g.phase == ended:
		return g.handleSettling(c)
	case c.Action == input.Restart:
		return g.restart(), true
	case g.phase == ready:
		return g.handleReady(c)
	}
	return screen.Stay(), g.handlePlay(c)
}

func (g *gameScreen) restart() screen.Next {
	plan := g.attempt.Restart()
	plan.AtOnce = g.speedrun != nil
	return playInstead(plan)
}

// handleSettling drops what was meant for the game, and the start of a name.
func (g *gameScreen) handleSettling(c screen.Command) (screen.Next, bool) {
	if c.Action == input.Restart && (g.speedrun != nil || !g.Preferences.WantsName(g.attempt)) {
		return g.restart(), true
	}
	return screen.Stay(), c.Action != input.Fullscreen
}

// quitsOnEscape is Retro's original key.
func (g *gameScreen) quitsOnEscape() bool {
	return g.game.Rules().Mode == sim.Retro && !g.attempt.Trial
}

func (g *gameScreen) handleReady(c screen.Command) (screen.Next, bool) {
	if best, ok := g.attempt.Raceable(); ok && c.Hotkey == screen.RaceKey {
		return playInstead(attempt.Race(best)), true
	}
	if !c.Repeat && g.steer(c) {
		g.setOff()
	}
	return screen.Stay(), c.Turn != sim.NoTurn
}

func (g *gameScreen) handlePlay(c screen.Command) (taken bool) {
	togglesPause := c.Action == input.Pause || c.Is(input.Space) || c.IsButton(input.PadStart)
	switch {
	case g.phase == paused && (togglesPause || c.IsButton(input.PadCancel)):
		g.enter(counting)
	case g.phase == paused:
		return false
	case togglesPause || c.Nav == ui.Cancel:
		g.Suspend()
	default:
		return g.steer(c)
	}
	return true
}

// setOff leaves the ready screen. Several players get a count-in, since only
// one of them chose the moment.
func (g *gameScreen) setOff() {
	if g.attempt.Versus() {
		g.enter(counting)
	} else {
		g.enter(running)
	}
}

// steer writes a press into its player's slot, and nowhere else.
func (g *gameScreen) steer(c screen.Command) bool {
	if c.Turn == sim.NoTurn {
		return false
	}
	g.attempt.Adopt(c.Device, &g.Controls.Pads)
	seat, ok := g.attempt.SeatOf(c.Device)
	if !ok {
		return false
	}
	if turn := c.Turn; !c.Repeat {
		if g.coach.pressed[turn] = true; g.speedrun != nil {
			g.speedrun.press(turn, g.game)
		}
		g.attempt.Match.Slot(seat).Press(g.game, g.turnOf(turn))
	}
	return true
}

// turnOf is what a steering key means to this player.
func (n *Needs) turnOf(key sim.Turn) sim.Turn {
	if n.Preferences.TwoKeys {
		return [...]sim.Turn{sim.TurnLeft: sim.TurnAnticlockwise, sim.TurnRight: sim.TurnClockwise}[key]
	}
	return key
}
