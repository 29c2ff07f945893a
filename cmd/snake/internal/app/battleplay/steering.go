package battleplay

import (
	"cmp"
	"slices"

	"snake/cmd/snake/internal/app/kit/kind"
	"snake/cmd/snake/internal/app/kit/player"
	"snake/cmd/snake/internal/app/screen"
	"snake/cmd/snake/internal/input"
	"snake/cmd/snake/internal/view/art"
	"snake/cmd/snake/internal/view/battlescene"
	"snake/cmd/snake/internal/view/ui"
	"snake/cmd/snake/internal/words"
	"snake/sim"
	"snake/sim/battle"
)

// slot is a person's single slot: a turn and an optional follow-up. A press writes it, and the turn empties it.
type slot struct{ steer sim.Steer }

func unmoved(s battle.Snake) bool { return s.Body[0] == s.Body[len(s.Body)-1] }

func headingOf(turn sim.Turn) sim.Heading {
	return [...]sim.Heading{sim.TurnUp: sim.Up, sim.TurnDown: sim.Down, sim.TurnLeft: sim.Left, sim.TurnRight: sim.Right}[turn]
}

// next is the way that the snake will go. One that has yet to move makes for the middle.
func (s *slot) next(game *battle.Game, seat sim.Seat) sim.Heading {
	switch snake := game.Snakes[seat]; {
	case s.steer.First != sim.NoTurn:
		return headingOf(s.steer.First)
	case unmoved(snake):
		return battlescene.Inward(game, snake.Body[0])
	}
	return game.Heading(seat)
}

// press leaves out a reversal. The rules would take it, but no person means one.
func (s *slot) press(game *battle.Game, seat sim.Seat, to sim.Heading) {
	switch from := s.next(game, seat); {
	case unmoved(game.Snakes[seat]):
		s.steer = sim.Steer{First: sim.TurnTo(to)}
	case to != from && to != from.Opposite():
		s.steer = s.steer.With(sim.TurnTo(to))
	}
}

func (s *slot) take(game *battle.Game, seat sim.Seat) sim.Heading {
	move := s.next(game, seat)
	s.steer = sim.Steer{First: s.steer.Then}
	return move
}

// fatal reports whether a move ends at an edge or on a body, whatever the others do.
func fatal(game *battle.Game, seat sim.Seat, move sim.Heading) bool {
	to := game.Rules.Next(game.Snakes[seat].Body[0], move)
	return !game.Rules.Size.Contains(to) || slices.ContainsFunc(game.Snakes, func(s battle.Snake) bool {
		return s.Out == battle.Alive && slices.Contains(s.Body[:len(s.Body)-1], to)
	})
}

// nearest is the move, of those so many eighths from the present one, that is safe and comes closest to a cell.
func (g *live) nearest(goal sim.Cell, eighths ...int) sim.Heading {
	const crash = 1000
	game := g.battle.Game()
	ahead := g.slots[0].next(game, 0)
	cost := func(turn int) int {
		to := game.Rules.Next(game.Snakes[0].Body[0], ahead.Rotate(turn))
		if fatal(game, 0, ahead.Rotate(turn)) {
			return crash
		}
		return to.Distance(goal)
	}
	return ahead.Rotate(slices.MinFunc(eighths, func(a, b int) int { return cmp.Compare(cost(a), cost(b)) }))
}

// side is where a tap of the one switch turns: towards the nearest food, unless that would crash.
func (g *live) side() sim.Heading {
	game := g.battle.Game()
	head := game.Snakes[0].Body[0]
	goal := sim.Cell{X: int16(game.Rules.Size.W / 2), Y: int16(game.Rules.Size.H / 2)}
	if len(game.Food) > 0 {
		goal = slices.MinFunc(game.Food, func(a, b sim.Cell) int { return a.Distance(head) - b.Distance(head) })
	}
	return g.nearest(goal, 2, -2)
}

