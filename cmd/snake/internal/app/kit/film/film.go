// Package film turns a replay into an animation to share. It needs no window.
package film

import (
	"context"
	"image"
	"image/gif"
	"io"
	"time"

	"snake/cmd/snake/internal/app/kit/feedback"
	"snake/cmd/snake/internal/app/kit/kind"
	"snake/cmd/snake/internal/app/screen"
	"snake/cmd/snake/internal/content/recording"
	"snake/cmd/snake/internal/display"
	"snake/cmd/snake/internal/game/launch"
	"snake/cmd/snake/internal/view/camera"
	"snake/cmd/snake/internal/view/paint"
	"snake/cmd/snake/internal/view/scene"
	"snake/cmd/snake/internal/view/ui"
	"snake/cmd/snake/internal/words"
	"snake/gfx/quad"
	"snake/sim"
)

const (
	frameTime = 40 * time.Millisecond
	// longest is how long a film may run; a longer game is speeded up to fit.
	longest = 30 * time.Second
	// aftermath is how long the end of the game is shown moving, and then held.
	aftermath = 800 * time.Millisecond
	held      = 1500 * time.Millisecond

	// lastPart is all that is shown of a continuous game.
	lastPart   = 8 * time.Second
	seekBudget = 100_000

	boardWidth, boardHeight = 480, 400
	margin, header          = 18, 56
)

// framePainter paints the frames of one game.
type framePainter struct {
	canvas  screen.Canvas
	room    quad.Rect // for the board
	easel   paint.Easel
	picture *image.RGBA
}

func newFramePainter(board sim.Size, theme display.Theme) *framePainter {
	c, batch := &framePainter{}, new(quad.Batch)
	c.canvas = screen.Canvas{UI: ui.UI{Batch: batch}, Painter: scene.Painter{Batch: batch, Unit: 0.75}, ThemeName: theme}
	area := camera.Fit(quad.R(0, 0, boardWidth, boardHeight), board).Area
	c.room = quad.R(margin, header, max(area.W, boardWidth/2), area.H+1)
	c.picture = image.NewRGBA(image.Rect(0, 0, int(c.room.W)+2*margin, int(area.H)+header+margin))
	return c
}

func (c *framePainter) paint(playback *kind.Playback, world display.World) *image.RGBA {
	u, now, shot := &c.canvas, playback.Outcome(), playback.Shot(c.room)
	u.Wear(u.Look(world, now.Mode))
	size, look := c.picture.Rect.Size(), u.Painter.Theme
	u.Batch.Reset(quad.V(float32(size.X), float32(size.Y)), look.Field)
	shot.Filmed = true
	playback.Paint(u, shot)

	var w words.Writer
	scores := w.Number(now.Scores[0])
	for _, score := range now.Scores[1:now.Snakes] {
		scores = w.Say("{score}  {next}", scores, w.Number(score))
	}
	text, font := w.Say("Score  {scores}", scores).String(), quad.Font{Size: 16, Bold: true}
	u.Batch.Box(quad.R(margin/2, 8, u.Batch.Width(text, font)+margin, 26), look.Roundness, look.Surround)
	u.Batch.Text(text, quad.V(margin, 21), font, look.OnSurround)
	c.easel.Onto(c.picture, u.Batch)
	return c.picture
}

// Order is a GIF to be made.
type Order struct {
	Of       recording.Recording
	Theme    display.Theme
	World    display.World         // unless the game has its own
	Progress func(done, total int) // in frames
}

// WriteGIF films a replay. It gives up, with nothing written, once ctx is done.
func WriteGIF(ctx context.Context, w io.Writer, kinds kind.Kinds, order Order) error {
	final, err := order.Of.End(ctx)
	if err != nil {
		return err
	}
	end := final.Outcome()
	world := launch.WorldOf(end.Level, end.Mode, order.World)
	playback, err := kinds.Watch(order.Of, world, new(feedback.Sounds))
	if err != nil {
		return err
	}
	shown := end.Time
	if end.Continuous { // It would be a blur if it were speeded up.
		shown = min(shown, lastPart)
		from := end.Moves - int(shown/end.MoveTime)
		for arrived := false; !arrived && ctx.Err() == nil; {
			arrived = playback.SeekSome(from, seekBudget)
			order.Progress(playback.Outcome().Moves, 2*max(1, from))
		}
		whole := order.Progress
		order.Progress = func(done, total int) { whole(total+done, 2*total) }
	}
	playback.Rest()
	painter, film := newFramePainter(end.Size, order.Theme), animation{}
	step := max(frameTime, shown/(longest/frameTime))
	frames := int(shown/step+aftermath/frameTime) + 1
	playback.Roll(0, step <= scene.FastestEffects*frameTime)
	for frame := range frames {
		film.add(painter.paint(playback, world))
		playback.Advance(frameTime)
		playback.Roll(step, step <= scene.FastestEffects*frameTime)
		order.Progress(frame+1, frames)
		if ctx.Err() != nil {
			return ctx.Err()
		}
	}
	if playback.Err() != nil {
		return playback.Err()
	}
	film.Delay[len(film.Delay)-1] = int(held / hundredth)
	return gif.EncodeAll(w, &film.GIF)
}
