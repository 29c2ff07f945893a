package scene

import (
	"github.com/go-gl/mathgl/mgl32"

	"snake/cmd/snake/internal/view/art"
	"snake/gfx/quad"
	"snake/sim"
)

// crashes puts a star on what each snake hit.
func (p *Painter) crashes(m *Moment) {
	girth := m.Game.Rules().Girth
	for seat := range m.Game.Seats() {
		s := m.Game.Snake(seat)
		presence := m.presence(seat)
		if s.Alive() || s.Crash().Cause == sim.OutOfTime || presence <= 0 {
			continue
		}
		head, hit := centre(s.Head(), girth), centre(s.Crash().Cell, girth)
		if toward := hit.Sub(head); toward.Len() < 1.5 {
			hit = head.Add(toward.Unit().Mul(0.78))
		}
		if at := p.view.At(hit); p.view.Shows(at) {
			size := mgl32.Clamp(p.view.Cell, 18*p.Unit, 30*p.Unit) * presence
			room := quad.R(0, 0, p.Batch.Size.X, p.Batch.Size.Y).Inset(size / 2)
			at = quad.V(mgl32.Clamp(at.X, room.X, room.X+room.W), mgl32.Clamp(at.Y, room.Y, room.Y+room.H))
			p.spikes(at, size*0.5, p.Theme.Pupil)
			p.spikes(at, size*0.42, p.Theme.Eye)
			p.cross(at, size*0.13, size*0.055, p.Theme.Pupil)
			p.dizzyStars(p.view.At(head), size, m.Effects.dying(seat))
		}
	}
}

// dizzyStars paints stars that circle a crashed head and then fly off.
func (p *Painter) dizzyStars(head quad.Vec, size, progress float32) {
	const stars = 5
	for i := 0; i < stars && progress < 1 && !p.Calm; i++ {
		orbit := art.Spoke(1.6*progress + float32(i)/stars).Mul(size * (0.9 + progress*progress))
		at, reach := head.Add(quad.V(orbit.X, orbit.Y*0.7)), size*0.22*min(1, 3*(1-progress))
		p.spikes(at, reach*1.3, p.Theme.Pupil)
		p.spikes(at, reach, p.Theme.Gold)
	}
}

func (p *Painter) spikes(at quad.Vec, reach float32, c quad.Colour) {
	half := quad.V(reach, reach).Mul(0.72)
	p.Batch.Turned(at, art.Spoke(0), half, 0, c)
	p.Batch.Turned(at, art.Spoke(0.125), half, 0, c)
}

// markHeads rings each head and points the way that it will go.
func (p *Painter) markHeads(m *Moment) {
	for seat := range m.Game.Seats() {
		at := p.view.At(m.Head(seat))
		if !m.Game.Snake(seat).Alive() || !p.view.Shows(at) {
			continue
		}
		radius, line := max(p.view.Cell*0.85, 11*p.Unit), max(1.5, 2.5*p.Unit)
		along := art.Direction(m.Facing[seat]).Unit()
		p.Batch.Ring(at, radius, line, p.Theme.Ink)
		p.arrowhead(at.Add(along.Mul(radius+4.5*line)), along, 2.6*line, p.Theme.Ink)
		if m.Game.Rules().Snakes() > 1 {
			tag := at.Add(quad.V(-along.X, -1).Unit().Mul(radius + 2*line))
			p.Batch.Disc(tag, art.Floor(max(6, 10*p.Unit))+line/2, p.Theme.Ink)
			p.badge(tag, 10*p.Unit, int(seat)+1, p.Theme.Snakes[seat])
		}
	}
}

// pins mark the players' own heads in a crowd. Several players get their numbers.
func (p *Painter) pins(m *Moment) {
	for seat := range m.Game.Seats() {
		if m.Pinned[seat] && m.Game.Snake(seat).Alive() {
			radius := max(p.view.Cell*0.9, 10*p.Unit)
			top := p.scenery().Pin(p.view.At(m.Head(seat)), radius, p.Theme.Snakes[seat])
			if m.Pinned[0] && m.Pinned[1] && !m.Marked {
				p.badge(top, 7*p.Unit, int(seat)+1, p.Theme.Snakes[seat])
			}
		}
	}
}

