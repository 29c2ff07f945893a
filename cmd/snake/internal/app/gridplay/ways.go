package gridplay

import (
	"snake/cmd/snake/internal/app/kit/kind"
	"snake/cmd/snake/internal/app/screen"
	"snake/cmd/snake/internal/game/assist"
	"snake/cmd/snake/internal/input"
	"snake/cmd/snake/internal/view/art"
	"snake/sim"
)

// outlook is what the first snake can do next. It takes copies of the game to find out, so it is kept until that changes.
type outlook struct {
	foresight assist.Foresight
	move      int // from 1
	intent    sim.Heading
	ways      [4]kind.Way // straight on first
}

func (o *outlook) of(game *sim.Game) [4]kind.Way {
	s, rules := game.Snake(0), game.Rules()
	if o.move == game.Move()+1 && o.intent == s.Intent() {
		return o.ways
	}
	o.move, o.intent, o.ways = game.Move()+1, s.Intent(), [4]kind.Way{}
	turns := [...]sim.Turn{sim.TurnUp, sim.TurnLeft, sim.TurnRight}
	if !rules.Diagonals {
		turns = [...]sim.Turn{sim.TurnTo(o.intent), sim.TurnTo(o.intent.Rotate(-2)), sim.TurnTo(o.intent.Rotate(2))}
	}
	for i, turn := range turns {
		way := kind.Way{Turn: turn, Along: art.Direction(rules.After(o.intent, turn)).Unit()}
		switch {
		case !rules.Puzzle:
			way.Fatal = !o.foresight.Survives(game, 0, turn, 1)
		case !game.Allows(turn):
			continue
		}
		o.ways[i] = way
	}
	return o.ways
}

func (g *live) Endangered() bool {
	return g.game.Snake(0).Alive() && g.outlook.of(g.game)[0].Fatal
}

func (g *live) Bearings(u *screen.Canvas) kind.Bearings {
	shown := g.shot(u)
	head := shown.view.At(shown.moment.Place(g.game.Snake(0).Head()))
	return kind.Bearings{Board: shown.view.Area, Head: head, Cell: shown.view.Cell, Ways: g.outlook.of(g.game)}
}

func (g *live) Aim(u *screen.Canvas) (clicked bool) {
	switch {
	case g.Attempt.People() == 0 || g.Phase == kind.Ready && g.Preferences.Steering == input.BySwitch:
		return false
	case g.canSkip():
		g.skipping = g.skipping || u.Clicked(g.Area(u))
		return false
	case g.clickedCap != sim.NoTurn:
		clicked, g.clickedCap = g.press(0, g.clickedCap, false), sim.NoTurn
		return clicked
	case !g.Stepwise():
		return g.steering.aim(u, g.shot(u))
	}
	turn := g.compass.Turn(u, g.Needs, g.Bearings(u))
	if turn != sim.NoTurn {
		u.WakeIn(0)
	}
	return turn != sim.NoTurn && g.press(0, turn, false)
}

// press writes a turn into a slot. Step by step it also makes the move, unless that would reverse, or a held key would crash.
func (g *live) press(seat sim.Seat, turn sim.Turn, held bool) (taken bool) {
	switch stepwise := g.Stepwise() && g.game.Snake(0).Alive(); {
	case !stepwise && !held:
		g.match.Slot(seat).Press(g.game, turn)
	case !stepwise:
	case !g.game.Rules().Diagonals && turn == sim.TurnTo(g.game.Snake(0).Heading().Opposite()):
		return false
	case !held || g.outlook.foresight.Survives(g.game, 0, turn, 1):
		g.match.Slot(seat).Press(g.game, turn)
		g.match.Step()
	}
	return true
}
