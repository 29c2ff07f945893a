package scene

import (
	"github.com/go-gl/mathgl/mgl32"

	"snake/cmd/snake/internal/view/art"
	"snake/cmd/snake/internal/view/camera"
	"snake/gfx/quad"
	"snake/sim"
)

// spine is the middle line of a snake in mid-move. A place on it is a number
// of links back from the head that the rules have: link i leads into segment i.
type spine struct {
	snake      *sim.Snake
	board      *sim.Board
	girth      int
	head, tail float32
	view       *camera.View // if it scrolls, so that most of a long snake need not be looked at
	rules      *sim.Rules
}

func spineOf(g *sim.Game, seat sim.Seat, phase float32) spine {
	s := g.Snake(seat)
	sp := spine{snake: s, board: g.Board(), girth: g.Rules().Girth, rules: g.Rules(), tail: float32(s.Len() - 1)}
	if blocky(g) {
		return sp
	}
	if s.Moved() {
		sp.head = 1 - phase
	}
	if _, moved := s.Vacated(); moved {
		sp.tail += 1 - phase
	}
	sp.tail = max(sp.tail, sp.head)
	return sp
}

func (sp *spine) linkAt(back float32) int { return min(max(0, int(back)), sp.snake.Len()-1) }

// behind is the segment that link i leads out of.
func (sp *spine) behind(i int) sim.Segment {
	if i+1 < sp.snake.Len() {
		return sp.snake.Segment(i + 1)
	}
	if vacated, moved := sp.snake.Vacated(); moved {
		return vacated
	}
	last := sp.snake.Segment(i)
	return sim.Segment{Cell: last.Cell.Step(last.Heading.Opposite()), Heading: last.Heading}
}

// shift moves from the middle of a cell by a part of one link.
func (sp *spine) shift(c sim.Cell, h sim.Heading, links float32) quad.Vec {
	return centre(c, sp.girth).Add(art.Direction(h).Mul(links / float32(sp.girth)))
}

// arriving is a place on a link, measured from where the link ends.
func (sp *spine) arriving(i int, back float32) quad.Vec {
	s := sp.snake.Segment(i)
	return sp.shift(s.Cell, s.Heading, float32(i)-back)
}

// leaving is the same place, measured from where the link begins. The two
// differ where the link goes through an edge or a portal.
func (sp *spine) leaving(i int, back float32) quad.Vec {
	return sp.shift(sp.behind(i).Cell, sp.snake.Segment(i).Heading, float32(i+1)-back)
}

func (sp *spine) jumps(i int) bool {
	s := sp.snake.Segment(i)
	return sp.behind(i).Cell.Step(s.Heading) != s.Cell
}

// burrows reports whether a link jumps from one food to its partner. There is
// no edge or portal to come out of then, so the snake rises out of a hole.
func (sp *spine) burrows(i int) bool {
	s := sp.snake.Segment(i)
	to, _ := sp.board.Next(sp.behind(i).Cell, s.Heading)
	return to != s.Cell
}

// at is a place on the spine. A thick snake's corners are rounded off.
func (sp *spine) at(back float32) quad.Vec {
	reach := min(float32(sp.girth-1), back-sp.head, sp.tail-back)
	if reach <= 0 {
		return sp.arriving(sp.linkAt(back), back)
	}
	const samples = 7
	var sum quad.Vec
	for i := range samples {
		near := back + reach*(float32(2*i)/(samples-1)-1)
		sum = sum.Add(sp.arriving(sp.linkAt(near), near))
	}
	return sum.Mul(1.0 / samples)
}

// course is the way that the body runs just behind a place.
func (sp *spine) course(back float32) quad.Vec {
	const samples = 6
	var sum quad.Vec
	for i := range samples {
		near := back + 0.7*float32(sp.girth*i)/samples
		sum = sum.Add(art.Direction(sp.snake.Segment(sp.linkAt(near)).Heading).Unit())
	}
	return sum.Unit()
}

