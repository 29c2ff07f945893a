// Package snapshot paints a game small, at a bounded cost.
package snapshot

import (
	"cmp"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"snake/cmd/snake/internal/app/screen"
	"snake/cmd/snake/internal/display"
	"snake/cmd/snake/internal/view/arenascene"
	"snake/cmd/snake/internal/view/art"
	"snake/cmd/snake/internal/view/battlescene"
	"snake/cmd/snake/internal/view/camera"
	"snake/cmd/snake/internal/view/scenery"
	"snake/gfx/quad"
	"snake/sim"
	"snake/sim/arena"
	"snake/sim/battle"
	"snake/sim/gravity"
)

// The least cells, in pixels, that show the game's own art and its floor.
const smallestPainted, smallestFloored = 2, 4

// smallestFramed is the least side, in units, of a picture that has room for the world's own wall round it.
const smallestFramed = 110

// mostQuads is what a snapshot may add to a frame. It goes by area, so a page of small ones costs what one large one does.
func mostQuads(r quad.Rect) int { return max(2500, int(r.W*r.H/2)) }

// Paint paints any game at rest, wholly inside a rectangle, in a world or else the
// garden. A game with too much in it for that room, or too small a cell, is shown as dots.
func Paint(u *screen.Canvas, r quad.Rect, game *sim.Game, name display.World) {
	box, rules := u.Pixels(r), game.Rules()
	rim, framed := max(1, art.Floor(1.5*u.Unit())), rules.Edges == sim.Walls && min(r.W, r.H) >= smallestFramed
	room := box.Inset(2 * rim)
	if framed {
		room = box.Inset(6 * rim)
	}
	if room.W < 4 || room.H < 4 {
		return
	}
	look := u.Look(cmp.Or(name, display.GardenWorld), rules.Mode)
	u.Painter.Wear(look)
	cell := min(room.W/float32(rules.Grid.W), room.H/float32(rules.Grid.H))
	if cell >= smallestFloored {
		cell = art.Floor(cell)
	}
	view, first := camera.Scaled(room, rules.Grid, cell), len(u.Batch.Quads)
	view.Area = quad.Around(view.Area.Centre(), max(3, view.Area.W), max(3, view.Area.H)).Snap() // of a board like a thread
	u.Batch.Box(box, u.Theme.Roundness*u.Unit()/2, look.Land.Colour())
	ground := scenery.Painter{Batch: u.Batch, Look: look, View: view, Unit: u.Unit()}
	switch {
	case framed:
		ground.Border(4 * rim)
	case rules.Edges == sim.Walls:
		u.Batch.Fill(view.Area.Inset(-rim), u.Painter.Theme.Wall)
	default:
		u.Batch.Fill(view.Area.Inset(-1), u.Painter.Theme.Field.Mix(u.Painter.Theme.Ink, 0.3))
	}
	bare := len(u.Batch.Quads)
	if cell >= smallestPainted && quickToPaint(game, r) {
		u.Painter.Vignette(view.Area, 0, game)
	}
	switch end, limit := len(u.Batch.Quads), first+mostQuads(r); {
	case end == bare || end > limit:
		u.Batch.Quads = u.Batch.Quads[:bare]
		dots(u, &view, game)
	case cell >= smallestFloored && !look.Theme.Dotted:
		layFloor(&ground, bare+1, limit)
	}
	cropFrom(u.Batch, bare, view.Area.Inset(-rim))
}

// cropFrom cuts the last quads to an area. A batch has only one Pane, so each is cut by itself.
func cropFrom(b *quad.Batch, first int, area quad.Rect) {
	kept := b.Quads[:first]
	for _, q := range b.Quads[first:] {
		if crop(&q, area) {
			kept = append(kept, q)
		}
	}
	b.Quads = kept
}

// layFloor slips a world's floor in among the quads, between the field and what lies on it, unless that would pass a limit.
func layFloor(p *scenery.Painter, at, limit int) {
	end := len(p.Batch.Quads)
	p.Ground()
	quads := p.Batch.Quads
	if len(quads) > limit {
		p.Batch.Quads = quads[:end]
		return
	}
	// Three reversals swap the two runs in place.
	slices.Reverse(quads[at:end])
	slices.Reverse(quads[end:])
	slices.Reverse(quads[at:])
}

func quickToPaint(game *sim.Game, r quad.Rect) bool {
	segments := 0
	for seat := range game.Seats() {
		segments += game.Snake(seat).Len()
	}
	return game.Rules().Grid.Area() <= max(96*64, mostQuads(r)) && segments <= mostQuads(r)
}