// Steer writes a press into its player's slot. Once all the people are out, Enter skips to the result.
func (g *live) Steer(c player.Command) (taken bool) {
	switch tapped := c.Kind == input.SwitchTapped; {
	case g.Attempt.People() == 0:
		return false
	case (c.Nav == ui.Confirm || tapped) && g.onlyRivalsLeft():
		g.skips = true
		return true
	case tapped:
		g.press(0, g.side(), false)
		return true
	case c.Turn == sim.NoTurn:
		return false
	}
	g.Attempt.Adopt(c.Device, &g.Controls.Pads)
	seat, seated := g.Attempt.SeatOf(c.Device)
	to := headingOf(c.Turn)
	if g.Preferences.TwoKeys {
		to = g.slots[seat].next(g.battle.Game(), seat).Rotate([...]int{sim.TurnLeft: -2, sim.TurnRight: 2}[c.Turn])
	}
	if seated {
		g.press(seat, to, c.Repeat)
	}
	return seated
}

// press also asks for the turn, step by step, unless the move was left out or a held key would crash.
func (g *live) press(seat sim.Seat, to sim.Heading, held bool) {
	game := g.battle.Game()
	if held && (!g.Stepwise() || g.stepDue || fatal(game, seat, to)) {
		return
	}
	g.slots[seat].press(game, seat, to)
	g.stepDue = g.Stepwise() && (g.stepDue || g.slots[seat].next(game, seat) == to)
}

func (g *live) Endangered() bool {
	game := g.battle.Game()
	return game.Snakes[0].Out == battle.Alive && fatal(game, 0, g.slots[0].next(game, 0))
}

// pointer is where the first player points on the board.
type pointer struct {
	cell      sim.Cell
	held      bool // its button, since a click on the board
	following bool
}

func (g *live) Aim(u *screen.Canvas) (clicked bool) {
	view, game, style := g.board(u), g.battle.Game(), g.Preferences.Steering
	switch {
	case g.Attempt.People() == 0 || g.Phase == kind.Ready && style == input.BySwitch:
		return false
	case g.onlyRivalsLeft():
		g.skips = g.skips || u.Clicked(view.Area)
		return false
	case g.Stepwise():
		return g.aimStep(u)
	case style == input.BySwitch:
		along := art.Direction(g.side())
		kind.Arrow(u, view.Square(game.Snakes[0].Body[0]).Centre().Add(along.Mul(view.Cell)), along, view.Cell, true)
	}
	at := u.Pointer.Sub(view.Origin).Mul(1 / view.Cell)
	g.pointer.cell = sim.Cell{X: int16(art.Floor(at.X)), Y: int16(art.Floor(at.Y))}
	clicked = u.Clicked(view.Area)
	g.pointer.held = clicked || g.pointer.held && u.Held
	g.pointer.following = g.pointer.held || style == input.ByPointer && u.Pointing
	if clicked {
		g.press(0, g.nearest(g.pointer.cell, 2, -2, 0), false)
	}
	return clicked
}

// follow aims afresh for each turn, unless that has its press already.
func (g *live) follow() {
	if g.pointer.following && g.slots[0].steer.First == sim.NoTurn && !g.Stepwise() {
		g.press(0, g.nearest(g.pointer.cell, 0, 2, -2), false)
	}
}

func (g *live) aimStep(u *screen.Canvas) (clicked bool) {
	view, game := g.board(u), g.battle.Game()
	b := kind.Bearings{Board: view.Area, Head: view.Square(game.Snakes[0].Body[0]).Centre(), Cell: view.Cell}
	for i, eighths := range [...]int{0, -2, 2} {
		way := g.slots[0].next(game, 0).Rotate(eighths)
		b.Ways[i] = kind.Way{Turn: sim.TurnTo(way), Along: art.Direction(way), Fatal: fatal(game, 0, way)}
	}
	turn := g.compass.Turn(u, g.Needs, b)
	if turn != sim.NoTurn {
		g.press(0, headingOf(turn), false)
		u.WakeIn(0)
	}
	return turn != sim.NoTurn
}

func (g *live) Keys(w *words.Writer) words.Text { return g.Steering(w, &g.roster) }
