package gravityplay

import (
	"context"
	"slices"
	"time"

	"snake/cmd/snake/internal/app/kit/kind"
	"snake/cmd/snake/internal/app/kit/player"
	"snake/cmd/snake/internal/app/screen"
	"snake/cmd/snake/internal/background"
	"snake/cmd/snake/internal/content/gravitygame"
	"snake/cmd/snake/internal/content/solve"
	"snake/cmd/snake/internal/input"
	"snake/cmd/snake/internal/sound"
	"snake/cmd/snake/internal/view/sidescene"
	"snake/cmd/snake/internal/view/ui"
	"snake/cmd/snake/internal/words"
	"snake/gfx/quad"
	"snake/sim"
	"snake/sim/gravity"
)

// live is a puzzle that is being played. The rules make a move at once, and the picture catches up, so no key waits for a fall.
type live struct {
	*kind.Session
	picture
	game  *gravity.Game
	since time.Duration // the last move began
	hint  gravity.Move

	verdicts [gravity.MaxSnakes][sim.TurnRight + 1]gravity.Verdict // of every move from here
	solution *background.Job[[]gravity.Move]                       // of the autopilot
}

func (Kind) Live(s *kind.Session) kind.Live {
	puzzle := gravitygame.Of(s.Attempt.Recorder)
	g := &live{Session: s, picture: picture{puzzle: puzzle, world: s.World, sounds: s.Sounds}, game: puzzle.Game()}
	g.lookAhead()
	if s.Attempt.Autopilot {
		from := g.game.Clone()
		g.solution = background.Begin(func(ctx context.Context) ([]gravity.Move, error) {
			return solve.Gravity(ctx, from, solve.MaxPositions, nil)
		})
	}
	return g
}

func (g *live) lookAhead() {
	trial := g.game.Clone()
	for seat := range sim.Seat(gravity.MaxSnakes) {
		for turn := range sim.TurnRight + 1 {
			trial.CopyFrom(g.game)
			g.verdicts[seat][turn] = trial.Try(gravity.Move{Seat: seat, Turn: turn})
		}
	}
}

func (g *live) Stuck() bool {
	for _, verdicts := range g.verdicts {
		if slices.Contains(verdicts[:], gravity.Taken) {
			return false
		}
	}
	return true
}

func (g *live) Nudge(turn sim.Turn) (moved bool) {
	return g.play(gravity.Move{Seat: g.puzzle.Chosen, Turn: turn})
}

// play shows a move that would kill as far as it would go, and then backwards.
func (g *live) play(m gravity.Move) (moved bool) {
	switch g.puzzle.Play(m) {
	case gravity.Blocked:
		return false
	case gravity.Taken:
		g.since = 0
		g.Moved()
		g.lookAhead()
		g.OnMove()
		return true
	}
	if again := g.motion.Move == m && g.motion.Verdict != gravity.Taken; !again || g.since >= g.motion.Length() { // A held key lets it finish.
		g.since, g.motion, g.after = 0, sidescene.MotionOf(g.game, m), g.game.Moves()
		g.Sounds.Play(sound.Poison)
	}
	return false
}

// Steer chooses another snake, if there is one.
func (g *live) Steer(c player.Command) (taken bool) {
	switch {
	case len(g.game.Level().Snakes) == 1 || g.Attempt.Autopilot:
		return false
	case c.Nav == ui.Next || c.Nav == ui.Confirm && !c.IsButton(input.PadStart):
		g.puzzle.ChooseNext(1)
	case c.Nav == ui.Previous:
		g.puzzle.ChooseNext(-1)
	case c.Digit >= '1' && g.game.Has(sim.Seat(c.Digit-'1')):
		g.puzzle.Chosen = sim.Seat(c.Digit - '1')
	default:
		return false
	}
	g.Sounds.Play(sound.Choose)
	return true
}

func (g *live) Advance(elapsed time.Duration) (moving bool) {
	g.since += elapsed
	if g.solution != nil && g.Phase == kind.Running && !g.solution.Running() && g.since >= max(g.motion.Length(), g.Attempt.Outcome().MoveTime) {
		moves, _ := g.solution.Answer() // With none, the snakes stay where they are.
		if made := g.game.Moves(); made < len(moves) {
			g.play(moves[made])
		}
	}
	return g.since < g.motion.Length()
}

func (g *live) Solve() *background.Job[solve.Hint] { return solve.GravityHint(g.puzzle.Recording()) }

func (g *live) Point(hint solve.Hint) {
	g.hint = gravity.Move{Seat: hint.Seat, Turn: hint.Turn}
	if hint.Turn != sim.NoTurn {
		g.puzzle.Chosen = hint.Seat
	}
}

func (g *live) Close()                                    { g.solution.Cancel() }
func (*live) Flush()                                      {}
func (*live) Cheer()                                      {}
func (*live) Bump()                                       {}
func (*live) Aim(*screen.Canvas) bool                     { return false }
func (*live) Endangered() bool                            { return false }
func (*live) Advise(*screen.Canvas, quad.Rect) bool       { return false }
func (*live) Hides(*screen.Canvas, quad.Rect) float32     { return 0 }
func (*live) Briefing(*screen.Canvas, float32) words.Text { return words.Text{} }

func (g *live) Keys(w *words.Writer) words.Text {
	switch {
	case len(g.game.Level().Snakes) == 1:
		return words.Text{}
	case g.Controls.Last.IsPad:
		return w.Say("A bumper chooses the snake.")
	}
	return w.Say("Tab or a click chooses the snake.")
}