// crop cuts a quad to an area, and reports whether any of it is left. A slanted one loses a little more.
func crop(q *quad.Quad, area quad.Rect) (left bool) {
	whole := q.Part
	if whole.W == 0 {
		whole = quad.Around(quad.Vec{}, 2*q.Half.X+q.Feather, 2*(q.Half.Y+mgl32.Abs(q.Taper)*q.Half.X)+q.Feather)
	}
	part, side, from, to := whole, q.Axis.Side(), area.Min().Sub(q.Centre), area.Max().Sub(q.Centre)
	// Each of the quad's own directions goes some way across the window, and some way down it.
	for _, way := range [...]struct{ along, aside, from, to float32 }{{q.Axis.X, side.X, from.X, to.X}, {q.Axis.Y, side.Y, from.Y, to.Y}} {
		start, length, other, breadth := &part.X, &part.W, part.Y, part.H
		if mgl32.Abs(way.aside) > mgl32.Abs(way.along)+0.01 {
			start, length, other, breadth = &part.Y, &part.H, part.X, part.W
			way.along, way.aside = way.aside, way.along
		}
		near, far := way.aside*other, way.aside*(other+breadth)
		least, most := way.from-min(near, far), way.to-max(near, far)
		if least >= most {
			return false
		}
		least, most = least/way.along, most/way.along
		if before, after := min(least, most)-*start, *start+*length-max(least, most); before > 0 || after > 0 {
			*start, *length = *start+max(0, before), *length-max(0, before)-max(0, after)
		}
		if *length <= 0 {
			return false
		}
	}
	if part != whole {
		q.Part = part
	}
	return true
}

// dots paints a board from a sample of its walls, items and segments.
func dots(u *screen.Canvas, view *camera.View, game *sim.Game) {
	const mostWalls, mostItems, mostSegments = 1200, 200, 1000
	t, girth, least := u.Painter.Theme, float32(game.Rules().Girth), max(1, 1.5*u.Unit())
	// Of too many cells every nth is shown, and larger, so that together they cover as much.
	sample := func(count, most int, least float32, c quad.Colour, cell func(int) sim.Cell) {
		stride := 1 + count/most
		size := max(least, view.Cell*float32(math.Sqrt(float64(stride))))
		for i := 0; i < count; i += stride {
			at := view.At(quad.V(float32(cell(i).X)/girth+0.5, float32(cell(i).Y)/girth+0.5))
			u.Batch.Fill(quad.Around(at, size, size).Intersect(view.Area), c)
		}
	}
	u.Batch.Fill(view.Area, t.Field)
	walls, items := game.Board().Walls(), game.Items()
	sample(len(walls), mostWalls, 1, t.Wall, func(i int) sim.Cell { return walls[i] })
	sample(len(items), mostItems, 2*least, t.Food, func(i int) sim.Cell { return items[i].Cell })
	for seat := range game.Seats() {
		if snake := game.Snake(seat); snake.Alive() || game.Status() != sim.Playing {
			fill, segment := t.Snakes[snake.Owner()], func(i int) sim.Cell { return snake.Segment(i).Cell }
			sample(snake.Len(), mostSegments/int(game.Seats()), least, fill, segment)
			sample(1, 2, 2*least, fill, segment)
		}
	}
}

// Vignette paints a small game in a world, which need not be the window's.
func Vignette(u *screen.Canvas, r quad.Rect, radius float32, game *sim.Game, name display.World) {
	u.Painter.Wear(u.Look(name, game.Rules().Mode))
	u.Painter.Vignette(u.Pixels(r), radius*u.Unit(), game)
}

// Thumbnail paints a level small, in its world or else the garden.
func Thumbnail(u *screen.Canvas, r quad.Rect, l *sim.Level, edges sim.Edges, name display.World) {
	u.Painter.Wear(u.Look(cmp.Or(name, display.GardenWorld), sim.Classic).For(l))
	u.Painter.Thumbnail(u.Pixels(r), l, edges)
}

// Arena pictures the arena, in a world.
func Arena(u *screen.Canvas, r quad.Rect, name display.World) {
	u.Painter.Wear(u.Look(name, arena.Mode))
	arenascene.Emblem(&u.Painter, u.Pixels(r), u.Theme.Roundness*0.7*u.Unit())
}

// Side paints a gravity puzzle small, in its world or else the garden.
func Side(u *screen.Canvas, r quad.Rect, l *gravity.Level, name display.World) {
	look := u.Look(cmp.Or(name, display.GardenWorld), sim.Classic)
	u.Painter.Wear(look)
	u.Side.Thumbnail(&u.Painter, look, u.Pixels(r), l)
}

// Battle paints a battle small, in the look that the painter wears.
func Battle(u *screen.Canvas, r quad.Rect, m battlescene.Moment) {
	view := BattleView(u, r, m.To)
	u.Batch.Box(view.Area.Inset(-2*u.Unit()), 2*u.Unit(), u.Painter.Theme.Wall)
	first := len(u.Batch.Quads)
	u.Battle.Thumbnail(&u.Painter, view, &m)
	cropFrom(u.Batch, first, view.Area)
}

// BattleView is where Battle puts the board.
func BattleView(u *screen.Canvas, r quad.Rect, game *battle.Game) camera.View {
	return camera.Fit(u.Pixels(r.Inset(2)), game.Rules.Size)
}