func (p *Painter) arrowhead(tip, along quad.Vec, reach float32, c quad.Colour) {
	for _, side := range [...]float32{-1, 1} {
		p.Batch.Line(tip, tip.Sub(along.Add(along.Side().Mul(side)).Mul(reach)), reach*0.27, c)
	}
}

// minimap shows the whole of a board that scrolls, in a corner away from the head.
func (p *Painter) minimap(m *Moment) {
	const mostWalls = 2000
	v, g := p.view, m.Game
	girth, side, gap := g.Rules().Girth, min(v.Area.W, v.Area.H)*0.3, 6*p.Unit
	scale := side / float32(max(v.Grid.W, v.Grid.H))
	r := quad.R(0, v.Area.Y+gap, scale*float32(v.Grid.W), scale*float32(v.Grid.H))
	r.X = v.Area.X + v.Area.W - gap - r.W
	if r.Inset(-4 * v.Cell).Contains(v.At(m.Head(0))) {
		r.X = v.Area.X + gap
	}
	at := func(point quad.Vec) quad.Vec { return r.Min().Add(point.Mul(scale)) }
	p.Batch.Box(r.Inset(-gap/2), gap/2, p.Theme.Ink.Fade(0.7))
	p.Batch.Box(r.Inset(1-gap/2), gap/2, p.Theme.Field.Fade(0.9))
	corner := at(v.Area.Min().Sub(v.Origin).Mul(1 / v.Cell))
	p.Batch.Fill(quad.R(corner.X, corner.Y, v.Area.W*scale/v.Cell, v.Area.H*scale/v.Cell).Intersect(r), p.Theme.Ink.Fade(0.15))
	dot := max(2, 2.5*p.Unit)
	if g.Sight() == 0 {
		walls := g.Board().Walls()
		for i := 0; i < len(walls); i += 1 + len(walls)/mostWalls {
			p.Batch.Box(quad.Around(at(centre(walls[i], 1)), max(1, scale), max(1, scale)), 0, p.Theme.Wall)
		}
		for _, item := range g.Items() {
			if item.Kind == sim.FoodItem || !item.Harmful() && !item.Solid() {
				p.Batch.Disc(at(centre(item.Cell, girth)), dot, p.Theme.Food)
			}
		}
	}
	for seat := range g.Seats() {
		if g.Snake(seat).Alive() && (seat == 0 || g.Sight() == 0) {
			p.Batch.Fill(quad.Around(at(m.Head(seat)), 2*dot, 2*dot), p.Theme.Snakes[seat])
		}
	}
}

// hintArrow paints the move that a hint suggests, on the edge of the head's cell.
func (p *Painter) hintArrow(m *Moment) {
	if m.Hinted == sim.NoTurn {
		return
	}
	s := m.Game.Snake(0)
	along := art.Direction(m.Game.Rules().After(s.Heading(), m.Hinted))
	at, size := p.view.Square(s.Head()).Centre().Add(along.Mul(p.view.Cell*0.8)), p.visibleSize(1.7)
	p.Batch.Disc(at, size*0.34, p.Theme.Pupil)
	p.Batch.Disc(at, size*0.29, p.Theme.Gold)
	p.arrowhead(at.Add(along.Mul(size*0.09)), along, size*0.14, p.Theme.On(p.Theme.Gold))
}

// growthToCome says, in a puzzle, for how many moves each tail will stay where it is.
func (p *Painter) growthToCome(m *Moment) {
	for seat := range m.Game.Seats() {
		if s := m.Game.Snake(seat); m.Game.Rules().Puzzle && s.Growth() > 0 {
			square := p.view.Square(s.Tail())
			p.badge(square.Centre().Toward(square.Min(), 0.7), square.W*0.17, s.Growth(), p.Theme.Ink)
		}
	}
}

// floorCells outlines the cells of a puzzle, so that moves can be counted.
func (p *Painter) floorCells(m *Moment) {
	const mostCells = 400
	board, size := m.Game.Board(), m.Game.Board().Size()
	for i := 0; m.Game.Rules().Puzzle && !p.Theme.Dotted && size.Area() <= mostCells && i < size.Area(); i++ {
		if c := size.Cell(i); board.At(c) != sim.WallTile {
			p.Batch.Outline(p.view.Square(c).Inset(p.view.Cell*0.05), p.view.Cell*0.14, max(1, p.view.Cell*0.025), p.Theme.Ink.Fade(0.13))
		}
	}
}