// clipToView lets a long snake be traced only as far as a scrolling view shows it.
func (sp *spine) clipToView(v *camera.View, g *sim.Game) {
	const long = 256
	if v.Partial() && sp.snake.Len() > long && !g.Traits().Burrowing {
		sp.view = v
	}
}

// unseen is how many segments, from the one on a cell, are sure to be out of view. A body needs at least one link for each
// cell between there and the view or a portal.
func (sp *spine) unseen(c sim.Cell) int {
	const margin = 4
	v := sp.view
	if v == nil {
		return 0
	}
	apart := func(to, half quad.Vec) int {
		dx, dy := mgl32.Abs(float32(c.X)-to.X), mgl32.Abs(float32(c.Y)-to.Y)
		if sp.rules.Edges == sim.Wrap {
			dx, dy = min(dx, mgl32.Abs(float32(v.Grid.W)-dx)), min(dy, mgl32.Abs(float32(v.Grid.H)-dy))
		}
		return int(max(dx-half.X, dy-half.Y)) - margin
	}
	links := apart(v.Area.Centre().Sub(v.Origin).Mul(1/v.Cell), quad.V(v.Area.W, v.Area.H).Mul(0.5/v.Cell))
	for _, portal := range sp.board.Portals() {
		links = min(links, apart(centre(portal.A, 1), quad.Vec{}), apart(centre(portal.B, 1), quad.Vec{}))
	}
	return links
}

// trace appends the spine as strokes, one for each straight run.
func (sp *spine) trace(strokes []stroke) []stroke {
	if sp.girth > 1 {
		return sp.traceCurves(strokes)
	}
	run := stroke{from: sp.arriving(0, sp.head), fromBack: sp.head}
	segment := sp.snake.Segment(0)
	for i := 0; ; i++ {
		for skip := sp.unseen(segment.Cell); skip > 0; skip = sp.unseen(segment.Cell) {
			if run.fromBack < float32(i) {
				run.to, run.toBack = sp.arriving(i, float32(i)), float32(i)
				strokes = append(strokes, run)
			}
			i += skip
			if i >= sp.snake.Len()-1 {
				return strokes
			}
			run, segment = stroke{from: sp.arriving(i, float32(i)), fromBack: float32(i)}, sp.snake.Segment(i)
		}
		behind, end := sp.behind(i), min(float32(i+1), sp.tail)
		if behind.Cell.Step(segment.Heading) != segment.Cell {
			begin := max(float32(i), sp.head)
			run.to, run.toBack = sp.arriving(i, end), end
			if sp.burrows(i) {
				run.to, run.toBack = sp.arriving(i, float32(i)), begin
			}
			if i > 0 || !sp.burrows(i) {
				strokes = append(strokes, run)
			}
			run = stroke{from: sp.leaving(i, begin), fromBack: begin}
		}
		last := end >= sp.tail || i+1 == sp.snake.Len()
		if last || behind.Heading != segment.Heading {
			run.to, run.toBack = sp.leaving(i, end), end
			strokes = append(strokes, run)
			run = stroke{from: run.to, fromBack: end}
		}
		if last {
			return strokes
		}
		segment = behind
	}
}

func (sp *spine) traceCurves(strokes []stroke) []stroke {
	run := stroke{from: sp.at(sp.head), fromBack: sp.head}
	run.to, run.toBack = run.from, sp.head
	for back := art.Floor(sp.head) + 1; run.toBack < sp.tail; back++ {
		next := min(back, sp.tail)
		to := sp.at(next)
		along, onward := run.to.Sub(run.from), to.Sub(run.to)
		if mgl32.Abs(along.Side().Dot(onward)) > 1e-3*along.Len() {
			strokes = append(strokes, run)
			run = stroke{from: run.to, fromBack: run.toBack}
		}
		run.to, run.toBack = to, next
	}
	return append(strokes, run)
}
