// Package scene describes a game as quads. It reads the state and changes none.
package scene

import (
	"time"

	"snake/cmd/snake/internal/game/match"
	"snake/cmd/snake/internal/view/theme"
	"snake/gfx/quad"
	"snake/sim"
)

// Moment is a game as it looks at one instant.
type Moment struct {
	Game *sim.Game
	// Phase runs from 0 to 1 while the picture makes the move that the rules
	// have just made. So the nose is always in the cell where a turn would be.
	Phase   float32
	Facing  [sim.MaxSnakes]sim.Heading // with turns that are not yet made
	Effects *Effects
	Ghost   *sim.Game
	Route   []sim.Cell
	Marked  bool // point the heads out
}

// Still is a game at rest.
func Still(game *sim.Game) Moment {
	m := Moment{Game: game, Phase: 1}
	for seat := range game.Seats() {
		m.Facing[seat] = game.Snake(seat).Facing()
	}
	return m
}

// Live is a match as it looks now.
func Live(live *match.Match, effects *Effects) Moment {
	m := Moment{Game: live.Game(), Phase: live.Phase(), Effects: effects, Ghost: live.Ghost()}
	for seat := range m.Game.Seats() {
		m.Facing[seat] = live.Facing(seat)
	}
	return m
}

// Head is where the head of a snake is drawn, in cells.
func (m *Moment) Head(seat sim.Seat) quad.Vec {
	sp := spineOf(m.Game, seat, m.Phase)
	return sp.at(sp.head)
}

// Place is the middle of a cell of the game, in cells of its grid.
func (m *Moment) Place(c sim.Cell) quad.Vec { return centre(c, m.Game.Rules().Girth) }

// Painter adds boards to a batch. It keeps only buffers from frame to frame.
type Painter struct {
	Batch *quad.Batch
	Theme theme.Theme
	Calm  bool    // reduced motion
	Unit  float32 // pixels to a unit of the interface

	view    View
	now     time.Duration
	strokes []stroke
}

// Game paints a board and the window round it. The batch's background must be
// the field: a clear costs far less than a quad of that size.
func (p *Painter) Game(v View, m *Moment) {
	if m.Effects != nil && !p.Calm {
		v.Origin = v.Origin.Add(m.Effects.shake().Mul(p.Unit).Round())
	}
	p.contents(v, m)
	views, count := v.copies()
	for _, p.view = range views[:count] {
		p.sparks(m.Effects)
		p.fog(m)
	}
	p.view = v
	p.surround(m.Game.Rules().Edges)
	p.crashes(m)
	if m.Marked {
		p.markHeads(m)
	}
	if v.Partial() {
		p.minimap(m)
	}
}

// Backdrop paints a lone snake and its food on a floor that fills the window.
func (p *Painter) Backdrop(v View, m *Moment) {
	p.setTime(m.Effects)
	p.view = Scaled(quad.R(0, 0, p.Batch.Size.X, p.Batch.Size.Y), sim.Size{W: v.Grid.W + 4, H: v.Grid.H + 4}, v.Cell)
	p.floor()
	p.view = v
	p.items(m)
	p.snake(m, 0)
}

// setTime gives idle movements their clock, which stands still when calm.
func (p *Painter) setTime(e *Effects) {
	if p.now = 0; e != nil && !p.Calm {
		p.now = e.now
	}
}

// contents paints what is on a board, and nothing round it.
func (p *Painter) contents(v View, m *Moment) {
	p.setTime(m.Effects)
	board := m.Game.Board()
	views, count := v.copies()
	for _, p.view = range views[:count] {
		p.floor()
	}
	for _, p.view = range views[:count] {
		p.route(m)
		p.ghost(m)
		if len(board.Walls()) > 0 {
			p.walls(func(c sim.Cell) bool { return board.At(c) == sim.WallTile }, m.Game.Rules().Diagonals)
		}
		p.items(m)
	}
	for _, p.view = range views[:count] {
		for seat := range m.Game.Seats() {
			p.snake(m, seat)
		}
		p.portals(board.Portals())
	}
}

// wave swings between -1 and 1 so many times a second, and rests when calm.
func (p *Painter) wave(perSecond float32) float32 {
	return spoke(float32((p.now % time.Hour).Seconds()) * perSecond).Y
}

// findable is the size for a thing that must be easy to find: a cell, or where
// cells are small, up to so many of them.
func (p *Painter) findable(cells float32) float32 {
	return max(p.view.Cell, min(p.view.Cell*cells, 17*p.Unit))
}

// centre is the middle of a cell of the lattice, in cells of the grid.
func centre(c sim.Cell, girth int) quad.Vec {
	return quad.V(float32(c.X)/float32(girth)+0.5, float32(c.Y)/float32(girth)+0.5)
}

func direction(h sim.Heading) quad.Vec {
	d := h.Delta()
	return quad.V(float32(d.X), float32(d.Y))
}

// blocky reports whether a game is drawn as squares that move cell by cell.
func blocky(g *sim.Game) bool { return g.Rules().Mode == sim.Retro }
