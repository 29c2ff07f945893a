// Package film turns a replay into an animation to share. It needs no window.
package film

import (
	"context"
	"image"
	"image/gif"
	"io"
	"time"

	"snake/cmd/snake/internal/display"
	"snake/cmd/snake/internal/game/launch"
	"snake/cmd/snake/internal/game/match"
	"snake/cmd/snake/internal/view/camera"
	"snake/cmd/snake/internal/view/paint"
	"snake/cmd/snake/internal/view/scene"
	"snake/cmd/snake/internal/view/world"
	"snake/cmd/snake/internal/words"
	"snake/gfx/quad"
	"snake/sim"
	"snake/sim/replay"
)

const (
	frameTime = 40 * time.Millisecond
	// longest is how long a film may run; a longer game is speeded up to fit.
	longest = 30 * time.Second
	// afterword is how long the end of the game is shown moving, and then held.
	afterword = 800 * time.Millisecond
	held      = 1500 * time.Millisecond

	boardWidth, boardHeight = 480, 400
	margin, header          = 18, 56
)

// studio paints moments of one game.
type studio struct {
	batch   quad.Batch
	painter scene.Painter
	view    camera.View
	easel   paint.Easel
	picture *image.RGBA
}

func newStudio(setup *sim.Setup, theme display.Theme, chosen display.World) *studio {
	c, rules := &studio{}, &setup.Rules
	c.painter = scene.Painter{Batch: &c.batch, Unit: 0.75}
	c.painter.Wear(new(world.Wardrobe).Look(theme, launch.WorldOf(setup.Level, rules.Mode, chosen), rules.Mode))
	area := camera.Fit(quad.R(0, 0, boardWidth, boardHeight), rules.Grid).Area
	width := max(area.W, boardWidth/2)
	if c.view = camera.Fit(quad.R(margin, header, width, area.H+1), rules.Grid); c.painter.Theme.Dotted {
		c.view = camera.Scaled(c.view.Area, rules.Grid, camera.OnGrain(c.view.Cell))
	}
	c.picture = image.NewRGBA(image.Rect(0, 0, int(width)+2*margin, int(area.H)+header+margin))
	return c
}

func (c *studio) shoot(m *scene.Moment) *image.RGBA {
	size, look := c.picture.Rect.Size(), c.painter.Theme
	c.batch.Reset(quad.V(float32(size.X), float32(size.Y)), look.Field)
	c.painter.Game(c.view, m)
	var w words.Writer
	scores := w.Number(m.Game.Snake(0).Score())
	for seat := sim.Seat(1); int(seat) < m.Game.Rules().Snakes(); seat++ {
		scores = w.Say("{score}  {next}", scores, w.Number(m.Game.Snake(seat).Score()))
	}
	text, font := w.Say("Score  {scores}", scores).String(), quad.Font{Size: 16, Bold: true}
	c.batch.Box(quad.R(margin/2, 8, c.batch.Width(text, font)+margin, 26), look.Roundness, look.Surround)
	c.batch.Text(text, quad.V(margin, 21), font, look.OnSurround)
	c.easel.Onto(c.picture, &c.batch)
	return c.picture
}

// WriteGIF films a replay in a theme, and in a world unless it has its own, and reports its progress in frames.
func WriteGIF(w io.Writer, run *replay.Replay, theme display.Theme, chosen display.World, progress func(done, total int)) error {
	return WriteGIFContext(context.Background(), w, run, theme, chosen, progress)
}

// WriteGIFContext is WriteGIF that gives up, with nothing written, once ctx is done.
func WriteGIFContext(ctx context.Context, w io.Writer, run *replay.Replay, theme display.Theme, chosen display.World, progress func(done, total int)) error {
	final, err := run.VerifyContext(ctx)
	if err != nil {
		return err
	}
	player, err := replay.Play(run)
	if err != nil {
		return err
	}
	var (
		clock   match.Clock
		effects scene.Effects
		reel    reel
	)
	set := newStudio(&run.Setup, theme, chosen)
	step := max(frameTime, final.Elapsed()/(longest/frameTime))
	frames := int(final.Elapsed()/step+afterword/frameTime) + 1
	clock.Pass(player.Game().MoveTime())
	for frame := range frames {
		for player.Game().Move() < run.Moves() && clock.Spend(player.Game().MoveTime()) && player.Step() {
			if step <= scene.FastestEffects*frameTime {
				effects.Note(player.Game())
			}
		}
		moment := scene.Still(player.Game())
		moment.Phase, moment.Effects = min(1, clock.Phase(player.Game().MoveTime())), &effects
		reel.add(set.shoot(&moment))
		clock.Pass(step)
		effects.Advance(frameTime)
		if progress(frame+1, frames); ctx.Err() != nil {
			return ctx.Err()
		}
	}
	reel.Delay[len(reel.Delay)-1] = int(held / hundredth)
	return gif.EncodeAll(w, &reel.GIF)
}
