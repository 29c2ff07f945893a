package arenaplay

import (
	"time"

	"snake/cmd/snake/internal/app/kit/kind"
	"snake/cmd/snake/internal/app/kit/player"
	"snake/cmd/snake/internal/app/screen"
	"snake/cmd/snake/internal/content/arenagame"
	"snake/cmd/snake/internal/game/match"
	"snake/cmd/snake/internal/input"
	"snake/cmd/snake/internal/sound"
	"snake/cmd/snake/internal/view/arenascene"
	"snake/cmd/snake/internal/words"
	"snake/gfx/quad"
	"snake/sim"
	"snake/sim/arena"
)

// live is a game that is being played. It fills the window.
type live struct {
	*kind.Session
	picture  picture
	recorder *arenagame.Recorder
	game     *arena.Game
	clock    match.Clock
	slot     slot
	pilot    *arena.Autopilot // nil unless it plays
	news     news
	compass  kind.Compass
	owed     int  // steps that the last press has left to make, step by step
	boosted  bool // the player has found out how
}

func (Kind) Live(s *kind.Session) kind.Live {
	recorder := s.Attempt.Recorder.(*arenagame.Recorder)
	g := &live{Session: s, recorder: recorder, game: recorder.Game(), picture: picture{state: recorder, world: s.World, sounds: s.Sounds}}
	g.clock.Pass(arena.StepTime)
	if s.Attempt.Autopilot {
		g.pilot = arena.NewAutopilot(s.Attempt.Terms.Seed)
	}
	return g
}

func (*live) Flush() {}
func (*live) Close() {}
func (*live) Cheer() {}

// Steer writes the slot, and nothing else.
func (g *live) Steer(c player.Command) (taken bool) {
	if g.Attempt.People() == 0 {
		return false
	}
	if g.Stepwise() {
		return g.stepByKey(c)
	}
	if c.Kind == input.PointerPressed {
		g.slot.point(g.picture.scene.HeadAt(), c.At)
	}
	return g.writeSlot(c)
}

func (g *live) writeSlot(c player.Command) (taken bool) {
	down, turn := c.IsPress() || c.Kind == input.PointerPressed, g.turnOf(c)
	button := c.Kind == input.PointerPressed || c.Kind == input.PointerReleased
	switch {
	case c.Kind == input.SwitchTapped: // One press begins to circle, and the next goes straight on.
		g.slot.turn(sim.TurnRight, !g.slot.right)
	case c.Kind == input.PointerMoved && g.Preferences.Steering == input.BySwitch:
	case c.Kind == input.PointerMoved:
		g.slot.point(g.picture.scene.HeadAt(), c.At)
	case c.Kind == input.StickMoved:
		g.slot.push(c.At)
	case turn == sim.TurnLeft || turn == sim.TurnRight:
		g.slot.turn(turn, down)
	case turn != sim.TurnUp && !button && c.Key != input.Space && c.Button != input.PadConfirm && c.Button != input.PadNext:
		return turn != sim.NoTurn
	case !c.Repeat && (!down || g.Phase == kind.Running || g.Phase == kind.Counting):
		g.slot.boost(down, g.Preferences.Arena.ToggleBoost)
	}
	return true
}

// turnOf is the direction of a key or a button, as it goes down or comes up.
func (g *live) turnOf(c player.Command) sim.Turn {
	switch {
	case c.Kind == input.KeyReleased:
		if action, bound := g.Preferences.Keys.ActionOrTwins(c.Key); bound {
			_, turn := action.Turn()
			return turn
		}
	case c.Kind == input.PadReleased:
		return c.Button.Turn()
	case c.Kind == input.PadPressed && g.slot.stick:
		return sim.NoTurn
	}
	return c.Turn
}

func (g *live) Advance(elapsed time.Duration) bool {
	if g.Phase != kind.Counting {
		g.clock.Pass(elapsed)
	}
	for g.Phase == kind.Running && g.game.Status() == sim.Playing && !g.waits() && g.clock.Spend(arena.StepTime) {
		g.step()
	}
	if g.waits() {
		g.clock = match.Clock{}
		g.clock.Pass(arena.StepTime)
	}
	busy := g.picture.Advance(elapsed)
	return busy || !g.waits()
}

func (g *live) step() {
	steer := g.slot.take(g.game.Followed().Angle())
	if g.pilot != nil {
		steer = g.pilot.Steer(g.game)
	}
	g.recorder.Step(steer)
	g.owed = max(0, g.owed-1)
	if !g.game.Followed().Boosting() { // It has no mass left to burn, or has died.
		g.slot.boostToggled = false
	}
	g.boosted = g.boosted || steer.Boost
	g.picture.Moved()
	g.news.note(g.game)
	g.OnMove()
}

func (g *live) Paint(u *screen.Canvas) *sound.Song {
	window := quad.R(0, 0, u.Batch.Size.X, u.Batch.Size.Y)
	return g.picture.paint(u, arenascene.Moment{Phase: g.clock.Phase(arena.StepTime), Area: window, Aim: g.slot.aim})
}

func (*live) Area(u *screen.Canvas) quad.Rect         { return u.BoardRoom(0) }
func (*live) Hides(*screen.Canvas, quad.Rect) float32 { return 0 }

func (g *live) TopBar(u *screen.Canvas, bar quad.Rect) quad.Rect { return g.picture.TopBar(u, bar) }

// Advise leaves the bar's end empty, since the arena needs no name and its top ten stands there.
func (*live) Advise(*screen.Canvas, quad.Rect) bool { return true }

func (g *live) Briefing(u *screen.Canvas, _ float32) words.Text {
	return u.OnLines(u.Say(words.ArenaAim(g.game.Setup().Round)), g.Keys(&u.Writer))
}

func (g *live) Keys(w *words.Writer) words.Text {
	switch {
	case g.Stepwise():
		return w.Say("The snake moves once for each press or click.")
	case g.Preferences.Steering == input.BySwitch:
		return w.Say("Press to circle, and again to go straight.")
	case g.Controls.Last.IsPad:
		return w.Say("Steer with the stick. A boosts.")
	}
	return w.Say("Point, or turn with Left and Right. A click or Space boosts.")
}
