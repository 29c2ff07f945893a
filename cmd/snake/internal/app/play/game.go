// Package play holds the screens round a game of any kind: as it is played, and as a replay.
package play

import (
	"time"

	"snake/cmd/snake/internal/app/kit/kind"
	"snake/cmd/snake/internal/app/kit/player"
	"snake/cmd/snake/internal/app/screen"
	"snake/cmd/snake/internal/game/attempt"
	"snake/cmd/snake/internal/input"
	"snake/cmd/snake/internal/sound"
	"snake/cmd/snake/internal/view/ui"
	"snake/cmd/snake/internal/words"
	"snake/sim"
)

const (
	// A frame that comes later than stall pauses the game.
	stall = 500 * time.Millisecond

	beat    = 340 * time.Millisecond
	countIn = 3 * beat
)

// gameScreen is the screen of a game, from ready to its end.
type gameScreen struct {
	screen.Base
	kind.Session
	kind kind.Kind
	live kind.Live

	inPhase   time.Duration
	speedrun  *speedrun // nil unless it is one
	beatBest  bool
	run       run
	covered   bool // the ready screen hides the board
	twistPage int  // of the pause dialog
}

// New shows a game that is about to begin, or with continued a saved one, paused.
func New(a *attempt.Attempt, continued bool, kinds kind.Kinds, needs kind.Needs) screen.Screen {
	g := &gameScreen{kind: kinds.Of(a)}
	g.Session = kind.Session{Needs: needs, Attempt: a, World: needs.Preferences.WorldOf(a.Terms.Level, a.Terms.Mode), OnMove: g.afterMove}
	g.run.eaten = a.Outcome().Eaten
	if !continued {
		g.noteAssists()
	}
	g.live = g.kind.Live(&g.Session)
	if needs.Preferences.Speedrun && a.CanBeTimed() {
		g.speedrun, g.Footer = &speedrun{Speedrun: a.Speedrun()}, speedrunHeight
	}
	switch {
	case a.Terms.Puzzle && a.People() > 0:
		g.Phase = kind.Running
		return &puzzleScreen{gameScreen: g}
	case continued:
		g.Phase = kind.Paused
	case a.FollowsRound() || a.AtOnce && a.Terms.Continuous && a.People() > 0:
		g.enter(kind.Counting)
	case a.People() == 0 || a.AtOnce:
		g.Phase = kind.Running
	}
	return g
}

func (g *gameScreen) enter(next kind.Phase) {
	if next == kind.Counting && g.Stepwise() { // Nothing will move before the player does.
		next = kind.Running
	}
	g.Phase, g.inPhase = next, 0
	g.Focus().Set(0)
	if next == kind.Counting {
		g.Sounds.Play(sound.Count)
	}
}

func (g *gameScreen) underWay() bool { return g.Phase == kind.Running || g.Phase == kind.Counting }

func (g *gameScreen) Advance(elapsed time.Duration) (screen.Next, bool) {
	if elapsed > stall {
		g.Suspend()
	}
	if g.Phase == kind.Ready || g.Phase == kind.Paused {
		_, medalsKnown := g.Attempt.DailyTargets()
		return screen.Stay(), !medalsKnown
	}
	elapsed = min(elapsed, screen.LongestCatchUp)
	before := g.inPhase
	g.inPhase += elapsed
	moving := g.live.Advance(g.paced(elapsed))
	switch {
	case g.Phase == kind.Running:
		g.noteAssists()
		g.played(elapsed)
		return screen.Stay(), moving || !g.Stepwise() || g.Phase == kind.Ended
	case g.Phase == kind.Counting && g.inPhase >= countIn:
		g.Sounds.Play(sound.Go)
		g.enter(kind.Running)
	case g.Phase == kind.Counting && g.inPhase/beat != before/beat:
		g.Sounds.Play(sound.Count)
	case g.Phase == kind.Ended && g.inPhase >= kind.Settling:
		return screen.Replace(g.result()), true
	}
	return screen.Stay(), true
}

func (g *gameScreen) afterMove() {
	if g.speedrun != nil {
		g.speedrun.Moved()
	}
	now := g.Attempt.Outcome()
	milestone := g.Attempt.People() > 0 && g.run.note(now)
	if milestone {
		g.Sounds.Play(sound.Bonus)
	}
	best, hasBest := g.Attempt.Best()
	if hasBest && !g.beatBest && g.Attempt.Terms.Quest == "" && now.Scores[0] > best.Score {
		g.beatBest = true
		g.run.passBest(now.Time)
		g.live.Cheer()
		g.Sounds.Play(sound.Record)
	}
}

