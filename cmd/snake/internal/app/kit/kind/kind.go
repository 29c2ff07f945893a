// Package kind is what a kind of game brings to the shell: a picture of any of its
// moves, and the steering and stepping of one that is being played.
package kind

import (
	"time"

	"snake/cmd/snake/internal/app/kit/feedback"
	"snake/cmd/snake/internal/app/screen"
	"snake/cmd/snake/internal/content/recording"
	"snake/cmd/snake/internal/display"
	"snake/cmd/snake/internal/game/match"
	"snake/cmd/snake/internal/sound"
	"snake/cmd/snake/internal/view/ui"
	"snake/cmd/snake/internal/words"
	"snake/gfx/quad"
	"snake/sim"
)

// Kind shows and steers the games of one recording.Kind.
type Kind interface {
	// Picture follows a state as it moves.
	Picture(state recording.State, world display.World, sounds *feedback.Sounds) Picture
	// Live plays a session's game. If that is a person's puzzle, it returns a Puzzle.
	Live(s *Session) Live
}

// Kinds holds every kind of game that the shell can play.
type Kinds map[recording.Kind]Kind

// Of finds the kind of a game.
func (k Kinds) Of(state recording.State) Kind { return k[state.Outcome().Kind] }

// Still is a picture that makes no sound.
func (k Kinds) Still(state recording.State, world display.World) Picture {
	return k.Of(state).Picture(state, world, new(feedback.Sounds))
}

// Picture shows a game that nobody steers: in the viewer, a result, the library or a GIF.
type Picture interface {
	// Moved starts the sparks and sounds of the move just made.
	Moved()
	// Advance lets the sparks fly, and reports whether any are left.
	Advance(elapsed time.Duration) (busy bool)
	// Area is the pixels that Paint fills with the board.
	Area(u *screen.Canvas, shot Shot) quad.Rect
	// Paint dresses the window in the game's look, and returns its music.
	Paint(u *screen.Canvas, shot Shot) *sound.Song
	// Thumbnail paints the game small, in a rectangle of units.
	Thumbnail(u *screen.Canvas, r quad.Rect)
	// TopBar shows how the game stands, from the left of a bar.
	TopBar(u *screen.Canvas, bar quad.Rect) (rest quad.Rect)
	// Ending says what ended the game, if the result's heading does not.
	Ending(w *words.Writer) words.Text
}

// Indicator is a Picture that can point a snake out in its Thumbnail, and say how that stands.
type Indicator interface {
	Indicate(u *screen.Canvas, r quad.Rect, seat sim.Seat, move sim.Heading) words.Text
}

// Shot is where and when a Picture is taken.
type Shot struct {
	Room   quad.Rect // in pixels
	Phase  float32   // how much of the last move has been shown
	Filmed bool      // for a GIF, which grows with every pixel that changes
}

// BarItem writes a text at the left of a top bar, and takes its room.
func BarItem(u *screen.Canvas, bar *quad.Rect, text words.Text, style ui.Style) {
	if width := u.Width(text, style); width <= bar.W {
		u.Label(ui.CutLeft(bar, width), text, style, ui.Start, u.Theme.OnSurround)
		ui.CutLeft(bar, ui.Gap)
	}
}

// FoodIcon is BarItem for a picture of the food.
func FoodIcon(u *screen.Canvas, bar *quad.Rect) {
	icon := ui.CutLeft(bar, ui.Row-ui.Gap)
	u.Batch.Disc(u.Point(icon.Centre()), ui.Row*0.42*u.Unit(), u.Painter.Theme.Field)
	u.Painter.Food(u.Point(icon.Centre()), ui.Row*0.68*u.Unit())
}

// Playback is a recording that plays in time, with its picture.
type Playback struct {
	recording.Player
	Picture

	kind   Kind
	world  display.World
	sounds *feedback.Sounds
	clock  match.Clock
}

// Watch begins to play a recording back.
func (k Kinds) Watch(run recording.Recording, world display.World, sounds *feedback.Sounds) (*Playback, error) {
	playing, err := run.Watch()
	if err != nil {
		return nil, err
	}
	kind := k.Of(playing)
	return &Playback{Player: playing, Picture: kind.Picture(playing, world, sounds), kind: kind, world: world, sounds: sounds}, nil
}

// Rest puts the sparks out, and shows the last move as complete.
func (p *Playback) Rest() {
	p.Picture, p.clock = p.kind.Picture(p.Player, p.world, p.sounds), match.Clock{}
	p.clock.Pass(p.Outcome().MoveTime)
}

// Roll lets some of the game's time pass, with sparks and sounds if it is lively.
func (p *Playback) Roll(gameTime time.Duration, lively bool) (more bool) {
	p.clock.Pass(gameTime)
	for p.clock.Spend(p.Outcome().MoveTime) {
		if !p.Step() {
			p.clock.Pass(p.Outcome().MoveTime) // The last move stays complete.
			return false
		}
		if lively {
			p.Moved()
		}
	}
	return true
}

// Shot is the present moment, in a room.
func (p *Playback) Shot(room quad.Rect) Shot {
	return Shot{Room: room, Phase: min(1, p.clock.Phase(p.Outcome().MoveTime))}
}
