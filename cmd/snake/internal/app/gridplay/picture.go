// Package gridplay shows and steers the games on a grid.
package gridplay

import (
	"time"

	"snake/cmd/snake/internal/app/kit/feedback"
	"snake/cmd/snake/internal/app/kit/kind"
	"snake/cmd/snake/internal/app/kit/snapshot"
	"snake/cmd/snake/internal/app/screen"
	"snake/cmd/snake/internal/content/grid"
	"snake/cmd/snake/internal/content/recording"
	"snake/cmd/snake/internal/display"
	"snake/cmd/snake/internal/sound"
	"snake/cmd/snake/internal/view/camera"
	"snake/cmd/snake/internal/view/pieces"
	"snake/cmd/snake/internal/view/scene"
	"snake/cmd/snake/internal/view/ui"
	"snake/cmd/snake/internal/words"
	"snake/gfx/quad"
	"snake/sim"
)

// Kind is the kind.Kind of grid.Kind.
type Kind struct{}

// picture is a game with its sparks and sounds.
type picture struct {
	state     recording.State
	world     display.World
	effects   scene.Effects
	announcer announcer
}

func (Kind) Picture(state recording.State, world display.World, sounds *feedback.Sounds) kind.Picture {
	return &picture{state: state, world: world, announcer: announcer{sounds: sounds}}
}

func (p *picture) game() *sim.Game { return grid.GameOf(p.state) }

func (p *picture) Moved() {
	p.effects.Note(p.game())
	p.announcer.move(p.game())
}

func (p *picture) Advance(elapsed time.Duration) bool {
	p.effects.Advance(elapsed)
	return p.effects.Busy()
}

func (p *picture) shot(u *screen.Canvas, asked kind.Shot) shot {
	m := scene.Still(p.game())
	m.Phase, m.Effects = asked.Phase, &p.effects
	return shot{view: u.ViewOf(asked.Room, &m, !asked.Filmed && !m.Game.Rules().Versus()), moment: m}
}

func (p *picture) Area(u *screen.Canvas, asked kind.Shot) quad.Rect {
	return p.shot(u, asked).view.Area
}

func (p *picture) Paint(u *screen.Canvas, asked kind.Shot) *sound.Song {
	return p.shot(u, asked).paint(u, p.world)
}

func (p *picture) Thumbnail(u *screen.Canvas, r quad.Rect) { snapshot.Paint(u, r, p.game(), p.world) }

func (p *picture) TopBar(u *screen.Canvas, bar quad.Rect) (rest quad.Rect) {
	scoreboard(u, &bar, p.game(), &[sim.MaxSnakes]int{})
	return bar
}

func (p *picture) Ending(w *words.Writer) words.Text {
	game := p.game()
	s, rules := game.Snake(0), game.Rules()
	switch {
	case s.Crash().Cause == sim.HitPiece:
		return w.Say(pieces.LookOf(game, s.Killer()).Killed)
	case game.Status() != sim.Won && s.Alive():
		return w.Say("A rival got there first.")
	case game.Status() != sim.Won:
		return w.Say(words.Crash(s.Crash().Cause))
	case rules.Puzzle:
		return w.Count("Solved in {n} move.", "Solved in {n} moves.", game.Move())
	case rules.Quest == "" && (rules.Goal == 0 || s.Eaten() < rules.Goal):
		return w.Say("The board is full.")
	}
	return words.Text{}
}

// shot is a game as it is shown in this frame.
type shot struct {
	view   camera.View
	moment scene.Moment
}

// paint describes the game in a world, and returns that world's music.
func (s shot) paint(u *screen.Canvas, name display.World) *sound.Song {
	look := u.Look(name, s.moment.Game.Rules().Mode)
	u.Wear(look)
	u.Painter.Game(s.view, &s.moment)
	return look.Music
}

// hides weighs what a box would cover: above all the head, and then the food.
func (s shot) hides(u *screen.Canvas, box quad.Rect) (harm float32) {
	view, m := &s.view, &s.moment
	head := view.At(m.Head(m.Own))
	for _, clearance := range [...]float32{0, max(view.Cell, ui.Wide*u.Unit())} {
		if box.Inset(-clearance).Contains(head) {
			harm += 1000
		}
	}
	for _, item := range m.Game.Items() {
		if m.Game.Status() == sim.Playing && box.Inset(-view.Cell/2).Contains(view.At(m.Place(item.Cell))) {
			harm++
		}
	}
	return harm - box.Centre().Sub(head).Len()/(u.Window().Inset(ui.Gap/2).H*u.Unit()*10)
}
