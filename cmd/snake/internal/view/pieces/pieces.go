// Package pieces holds how each twist looks, sounds and is described, and draws what twists and levels put on the board.
// Each piece has a shape of its own in the theme's colours, and what can kill has a heavy outline.
package pieces

import (
	"strconv"

	"snake/cmd/snake/internal/view/art"
	"snake/cmd/snake/internal/view/theme"
	"snake/gfx/quad"
	"snake/sim"
)

// Pen draws in one cell.
type Pen struct {
	Batch   *quad.Batch
	Theme   *theme.Theme
	At      quad.Vec
	Size    float32 // of the piece, in pixels
	Cell    float32
	Slid    quad.Vec // from the middle of its cell
	Wave    float32  // swings from -1 to 1, and rests with reduced motion
	Flutter float32  // the same, but faster
}

func (p Pen) draw(shapes ...art.Shape) { p.turned(sim.Right, shapes...) }

func (p Pen) turned(h sim.Heading, shapes ...art.Shape) {
	art.Sprite(shapes).Draw(p.Batch, art.Pose{At: p.At, Size: p.Size, Along: art.Direction(h)})
}

// A piece is drawn in four colours of the theme: one that shows on the ground, the darkest, the lightest and gold.
func (p Pen) ink() art.Hex   { return art.HexOf(p.Theme.Ink) }
func (p Pen) dark() art.Hex  { return art.HexOf(p.Theme.Pupil) }
func (p Pen) light() art.Hex { return art.HexOf(p.Theme.Eye.Mix(p.Theme.Markings, 0.1)) }
func (p Pen) gold() art.Hex  { return art.HexOf(p.Theme.Gold) }

// tint returns a piece's own colour, or the lightest colour in a theme of one ink.
func (p Pen) tint(c art.Hex) art.Hex {
	if p.Theme.Dotted {
		return art.HexOf(p.Theme.Eye)
	}
	return c
}

func (p Pen) block(fill art.Hex, round float32) {
	p.draw(art.Box(0, 0.02, 1, 1.02, round, p.dark()), art.Box(0, -0.02, 0.84, 0.8, round*0.7, p.tint(fill)))
}

// Key draws a key, which sways.
func Key(p Pen, _ sim.Item) {
	p.At.Y += 0.05 * p.Wave * p.Size
	for i, c := range [...]art.Hex{p.dark(), p.gold()} {
		w := 0.13 - 0.065*float32(i)
		p.draw(art.Ring(-0.22, 0, 0.16+w, 2*w, c), art.Line(0, 0, 0.38, 0, w, c), art.Line(0.36, 0, 0.36, 0.2, w, c), art.Line(0.16, 0, 0.16, 0.16, w, c))
	}
}

// Lock is a block with a keyhole.
func Lock(p Pen, _ sim.Item) {
	p.block(0xe3b64d, 0.16)
	p.draw(art.Disc(0, -0.12, 0.14+0.01*p.Wave, p.dark()), art.Wedge(0, 0.26, 0, -0.2, 0.14, p.dark()))
}

// Crate is drawn with its mark, and a dotted line to it.
func Crate(p Pen, food sim.Item) {
	if food.Kind != sim.FoodItem { // it is being pushed, and is drawn where it is put down
		return
	}
	mark := p
	mark.At = p.At.Add(quad.V(float32(food.Target.X-food.Cell.X), float32(food.Target.Y-food.Cell.Y)).Mul(p.Cell)).Sub(p.Slid)
	for dot, dots := 1, int(mark.At.Sub(p.At).Len()/p.Cell*2); dot < dots; dot++ {
		p.Batch.Disc(p.At.Toward(mark.At, float32(dot)/float32(dots)), p.Size*0.04, p.ink().Colour())
	}
	mark.corners()
	Box(p, food)
}

// Shield is a plate on each closed side.
func Shield(p Pen, food sim.Item) {
	food.Locked, food.Waiting = false, false
	for i, c := range [...]art.Hex{p.dark(), p.tint(0xb9c6dc)} {
		for h := sim.Right; h <= sim.Up; h += 2 {
			x := -0.5 - 0.015*p.Wave
			if food.Bars(h) && (i == 0 || !p.Theme.Dotted) {
				p.turned(h, art.Line(x, -0.44, x, 0.44, 0.14-0.065*float32(i), c))
			}
		}
	}
}

