package lan

import (
	"slices"
	"time"

	"snake/sim"
)

// forecast is the host's game, played on with the player's own turns and a guess at the others'.
type forecast struct {
	game    sim.Game
	seat    sim.Seat
	pending []turn // that the host has not yet dealt with
	made    int    // of those, in game
	last    serial
	stale   bool // the host has moved since
	held    bool // before a crash that the host has yet to confirm
}

// press queues behind any turn that the picture, set back by a correction, has yet to make again.
func (f *forecast) press(t sim.Turn) (pressed turn, taken bool) {
	pressed = turn{Serial: f.last + 1, Move: f.game.Move(), Turn: t}
	switch {
	case len(f.pending) >= mostEarly:
		return pressed, false
	case f.made < len(f.pending):
		pressed.Move = f.pending[len(f.pending)-1].Move
	case f.game.Steer(f.seat, sim.Steer{First: t}) == sim.Steer{}:
		return pressed, false
	default:
		f.made++
	}
	f.last, f.pending = pressed.Serial, append(f.pending, pressed)
	return pressed, true
}

func (f *forecast) settle(used serial) {
	f.pending, f.stale = slices.DeleteFunc(f.pending, func(t turn) bool { return t.Serial <= used }), true
}

// reach plays on to a game time. It stops short of the player's crash and of the end,
// which are too much to take back.
func (f *forecast) reach(known *sim.Game, until time.Duration) {
	if f.stale {
		f.restart(known)
	}
	for !f.held && f.game.Status() == sim.Playing && f.game.Elapsed() <= until {
		safe, alive := f.game.Move(), f.game.Snake(f.seat).Alive()
		if f.step(); f.game.Status() != sim.Playing || alive && !f.game.Snake(f.seat).Alive() {
			for f.restart(known); f.game.Move() < safe; {
				f.step()
			}
			f.held = true
		}
	}
}

func (f *forecast) restart(known *sim.Game) {
	f.game.CopyFrom(known)
	f.made, f.stale, f.held = 0, false, false
	f.steer()
}

func (f *forecast) steer() {
	for ; f.made < len(f.pending) && f.pending[f.made].Move <= f.game.Move(); f.made++ {
		f.game.Steer(f.seat, sim.Steer{First: f.pending[f.made].Turn})
	}
}

func (f *forecast) step() {
	for seat := range sim.Seat(f.game.Rules().Snakes()) {
		if seat != f.seat {
			f.game.Steer(seat, dodge(&f.game, f.game.Snake(seat)))
		}
	}
	f.game.Step()
	f.steer()
}

// dodge is the guess at another snake: straight on, unless that is blocked.
func dodge(game *sim.Game, s *sim.Snake) sim.Steer {
	for _, t := range [...]sim.Turn{sim.NoTurn, sim.TurnClockwise, sim.TurnAnticlockwise} {
		if next, ok := game.Board().Next(s.Head(), game.Rules().After(s.Facing(), t)); ok && game.Board().At(next) != sim.WallTile && game.Board().At(next) != sim.BodyTile {
			return sim.Steer{First: t}
		}
	}
	return sim.Steer{}
}
