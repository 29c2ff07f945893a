package gridplay

import (
	"time"

	"snake/cmd/snake/internal/app/kit/kind"
	"snake/cmd/snake/internal/app/kit/player"
	"snake/cmd/snake/internal/background"
	"snake/cmd/snake/internal/content/grid"
	"snake/cmd/snake/internal/content/solve"
	"snake/cmd/snake/internal/game/match"
	"snake/cmd/snake/internal/input"
	"snake/cmd/snake/internal/view/scene"
	"snake/cmd/snake/internal/view/ui"
	"snake/sim"
)

// live is a game that is played at this machine.
type live struct {
	*kind.Session
	match     *match.Match
	game      *sim.Game
	effects   scene.Effects
	announcer announcer
	roster    player.Roster // in versus
	news      news
	skipping  bool // to the end of a round that only rivals play
	coach     coach
	hinted    sim.Turn

	steering   steering
	compass    kind.Compass
	outlook    outlook
	clickedCap sim.Turn // on the ready screen, in this pass

	rate      int // of the autopilot
	showRoute bool
}

func (Kind) Live(s *kind.Session) kind.Live {
	g := &live{Session: s, match: s.Attempt.Seat(), announcer: announcer{sounds: s.Sounds}, coach: newCoach(s.Controls), rate: 1}
	g.game, g.match.OnMove = g.match.Game(), g.afterMove
	g.match.Stepwise = s.Stepwise()
	g.steering = steering{prefs: s.Preferences, press: func(turn sim.Turn) { g.press(0, turn, false) }}
	if s.Attempt.Terms.Versus {
		g.roster = s.Preferences.Roster(s.Attempt.People())
	}
	return g
}

func (g *live) Flush()                   { g.match.EmptySlots() }
func (g *live) Close()                   { g.match.Close() }
func (g *live) Cheer()                   { g.effects.Cheer() }
func (g *live) Bump()                    { g.effects.Bump() }
func (g *live) Point(hint solve.Hint)    { g.hinted = hint.Turn }
func (g *live) Stuck() bool              { return g.outlook.of(g.game) == [4]kind.Way{} }
func (g *live) Nudge(turn sim.Turn) bool { return g.match.Nudge(turn) }

func (g *live) Solve() *background.Job[solve.Hint] {
	return solve.FlatHint(g.Attempt.Recording().(grid.Recording).Replay)
}

// Steer writes a press into its player's slot, and nowhere else. Once they have all crashed, Enter skips to the result.
func (g *live) Steer(c player.Command) bool {
	switch tapped := c.Kind == input.SwitchTapped; {
	case (c.Nav == ui.Confirm || tapped) && g.canSkip():
		g.skipping = true
		return true
	case tapped:
		g.steering.tap(g.game, 0)
		return true
	case c.Turn == sim.NoTurn:
		return false
	}
	g.Attempt.Adopt(c.Device, &g.Controls.Pads)
	seat, seated := g.Attempt.SeatOf(c.Device)
	g.coach.pressed[c.Turn] = true
	return seated && g.press(seat, turnOf(c.Turn, g.Preferences), c.Repeat)
}

func (g *live) canSkip() bool {
	return g.Phase == kind.Running && g.Attempt.Terms.Versus && !g.Attempt.Autopilot && match.OnlyRivalsLeft(g.game)
}

// turnOf is what a steering key means to this player.
func turnOf(key sim.Turn, prefs *player.Preferences) sim.Turn {
	if prefs.TwoKeys {
		return [...]sim.Turn{sim.TurnLeft: sim.TurnAnticlockwise, sim.TurnRight: sim.TurnClockwise}[key]
	}
	return key
}

func (g *live) Advance(elapsed time.Duration) bool {
	running := g.Phase == kind.Running
	g.news.advance(elapsed)
	g.match.Stepwise = g.Stepwise()
	g.follow()
	switch {
	case g.Phase == kind.Counting:
		g.match.EmptySlots()
		return true
	case running && g.skipping:
		g.match.Skip(elapsed, g.Now)
	case running && g.rate > 1:
		g.match.Hurry(elapsed, g.rate, g.Now)
	case running && !g.Attempt.Autopilot && match.OnlyRivalsLeft(g.game):
		g.match.Hurry(elapsed, match.SpectatorRate, g.Now)
	default:
		g.match.Advance(elapsed)
	}
	g.effects.Advance(elapsed)
	return g.effects.Busy() || g.match.Phase() < 1 || !g.match.Waits()
}

func (g *live) follow() {
	if g.Phase == kind.Running && !g.match.Waits() {
		g.steering.follow(g.game, 0)
	}
}

func (g *live) afterMove() {
	g.news.note(g.game)
	if g.rate == 1 && !g.skipping {
		g.announcer.move(g.game)
	}
	// At speed, sparks for every meal would only flicker.
	if g.rate <= scene.FastestEffects && !g.skipping || g.game.Status() != sim.Playing {
		g.effects.Note(g.game)
	}
	g.OnMove()
	g.follow()
}