// Number draws a food's number: on a block while it waits, and on a badge once its turn has come.
func Number(p Pen, food sim.Item) {
	at, size, ink := p.At, p.Size*0.58, p.dark()
	if food.Waiting {
		p.block(0xc5c2d2, 0.3)
	} else {
		at, size = at.Add(quad.V(0.4, -0.42+0.04*p.Wave).Mul(p.Size)), p.Size*0.46
		p.Batch.Disc(at, max(6, size*0.72)+max(1, size*0.08), p.ink().Colour())
		p.Batch.Disc(at, max(6, size*0.72), p.dark().Colour())
		ink = p.light()
	}
	p.Batch.Centred(strconv.Itoa(food.Number%100), at, quad.Font{Size: max(9, size), Bold: true}, ink.Colour())
}

// Mine shows its blast and counts down once it is lit.
func Mine(p Pen, mine sim.Item) {
	if mine.Life > 0 {
		area := quad.Around(p.At, 3*p.Cell, 3*p.Cell)
		if !p.Theme.Dotted {
			p.Batch.Box(area, p.Cell/4, quad.RGB(0xff3b30).Fade(0.3))
		}
		p.Batch.Outline(area, p.Cell/4, max(1, p.Cell*0.08), p.ink().Colour())
	}
	if p.Theme.Dotted && mine.Life == 0 {
		p.star()
		return
	}
	for h := range sim.Heading(4) {
		reach := art.Spoke(float32(h) / 8).Mul(0.45 + 0.02*p.Wave)
		p.draw(art.Line(reach.X, reach.Y, -reach.X, -reach.Y, 0.07, p.ink()))
	}
	p.draw(art.Disc(0, 0, 0.37, p.ink()), art.Disc(0, 0, 0.32, p.dark()))
	if mine.Life > 0 {
		p.Batch.Centred(strconv.Itoa(mine.Life), p.At, quad.Font{Size: max(9, p.Size*0.55), Bold: true}, p.light().Colour())
	} else {
		p.draw(art.Disc(0, 0, 0.12, p.tint(0xff5a4d)))
	}
}

// Stone is a block with a snake carved on it. It has a crack for each bite that it has seen.
func Stone(p Pen, stone sim.Item) {
	p.Size = p.Cell
	if p.Theme.Dotted {
		p.statue(stone.Span - stone.Life)
		return
	}
	p.draw(art.Box(0, 0, 1.02, 1.04, 0.06, p.dark()), art.Box(0, 0, 0.9, 0.92, 0.02, 0x6f6c80), art.Box(0, -0.06, 0.9, 0.8, 0.02, 0x9b98aa))
	p.carving(0.03, 0.115, p.dark())
	p.carving(0, 0.08, 0xdcdae4)
	p.draw(art.Disc(0.14, -0.27, 0.035, p.dark()))
	for crack := range stone.Span - stone.Life {
		p.turned(sim.Heading(4*crack), art.Line(-0.46, -0.3, -0.26, -0.14, 0.035, p.dark()), art.Line(-0.26, -0.14, -0.36, 0.1, 0.035, p.dark()), art.Line(-0.36, 0.1, -0.2, 0.44, 0.03, p.dark()))
	}
}

func (p Pen) carving(drop, width float32, c art.Hex) {
	p.At.Y += drop * p.Size
	p.draw(art.Cone(-0.26, 0.2, 0.16, 0.17, width-0.04, width, c), art.Line(0.16, 0.17, 0.17, 0.05, width, c), art.Line(0.17, 0.05, -0.16, -0.1, width, c),
		art.Line(-0.16, -0.1, -0.12, -0.24, width, c), art.Cone(-0.08, -0.25, 0.16, -0.25, width, width+0.04, c))
}

// Cast outlines a cell of a body where stone will set.
func Cast(p Pen, _ sim.Item) {
	p.Batch.Outline(quad.Around(p.At, 1.08*p.Cell, 1.08*p.Cell), p.Cell*0.2, max(1, p.Cell*0.07), p.Theme.Ink.Fade(0.85))
}

// Arrow draws an arrow that points the way it sends a head.
func Arrow(p Pen, arrow sim.Item) {
	x := 0.04 * p.Wave
	p.turned(arrow.Facing, art.Line(x-0.28, 0, x, 0, 0.08, p.ink()), art.Wedge(x, 0, x+0.38, 0, 0.27, p.ink()))
}