// played lets the attempt save itself, and notices its end.
func (g *gameScreen) played(elapsed time.Duration) {
	ended := g.Attempt.Played(elapsed)
	if !ended {
		return
	}
	g.enter(kind.Ended)
	switch outcome := g.Attempt.Outcome(); {
	case outcome.Status == sim.Won || outcome.PeopleWon() && !g.Attempt.Autopilot:
		g.Sounds.Play(sound.Win)
		g.live.Cheer()
	case g.Attempt.Result.BeatBest:
		g.live.Cheer()
	}
}

func (g *gameScreen) result() screen.Result {
	if g.speedrun == nil {
		return screen.Result{Of: g.Attempt}
	}
	return screen.Result{Of: g.Attempt, Speedrun: g.speedrun.Speedrun}
}

func (g *gameScreen) Suspend() {
	if g.underWay() {
		g.enter(kind.Paused)
		g.live.Flush()
		g.Attempt.Save()
	}
}

func (g *gameScreen) Leave() {
	g.live.Flush()
	g.Attempt.Leave()
	g.live.Close()
}

func (g *gameScreen) Title(w *words.Writer) words.Text {
	outcome := g.Attempt.Outcome()
	switch g.Phase {
	case kind.Paused:
		return w.Say("Snake - Score: {score} - Paused", w.Number(outcome.Scores[0]))
	case kind.Ended:
		return w.GameOver(outcome.Scores[0], outcome.Status)
	}
	return w.Say("Snake - Score: {score}", w.Number(outcome.Scores[0]))
}

func (g *gameScreen) Handle(c player.Command) (screen.Next, bool) {
	switch {
	case c.Kind == input.PointerPressed && c.Secondary && !g.Attempt.Terms.Continuous:
		g.Suspend()
		return screen.Stay(), true
	case !c.IsPress():
		g.live.Steer(c) // The widgets see the pointer too.
		return screen.Stay(), false
	case g.Phase == kind.Ended:
		return g.handleSettling(c)
	case c.Action == input.Restart:
		return g.restart(), true
	case c.Kind == input.SwitchTapped && !g.Steers():
		return screen.Stay(), false
	case g.Phase == kind.Ready:
		return g.handleReady(c)
	}
	return screen.Stay(), g.handlePlay(c)
}

func (g *gameScreen) restart() screen.Next {
	plan := g.Attempt.Restart()
	plan.AtOnce = plan.AtOnce || g.speedrun != nil
	return screen.PlayInstead(plan)
}

// handleSettling drops what was meant for the game, and the start of a name.
func (g *gameScreen) handleSettling(c player.Command) (screen.Next, bool) {
	if c.Action == input.Restart && (g.speedrun != nil || !g.Preferences.WantsName(g.Attempt)) {
		return g.restart(), true
	}
	return screen.Stay(), c.Action != input.Fullscreen
}

// quitsOnEscape is Retro's original key.
func (g *gameScreen) quitsOnEscape() bool {
	return g.Attempt.Terms.Mode == sim.Retro && !g.Attempt.Trial
}

func (g *gameScreen) handleReady(c player.Command) (screen.Next, bool) {
	if best, ok := g.Attempt.Raceable(); ok && c.Hotkey == player.RaceKey {
		return screen.PlayInstead(attempt.Race(best)), true
	}
	if c.Kind == input.SwitchTapped {
		g.setOff()
		return screen.Stay(), true
	}
	if !c.Repeat {
		steered := g.steer(c)
		if steered {
			g.setOff()
		}
	}
	return screen.Stay(), c.Turn != sim.NoTurn
}

func (g *gameScreen) handlePlay(c player.Command) (taken bool) {
	togglesPause := c.Action == input.Pause || c.IsButton(input.PadStart) || c.Kind == input.SwitchHeld ||
		c.Is(input.Space) && (g.Phase == kind.Paused || !g.Attempt.Terms.Continuous)
	switch {
	case g.Phase == kind.Paused && (togglesPause || c.IsButton(input.PadCancel)):
		g.enter(kind.Counting)
	case g.Phase == kind.Paused:
		return false
	case togglesPause || c.Nav == ui.Cancel:
		g.Suspend()
	default:
		return g.steer(c)
	}
	return true
}

// setOff leaves the ready screen. Several players get a count-in, since only
// one of them chose the moment, and so does one who has yet to see the board or get a hand into place.
func (g *gameScreen) setOff() {
	if g.Attempt.Terms.Versus || g.Attempt.Terms.Continuous || g.covered || g.Preferences.Steering != input.ByKeys {
		g.enter(kind.Counting)
	} else {
		g.enter(kind.Running)
	}
}

func (g *gameScreen) steer(c player.Command) (taken bool) {
	taken = g.live.Steer(c)
	if taken && !c.Repeat && g.speedrun != nil {
		g.speedrun.press(c.Turn, g.Attempt.Outcome())
	}
	return taken
}
