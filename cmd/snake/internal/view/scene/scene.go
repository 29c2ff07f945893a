// Package scene describes a game as quads. It reads the state and changes none.
package scene

import (
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"snake/cmd/snake/internal/display"
	"snake/cmd/snake/internal/game/match"
	"snake/cmd/snake/internal/view/art"
	"snake/cmd/snake/internal/view/camera"
	"snake/cmd/snake/internal/view/outfit"
	"snake/cmd/snake/internal/view/scenery"
	"snake/cmd/snake/internal/view/theme"
	"snake/cmd/snake/internal/view/world"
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
	Hinted  sim.Turn            // the move that a hint shows
	Own     sim.Seat            // whom a view follows
	Marked  bool                // point the heads out
	Pinned  [sim.MaxSnakes]bool // the seats that are steered from here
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

// Painter adds boards to a batch. From frame to frame it keeps only buffers and the backdrop.
type Painter struct {
	Batch *quad.Batch
	Theme *theme.Theme // of the look
	Calm  bool         // reduced motion
	Unit  float32      // pixels to a unit of the interface

	Outfit display.Outfit // of the first snake, and the food
	Lineup Lineup

	look     *world.Look
	worn     theme.Theme
	dress    outfit.Dress
	stage    scenery.Stage
	view     camera.View
	now      time.Duration
	straight []stroke
	strokes  []stroke
}

func (p *Painter) scenery() *scenery.Painter {
	return &scenery.Painter{Batch: p.Batch, Look: p.look, View: p.view, Unit: p.Unit}
}

func (p *Painter) set(v camera.View, edges sim.Edges) scenery.Set {
	return scenery.Set{Look: p.look, Window: p.Batch.Size, Unit: p.Unit, View: v, Edges: edges}
}

// Game paints a board and the window round it.
func (p *Painter) Game(v camera.View, m *Moment) {
	game, set := m.Game, p.set(v, m.Game.Rules().Edges)
	set.Setup, set.Rings = game.Setup(), game.Board().ClosedRings()
	p.castRivals(game)
	if game.Traits().Building {
		set.Game = game
	}
	var shake quad.Vec
	if m.Effects != nil && !p.Calm {
		shake = m.Effects.shake().Mul(p.Unit).Round()
	}
	wallsInBackdrop := p.stage.Backdrop(p.Batch, set, game.Board(), shake)
	v.Origin = v.Origin.Add(shake)
	p.view = v
	p.Batch.Pane = p.scenery().Pane()
	p.setTime(m.Effects)
	p.motes()
	p.contents(v, m, wallsInBackdrop)
	views, count := v.Copies()
	for _, p.view = range views[:count] {
		p.sparks(m.Effects)
		p.fog(m)
	}
	p.Batch.Pane.To, p.view = len(p.Batch.Quads), v
	p.crashes(m)
	if m.Marked {
		p.markHeads(m)
	}
	p.pins(m)
	if v.Partial() {
		if set.Edges == sim.Walls {
			p.scenery().Brink()
		}
		p.minimap(m)
	}
}

// Meadow paints a lone snake and its food on a ground that runs from the top of
// their view to the window's other sides.
func (p *Painter) Meadow(v camera.View, m *Moment) {
	const spare = 2 // cells beyond the view
	ground := v
	ground.Origin.X -= spare * v.Cell
	ground.Grid = sim.Size{W: v.Grid.W + 2*spare, H: v.Grid.H + spare}
	ground.Area = ground.Board().Snap()
	set := p.set(ground, sim.Wrap)
	set.Open = true
	p.stage.Backdrop(p.Batch, set, nil, quad.Vec{})
	p.setTime(m.Effects)
	p.view = v
	p.motes()
	p.items(m)
	p.snake(m, 0)
}

// contents paints what is on a board. That includes its walls and portals, unless the backdrop has them.
func (p *Painter) contents(v camera.View, m *Moment, wallsInBackdrop bool) {
	board := m.Game.Board()
	views, count := v.Copies()
	for _, p.view = range views[:count] {
		p.floorCells(m)
		if !wallsInBackdrop {
			p.scenery().Holes(board.Portals())
		}
		if !wallsInBackdrop && len(board.Walls()) > 0 {
			p.scenery().On(m.Game.Setup().Level).WallsOf(board, m.Game.Rules().Diagonals)
		}
		p.scenery().Warning(m.Game, p.wave(2))
		p.warps(board.Warps(), board.Landing, false)
		p.route(m)
		p.ghost(m)
		p.items(m)
	}
	for _, p.view = range views[:count] {
		for seat := range m.Game.Seats() {
			p.alongBody(m, seat, false)
			p.snake(m, seat)
			p.alongBody(m, seat, true)
		}
		p.portals(board.Portals())
		p.warps(board.Warps(), board.Landing, true)
		p.growthToCome(m)
		p.hintArrow(m)
		p.exits(m)
	}
}

// motes paints specks that drift over the board. They are too small and faint to be taken for items.
func (p *Painter) motes() {
	const count = 9
	area, size := p.view.Area, 30*p.Unit
	for i := 0; i < count && p.now > 0 && p.look.Mote != nil; i++ {
		age := float32((p.now%time.Hour).Seconds())/6 + art.Scatter(i, 0, 0)
		life := int(age)
		age -= float32(life)
		at := area.Min().Add(quad.V(area.W*art.Scatter(i, life, 1), area.H*art.Scatter(i, life, 2)))
		at = at.Add(p.look.Drift.Mul(6 * (age - 0.5) * size)).Add(art.Spoke(2*age + float32(i)/count).Mul(size / 5))
		p.look.Mote.Draw(p.Batch, art.Pose{At: at, Size: size, Faded: art.Clamp(mgl32.Abs(8*age-4) - 3)})
	}
}

// setTime sets the clock of the idle animations, which stands still with reduced motion. They are slow, so it ticks at every other frame.
func (p *Painter) setTime(e *Effects) {
	p.now = 0
	if e != nil && !p.Calm {
		p.now = e.now.Truncate(time.Second / 30)
	}
}

// wave swings between -1 and 1 so many times a second, and rests when calm.
func (p *Painter) wave(perSecond float32) float32 {
	return art.Spoke(float32((p.now % time.Hour).Seconds()) * perSecond).Y
}

// visibleSize is the size for a thing that must be easy to find: a cell, or where
// cells are small, up to so many of them.
func (p *Painter) visibleSize(cells float32) float32 {
	return max(p.view.Cell, min(p.view.Cell*cells, 17*p.Unit))
}

// centre is the middle of a cell of the lattice, in cells of the grid.
func centre(c sim.Cell, girth int) quad.Vec {
	return quad.V(float32(c.X)/float32(girth)+0.5, float32(c.Y)/float32(girth)+0.5)
}

// blocky reports whether a game is drawn as squares that move cell by cell.
func blocky(g *sim.Game) bool { return g.Rules().Mode == sim.Retro }

// fog covers what no player's head is near. It lifts when the game ends.
func (p *Painter) fog(m *Moment) {
	g := m.Game
	if g.Sight() == 0 || g.Status() != sim.Playing {
		return
	}
	eyes := make([]quad.Vec, 0, sim.MaxSnakes)
	for seat := range g.Seats() {
		if s := g.Snake(seat); s.Alive() && int(s.Owner()) < max(1, g.Rules().Players) {
			eyes = append(eyes, m.Head(seat))
		}
	}
	p.scenery().Fog(g, eyes, p.Theme.Fog)
}
