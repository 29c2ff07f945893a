// Package scenery describes what stands still: the land round a board, its frame,
// its ground and its walls. It does so once, as a backdrop for every frame.
package scenery

import (
	"math"
	"slices"

	"snake/cmd/snake/internal/view/art"
	"snake/cmd/snake/internal/view/camera"
	"snake/cmd/snake/internal/view/world"
	"snake/gfx/quad"
	"snake/sim"
)

// Set is all that a backdrop depends on.
type Set struct {
	Look   *world.Look
	Window quad.Vec
	Unit   float32 // pixels to a unit of the interface
	View   camera.View
	Edges  sim.Edges
	Open   bool // the ground runs to the window's sides and foot, with no frame

	// These say which game the walls belong to. Walls are added for the same game, and redrawn for another.
	Setup sim.Setup
	Game  *sim.Game
	Rings int // that sudden death has closed
}

// Stage keeps the backdrop of the last set.
type Stage struct {
	set     Set
	picture quad.Batch
	edition int
	walls   int      // how many it has
	last    sim.Cell // the newest of them, which a network game may take back
}

// Backdrop gives a batch the backdrop of a set, with its board shaken by some pixels. The board may be nil for bare ground.
// It reports whether the walls and portals are in the backdrop; they are not when the view scrolls.
func (s *Stage) Backdrop(b *quad.Batch, set Set, board *sim.Board, shake quad.Vec) (hasWalls bool) {
	view, scrolls := set.View, set.View.Partial()
	if scrolls {
		set.View = camera.View{Area: view.Area, Cell: view.Cell, Grid: view.Grid, LoopsX: view.LoopsX, LoopsY: view.LoopsY}
		board = nil
	}
	if set != s.set || board != nil && !s.stillHas(board.Walls()) {
		s.build(set, board, scrolls)
	}
	if board != nil && len(board.Walls()) > s.walls {
		s.raiseWalls(board)
	}
	if s.walls > 0 && board != nil {
		s.last = board.Walls()[s.walls-1]
	}
	b.Backdrop = quad.Backdrop{Picture: &s.picture, Edition: s.edition}
	b.Backdrop.Copies[0].To = quad.R(0, 0, set.Window.X, set.Window.Y)
	if scrolls {
		// The ground repeats, so one piece of it serves wherever the view goes.
		period, from := groundPeriod(&view), view.Area.Min().Sub(view.Origin).Round()
		from = from.Sub(quad.V(art.Floor(from.X/period), art.Floor(from.Y/period)).Mul(period)).Round()
		b.Backdrop.Copies[1] = quad.Copy{To: view.Area, From: from.Add(quad.V(0, set.Window.Y))}
	} else if shake != (quad.Vec{}) {
		to := view.Area.Intersect(view.Area.Shift(shake))
		b.Backdrop.Copies[1] = quad.Copy{To: to, From: to.Min().Sub(shake)}
	}
	return board != nil
}

func (s *Stage) stillHas(walls []sim.Cell) bool {
	return s.walls == 0 || len(walls) >= s.walls && walls[s.walls-1] == s.last
}

func (s *Stage) build(set Set, board *sim.Board, scrolls bool) {
	const spareQuads = 2048 // for the walls that play raises
	s.set, s.edition, s.walls = set, s.edition+1, 0
	s.picture = quad.Batch{Size: set.Window, Background: set.Look.Land.Colour(), Quads: s.picture.Quads[:0]}
	p := Painter{&s.picture, set.Look, set.View, set.Unit}
	p.land(set.Open)
	if !set.Open {
		p.frame(set.Edges)
	}
	if scrolls {
		period := groundPeriod(&p.View)
		p.View.Area = quad.R(0, set.Window.Y, p.View.Area.W+period, p.View.Area.H+period).Snap()
		p.View.Origin, p.View.Grid = p.View.Area.Min().Sub(quad.V(period, period)), sim.Size{W: 4 * sim.MaxSide, H: 4 * sim.MaxSide}
		s.picture.Size = quad.V(max(set.Window.X, p.View.Area.W), set.Window.Y+p.View.Area.H)
	}
	s.picture.Fill(p.View.Area, p.Look.Ground.Colour())
	s.picture.Pane = p.Pane()
	p.Ground()
	if board != nil {
		p.Holes(board.Portals())
		s.walls = len(board.Walls())
		if s.walls > 0 {
			p.On(set.Setup.Level).WallsOf(board, set.Setup.Rules.Diagonals)
		}
	}
	s.picture.Pane.To, s.picture.Quads = math.MaxInt32, slices.Grow(s.picture.Quads, spareQuads)
}

// raiseWalls adds the new walls to the picture. Nothing needs redrawing, since a raised wall touches no other,
// or else is in a closed ring, which was drawn whole.
func (s *Stage) raiseWalls(board *sim.Board) {
	p := Painter{&s.picture, s.set.Look, s.set.View, s.set.Unit}
	for _, wall := range board.Walls()[s.walls:] {
		if board.Closed(wall) {
			continue
		}
		p.View.Area = p.View.Square(wall)
		p.On(s.set.Setup.Level).Walls(func(c sim.Cell) bool { return c == wall }, false)
	}
	s.walls = len(board.Walls())
}

// Painter adds scenery to a batch.
type Painter struct {
	Batch *quad.Batch
	Look  *world.Look
	View  camera.View
	Unit  float32
}

// WallsOf paints the walls of a board. A closed ring shows whole, even where a body has yet to leave it.
func (p *Painter) WallsOf(board *sim.Board, rocks bool) {
	p.Walls(func(c sim.Cell) bool { return board.At(c) == sim.WallTile || board.Closed(c) }, rocks)
}

// Pane begins the run of quads that are on the board. The caller ends it.
func (p *Painter) Pane() quad.Pane {
	pane := quad.Pane{From: len(p.Batch.Quads), Area: p.View.Area, Origin: p.View.Origin}
	if p.Look.Theme.Dotted {
		pane.Grain = p.View.Grain()
	}
	return pane
}

// pick is one of some sprites, the same for the same numbers.
func pick(sprites []art.Sprite, x, y, salt int) art.Sprite {
	if len(sprites) == 0 {
		return nil
	}
	return sprites[int(art.Scatter(x, y, salt)*float32(len(sprites)))]
}