// Gate is a chequered line on the ground between its posts, as at the end of a race.
func Gate(p Pen, gate sim.Item) {
	const check = 0.25
	p.Size = p.Cell
	p.turned(gate.Facing, art.Box(0, 0, 4*check, 2*check, 0, p.light()))
	for i := range 4 {
		p.turned(gate.Facing, art.Box(check*(float32(i)-1.5), check*(float32(i%2)-0.5), check, check, 0, p.dark()))
	}
}

// Post is a pillar of brick, with a foot and a pointed cap.
func Post(p Pen, _ sim.Item) {
	p.draw(art.Box(0, 0.05, 0.72, 0.8, 0, p.dark()), art.Box(0, 0.38, 0.96, 0.26, 0.03, p.dark()), art.Wedge(0, -0.24, 0, -0.68, 0.56, p.dark()))
	if !p.Theme.Dotted {
		const stone, mortar = 0xdcdae4, 0x7c3222
		p.draw(art.Box(0, 0.02, 0.56, 0.5, 0, 0xc4583a))
		p.draw(art.Box(0, 0.38, 0.82, 0.13, 0, stone), art.Wedge(0, -0.3, 0, -0.6, 0.38, stone), art.Box(0, -0.06, 0.56, 0.04, 0, mortar), art.Box(0, 0.11, 0.56, 0.04, 0, mortar),
			art.Box(-0.08, -0.15, 0.04, 0.16, 0, mortar), art.Box(0.1, 0.02, 0.04, 0.16, 0, mortar), art.Box(-0.08, 0.19, 0.04, 0.16, 0, mortar))
	}
}

// Bridge is a light arch over a pool, whose edges show beside a snake.
func Bridge(p Pen, _ sim.Item) {
	p.Size = max(p.Cell, p.Size*0.8)
	deck, rail := art.Hex(0xc58a48), p.ink()
	if p.Theme.Dotted { // It is safe, so it is fainter than all that is not.
		deck = art.HexOf(p.Theme.Field.Mix(p.Theme.Ink, 0.45))
		rail = art.HexOf(p.Theme.Field.Mix(p.Theme.Ink, 0.7))
	} else {
		p.draw(art.Box(0, 0, 1.08, 1.08, 0.3, 0xa08fd8ff), art.Box(0, 0.33, 0.9, 0.3, 0.15, 0x4058b6f0))
	}
	bridge := footbridge(deck, rail)
	p.draw(bridge[:]...)
}

// footbridge is an arch with a handrail, seen from the side.
func footbridge(deck, rail art.Hex) [10]art.Shape {
	const thin, thick = 0.04, 0.075
	return [...]art.Shape{
		art.Line(-0.42, -0.08, -0.17, -0.28, thin, rail), art.Line(-0.17, -0.28, 0.17, -0.28, thin, rail), art.Line(0.17, -0.28, 0.42, -0.08, thin, rail),
		art.Line(-0.17, -0.28, -0.17, 0, thin, rail), art.Line(0.17, -0.28, 0.17, 0, thin, rail),
		art.Line(-0.42, -0.08, -0.42, 0.2, thin, rail), art.Line(0.42, -0.08, 0.42, 0.2, thin, rail),
		art.Cone(-0.41, 0.24, -0.17, 0.02, 0.09, thick, deck), art.Line(-0.17, 0.02, 0.17, 0.02, thick, deck), art.Cone(0.41, 0.24, 0.17, 0.02, 0.09, thick, deck),
	}
}

// Link is one segment of a body.
type Link struct {
	sim.Segment
	Index, Length int
	Crossable     bool // by its own head
}

// Hole is a gap in a body of cheese.
func Hole(p Pen, l Link) {
	if (l.Cell.X+l.Cell.Y)%2 == 1 {
		p.turned(l.Heading, art.Box(0, 0, 0.8, 0.96, 0.2, 0x28000000|art.HexOf(p.Theme.Field)))
	}
}

// Faint dims a segment that is in the other layer.
func Faint(p Pen, l Link) {
	if l.Crossable {
		p.Batch.Fill(quad.Around(p.At, p.Cell, p.Cell), p.Theme.Field.Fade(0.7))
	}
}

