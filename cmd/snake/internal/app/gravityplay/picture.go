// Package gravityplay shows and steers gravity puzzles.
package gravityplay

import (
	"time"

	"snake/cmd/snake/internal/app/kit/feedback"
	"snake/cmd/snake/internal/app/kit/kind"
	"snake/cmd/snake/internal/app/kit/snapshot"
	"snake/cmd/snake/internal/app/screen"
	"snake/cmd/snake/internal/content/gravitygame"
	"snake/cmd/snake/internal/content/recording"
	"snake/cmd/snake/internal/display"
	"snake/cmd/snake/internal/sound"
	"snake/cmd/snake/internal/view/camera"
	"snake/cmd/snake/internal/view/sidescene"
	"snake/cmd/snake/internal/view/ui"
	"snake/cmd/snake/internal/words"
	"snake/gfx/quad"
	"snake/sim"
	"snake/sim/gravity"
)

// Kind is the kind.Kind of gravitygame.Kind.
type Kind struct{}

// picture is a puzzle with the motion of its last move, and that move's sounds.
type picture struct {
	puzzle *gravitygame.Recorder
	world  display.World
	sounds *feedback.Sounds

	motion sidescene.Motion
	after  int // the count of moves that the motion leads to
}

func (Kind) Picture(state recording.State, world display.World, sounds *feedback.Sounds) kind.Picture {
	return &picture{puzzle: gravitygame.Of(state), world: world, sounds: sounds}
}

func (p *picture) Moved() {
	game := p.puzzle.Game()
	before, move := p.puzzle.Last()
	p.motion, p.after = sidescene.MotionOf(before, move), game.Moves()
	switch {
	case p.motion.Has(gravity.Leave):
		p.sounds.Play(sound.Bonus)
	case game.FoodLeft() < before.FoodLeft():
		p.sounds.Cue(sound.Cue{Effect: sound.Eat, Step: len(game.Level().Food) - before.FoodLeft()})
	case p.motion.Has(gravity.Jump):
		p.sounds.Play(sound.Warp)
	case p.motion.Has(gravity.Fall):
		p.sounds.Play(sound.Swish)
	default:
		p.sounds.Play(sound.Move)
	}
}

func (*picture) Advance(time.Duration) bool { return false }

// moment is the puzzle at some time since its last move began.
func (p *picture) moment(since time.Duration) sidescene.Moment {
	if game := p.puzzle.Game(); since >= p.motion.Length() || p.after != game.Moves() {
		return sidescene.Still(game, p.puzzle.Chosen)
	}
	return p.motion.At(since)
}

func (p *picture) view(u *screen.Canvas, room quad.Rect) camera.View {
	return u.SideView(room, p.puzzle.Game().Level().Size)
}

func (p *picture) Area(u *screen.Canvas, shot kind.Shot) quad.Rect {
	return withWater(p.view(u, shot.Room))
}

func withWater(view camera.View) quad.Rect {
	view.Area.H += view.Cell / 2
	return view.Area
}

// Paint hurries a long fall, so that it keeps to the time of one move.
func (p *picture) Paint(u *screen.Canvas, shot kind.Shot) *sound.Song {
	since := time.Duration(shot.Phase * float32(max(p.motion.Length(), p.puzzle.Outcome().MoveTime)))
	if shot.Phase >= 1 {
		since = p.motion.Length()
	}
	return p.paint(u, shot.Room, p.moment(since))
}

func (p *picture) paint(u *screen.Canvas, room quad.Rect, m sidescene.Moment) *sound.Song {
	look := u.Look(p.world, sim.Classic)
	u.Wear(look)
	u.Side.Paint(&u.Painter, look, p.view(u, room), &m)
	return look.Music
}

func (p *picture) Thumbnail(u *screen.Canvas, r quad.Rect) {
	snapshot.Side(u, r, p.puzzle.Game().Level(), p.world)
}

func (p *picture) TopBar(u *screen.Canvas, bar quad.Rect) (rest quad.Rect) {
	game := p.puzzle.Game()
	if foods := len(game.Level().Food); foods > 0 {
		kind.FoodIcon(u, &bar)
		kind.BarItem(u, &bar, u.Say("{eaten}/{goal}", u.Number(foods-game.FoodLeft()), u.Number(foods)), ui.Heading)
	}
	return bar
}

func (p *picture) Ending(w *words.Writer) words.Text {
	return w.Count("Solved in {n} move.", "Solved in {n} moves.", p.puzzle.Game().Moves())
}
