package gridplay

import (
	"github.com/go-gl/mathgl/mgl32"

	"snake/cmd/snake/internal/app/kit/kind"
	"snake/cmd/snake/internal/app/kit/player"
	"snake/cmd/snake/internal/app/screen"
	"snake/cmd/snake/internal/game/assist"
	"snake/cmd/snake/internal/input"
	"snake/cmd/snake/internal/view/art"
	"snake/cmd/snake/internal/view/camera"
	"snake/cmd/snake/internal/view/scene"
	"snake/cmd/snake/internal/view/ui"
	"snake/gfx/quad"
	"snake/sim"
)

// steering turns the pointer and the one switch into the presses of one seat.
type steering struct {
	prefs *player.Preferences
	press func(sim.Turn)

	follower assist.Follower
	guide    assist.Guide

	view      camera.View // of the last frame, which is what the player points at
	pointer   quad.Vec
	rest      quad.Vec // where it was when it last counted as moved
	held      bool     // its button, since a click on the board
	following bool
	turned    int // the move that the last turn was for, from 1
}

// aim notes the pointer, and turns towards a click.
func (s *steering) aim(u *screen.Canvas, shown shot) (clicked bool) {
	game, seat := shown.moment.Game, shown.moment.Own
	s.view, s.pointer = shown.view, u.Pointer
	if s.pointer.Sub(s.rest).Len() > s.view.Cell {
		s.rest = s.pointer
		s.follower.Moved()
	}
	clicked = u.Clicked(s.view.Area)
	s.held = clicked || s.held && u.Held
	s.following = s.held || s.prefs.Steering == input.ByPointer && u.Pointing
	if clicked {
		s.turn(game, assist.Towards(game, seat, s.offset(game, seat)))
	}
	if s.prefs.Steering == input.BySwitch && game.Snake(seat).Alive() {
		along := art.Direction(game.Rules().After(game.Snake(seat).Intent(), s.guide.Side(game, seat)))
		kind.Arrow(u, s.view.At(shown.moment.Head(seat)).Add(along.Mul(max(s.view.Cell, ui.Margin*u.Painter.Unit))), along, s.view.Cell, true)
	}
	return clicked
}

// offset is from the head to the pointer, in cells of the rules. A pointer beyond a wall counts as at the board's edge.
func (s *steering) offset(game *sim.Game, seat sim.Seat) quad.Vec {
	at, moment := s.pointer, scene.Still(game)
	if game.Rules().Edges == sim.Walls {
		inside := s.view.Area.Inset(s.view.Cell / 2)
		at = quad.V(mgl32.Clamp(at.X, inside.X, inside.Max().X), mgl32.Clamp(at.Y, inside.Y, inside.Max().Y))
	}
	head := s.view.At(moment.Place(game.Snake(seat).Head()))
	return at.Sub(head).Mul(float32(game.Rules().Girth) / s.view.Cell)
}

// follow aims afresh, unless the next move has its turn already.
func (s *steering) follow(game *sim.Game, seat sim.Seat) {
	snake := game.Snake(seat)
	if s.following && snake.Alive() && s.turned != game.Move()+1 && snake.Intent() == snake.Heading() {
		s.turn(game, s.follower.Turn(game, seat, s.offset(game, seat)))
	}
}

func (s *steering) tap(game *sim.Game, seat sim.Seat) { s.turn(game, s.guide.Side(game, seat)) }

func (s *steering) turn(game *sim.Game, turn sim.Turn) {
	if turn != sim.NoTurn {
		s.turned = game.Move() + 1
		s.press(turn)
	}
}
