package arenaplay

import (
	"snake/cmd/snake/internal/app/kit/kind"
	"snake/cmd/snake/internal/app/kit/player"
	"snake/cmd/snake/internal/app/screen"
	"snake/cmd/snake/internal/input"
	"snake/cmd/snake/internal/view/ui"
	"snake/gfx/quad"
	"snake/sim"
	"snake/sim/arena"
)

const (
	// Step by step, a press is worth stride steps, since one alone could not be seen.
	stride = arena.StepsPerSecond / 4
	// A crash that is so many steps off slows the game, under the assist.
	warning = arena.StepsPerSecond / 3
)

// waits reports whether the game stands still until the next press.
func (g *live) waits() bool { return g.Stepwise() && g.owed == 0 && g.game.Followed().Alive() }

func (g *live) Endangered() bool { return g.game.Endangered(g.game.Followed().Seat(), warning) }

// wayOf is straight on, or an eighth of a turn to one side.
func (g *live) wayOf(turn sim.Turn) kind.Way {
	const far = 1 << 12
	angle := g.game.Followed().Angle()
	switch turn {
	case sim.TurnLeft:
		angle -= arena.QuarterTurn / 2
	case sim.TurnRight:
		angle += arena.QuarterTurn / 2
	}
	to := arena.Point{}.Along(angle, far)
	return kind.Way{Turn: turn, Along: quad.V(float32(to.X), float32(to.Y)).Unit()}
}

// stepByKey moves on once. Space and a pad's A boost for that long.
func (g *live) stepByKey(c player.Command) (taken bool) {
	boosts := c.Is(input.Space) || c.IsButton(input.PadConfirm)
	if !c.IsPress() || c.Turn == sim.NoTurn && (!boosts || g.Phase != kind.Running) {
		return false
	}
	g.slot, g.owed = slot{aim: g.wayOf(c.Turn).Along, boostHeld: boosts}, stride
	return true
}

func (g *live) Aim(u *screen.Canvas) (clicked bool) {
	window, head := quad.R(0, 0, u.Batch.Size.X, u.Batch.Size.Y), g.picture.scene.HeadAt()
	if g.Phase == kind.Ready {
		return u.Clicked(window)
	}
	if !g.waits() {
		return false
	}
	window.Y = g.Area(u).Y // which leaves the pause button out
	ways := [4]kind.Way{g.wayOf(sim.TurnUp), g.wayOf(sim.TurnLeft), g.wayOf(sim.TurnRight)}
	turn := g.compass.Turn(u, g.Needs, kind.Bearings{Board: window, Head: head, Cell: 2 * ui.Row * u.Painter.Unit, Ways: ways})
	if turn != sim.NoTurn {
		g.slot, g.owed = slot{aim: g.wayOf(turn).Along}, stride
		u.WakeIn(0)
	}
	return turn != sim.NoTurn
}