// Thorns draws thorns that reach into the cells on either side of a segment.
func Thorns(p Pen, l Link) {
	if l.Index >= sim.SmoothNeck && l.Index < l.Length-1 && !l.Crossable {
		p.Size = p.Cell
		tip := 0.95 + 0.04*p.Wave
		p.turned(l.Heading, art.Wedge(0, 0.3, -0.1, tip, 0.17, p.ink()), art.Wedge(0, -0.3, -0.1, -tip, 0.17, p.ink()))
	}
}

// Track paves a trail, so that only the front of it is a snake. Its outline keeps it plain to see on a dark floor.
func Track(p Pen, l Link) {
	const alive = 4                        // segments
	const smallest, smallestMarked = 4, 10 // pixels to a cell
	switch {
	case l.Index < alive || p.Cell < smallest:
	case p.Theme.Dotted:
		p.rails(l.Heading)
	default:
		p.draw(art.Box(0, 0, 1, 1, 0.1, 0x58000000|p.dark()))
		p.Batch.Outline(quad.Around(p.At, p.Cell, p.Cell), p.Cell/10, max(1, p.Cell/16), p.Theme.Ink)
		if p.Cell >= smallestMarked {
			p.turned(l.Heading, art.Line(-0.1, -0.2, 0.12, 0, 0.07, p.light()), art.Line(-0.1, 0.2, 0.12, 0, 0.07, p.light()))
		}
	}
}

// Toadstool is the poison. In one ink it is a skull, since no colour can warn of it.
func Toadstool(p Pen, _ sim.Item) {
	if p.Theme.Dotted {
		p.skull()
		return
	}
	b, t, size := p.Batch, p.Theme, p.Size
	b.Cone(p.offset(0, 0), p.offset(0, 0.3), size*0.15, size*0.18, t.Ink)
	for _, side := range [...]float32{-1, 1} {
		b.Cone(p.offset(0, -0.17), p.offset(0.28*side, -0.04), size*0.325, size*0.215, t.Ink)
	}
	b.Cone(p.offset(0, 0), p.offset(0, 0.3), size*0.1, size*0.13, t.Eye)
	for _, side := range [...]float32{-1, 1} {
		b.Cone(p.offset(0, -0.17), p.offset(0.28*side, -0.04), size*0.28, size*0.17, t.Poison)
	}
	for _, side := range [...]float32{-0.11, 0.11} {
		b.Line(p.offset(side, -0.27), p.offset(-side, -0.05), max(0.5, size*0.045), t.On(t.Poison))
	}
}

// Beetle is the bonus. The dots round it go out as its time runs down.
func Beetle(p Pen, item sim.Item) {
	b, t, size := p.Batch, p.Theme, p.Size
	const dots = 12
	for i := 0; i*item.Span < dots*item.Life; i++ {
		b.Disc(p.At.Add(art.Spoke(float32(i)/dots-0.25).Mul(size*0.72)), max(0.8, size*0.06), t.Ink)
	}
	for _, y := range [...]float32{-0.12, 0.08, 0.28} {
		kick := 0.04 * p.Flutter
		b.Line(p.offset(-0.42, y*1.3+kick), p.offset(0.42, y*1.3-kick), max(0.5, size*0.035), t.Ink)
	}
	b.Disc(p.offset(0, -0.28), size*0.17, t.Ink)
	b.Line(p.offset(0, 0.02), p.offset(0, 0.12), size*0.32, t.Ink)
	b.Line(p.offset(0, 0.02), p.offset(0, 0.12), size*0.27, t.Gold)
	b.Line(p.offset(0, -0.22), p.offset(0, 0.37), max(0.5, size*0.025), t.On(t.Gold))
	for _, x := range [...]float32{-0.14, 0.14} {
		b.Disc(p.offset(x, 0.07), size*0.06, t.On(t.Gold))
	}
}

// Wings go under a food that flies.
func Wings(p Pen) {
	for _, side := range [...]float32{-1, 1} {
		along := quad.V(side, -0.5+0.35*p.Flutter).Unit()
		middle, half := p.At.Add(along.Mul(p.Size*0.46)), quad.V(0.3, 0.16).Mul(p.Size)
		p.Batch.Turned(middle, along, half.Add(quad.V(1, 1)), p.Size, p.Theme.Pupil.Fade(0.6))
		p.Batch.Turned(middle, along, half, p.Size, p.Theme.Eye)
	}
}

func (p Pen) offset(x, y float32) quad.Vec { return p.At.Add(quad.V(x, y).Mul(p.Size)) }
