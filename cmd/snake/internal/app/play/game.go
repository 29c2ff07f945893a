// Package play holds the screens that show a game: as it is played, and as a replay.
package play

import (
	"time"

	"snake/cmd/snake/internal/app/screen"
	"snake/cmd/snake/internal/display"
	"snake/cmd/snake/internal/game/attempt"
	"snake/cmd/snake/internal/game/match"
	"snake/cmd/snake/internal/sound"
	"snake/cmd/snake/internal/view/scene"
	"snake/cmd/snake/internal/words"
	"snake/sim"
)

const (
	// A frame that comes later than stall pauses the game.
	stall = 500 * time.Millisecond

	beat    = 340 * time.Millisecond
	countIn = 3 * beat
	// settling is how long after the end a press is taken for a reflex.
	settling = 500 * time.Millisecond
)

type phase uint8

const (
	ready phase = iota
	counting
	running
	paused
	ended
)

// Needs is what the screen of a game uses beside the game.
type Needs struct {
	Preferences *screen.Preferences
	Controls    *screen.Controls
	Sounds      *screen.Sounds
	Now         func() time.Time
	Newcomer    func() bool
}

// gameScreen is the screen of a game, from ready to its end.
type gameScreen struct {
	screen.Base
	Needs
	attempt *attempt.Attempt
	game    *sim.Game
	world   display.World
	footer  float32 // the room under the board, in units

	phase     phase
	inPhase   time.Duration
	effects   scene.Effects
	announcer announcer
	speedrun  *speedrun // nil unless it is one
	beaten    bool      // the best score is

	rate      int // of the autopilot
	showRoute bool

	company screen.Company // in versus
	coach   coach
}

// New shows a game that is about to begin.
func New(a *attempt.Attempt, needs Needs) screen.Screen {
	g := newGameScreen(a, needs)
	switch {
	case a.Match.Waits():
		return newPuzzle(g)
	case a.FollowsRound():
		g.enter(counting)
	case a.People() == 0 || a.AtOnce:
		g.phase = running
	}
	return g
}

// Continued shows a saved game, paused.
func Continued(a *attempt.Attempt, needs Needs) screen.Screen {
	g := newGameScreen(a, needs)
	if a.Match.Waits() {
		return newPuzzle(g)
	}
	g.phase = paused
	return g
}

func newGameScreen(a *attempt.Attempt, needs Needs) *gameScreen {
	g := &gameScreen{Needs: needs, attempt: a, game: a.Game(), rate: 1, announcer: announcer{sounds: needs.Sounds}}
	g.world = needs.Preferences.WorldOf(a.Setup.Level, a.Setup.Rules.Mode)
	if needs.Preferences.Speedrun {
		if run := a.Speedrun(); run != nil {
			g.speedrun, g.footer = &speedrun{Speedrun: run}, speedrunHeight
		}
	}
	if a.Versus() {
		g.company = needs.Preferences.Company(a.People())
	}
	g.coach = newCoach(needs.Controls)
	a.Match.OnMove = g.afterMove
	return g
}

func (g *gameScreen) enter(next phase) {
	g.phase, g.inPhase = next, 0
	g.Focus().Set(0)
	if next == counting {
		g.Sounds.Play(sound.Count)
	}
}

func (g *gameScreen) Advance(elapsed time.Duration) (screen.Next, bool) {
	if elapsed > stall {
		g.Suspend()
	}
	elapsed = min(elapsed, screen.LongestCatchUp)
	before, moving := g.inPhase, true
	g.inPhase += elapsed
	switch g.phase {
	case counting:
		g.attempt.Match.EmptySlots()
		if g.inPhase >= countIn {
			g.Sounds.Play(sound.Go)
			g.enter(running)
		} else if g.inPhase/beat != before/beat {
			g.Sounds.Play(sound.Count)
		}
	case running:
		g.run(elapsed)
	case ended:
		g.attempt.Match.Advance(elapsed)
		g.effects.Advance(elapsed)
		if g.inPhase >= settling {
			return screen.Replace(g.result()), true
		}
	default:
		moving = false
	}
	return screen.Stay(), moving
}

func (g *gameScreen) run(elapsed time.Duration) {
	switch m := g.attempt.Match; {
	case g.rate > 1:
		m.Hurry(elapsed, g.rate, g.Now)
	case !g.attempt.Autopilot && match.OnlyRivalsLeft(g.game):
		m.Hurry(elapsed, match.SpectatorRate, g.Now)
	default:
		m.Advance(elapsed)
	}
	if g.effects.Advance(elapsed); g.attempt.Played(elapsed) {
		g.finish()
	}
}

func (g *gameScreen) afterMove() {
	if g.speedrun != nil {
		g.speedrun.Moved()
	}
	if g.rate == 1 {
		g.announcer.move(g.game)
	}
	// At speed, sparks for every meal would only flicker.
	if g.rate <= scene.FastestEffects || g.game.Status() != sim.Playing {
		g.effects.Note(g.game)
	}
	if best, ok := g.attempt.Best(); ok && !g.beaten && g.game.Rules().Quest == "" && g.game.Snake(0).Score() > best.Score {
		g.beaten = true
		g.effects.Cheer()
		g.Sounds.Play(sound.Record)
	}
}

func (g *gameScreen) finish() {
	g.enter(ended)
	winner, won := g.game.Winner()
	switch {
	case g.game.Status() == sim.Won || won && int(winner) < g.attempt.People():
		g.Sounds.Play(sound.Win)
		g.effects.Cheer()
	case g.attempt.Result.BeatBest:
		g.effects.Cheer()
	}
}

func (g *gameScreen) result() screen.Result {
	if g.speedrun == nil {
		return screen.Result{Of: g.attempt}
	}
	return screen.Result{Of: g.attempt, Speedrun: g.speedrun.Speedrun}
}

func (g *gameScreen) Suspend() {
	if g.phase == running || g.phase == counting {
		g.enter(paused)
		g.attempt.Save()
	}
}

func (g *gameScreen) Leave() { g.attempt.Leave() }

func (g *gameScreen) Title(w *words.Writer) words.Text {
	switch score := w.Number(g.game.Snake(0).Score()); g.phase {
	case paused:
		return w.Say("Snake - Score: {score} - Paused", score)
	case ended:
		return w.GameOver(g.game)
	default:
		return w.Say("Snake - Score: {score}", score)
	}
}

// playInstead closes this game for another.
func playInstead(plan attempt.Plan) screen.Next { return screen.Replace(screen.Game{Plan: plan}) }
