package pieces

import (
	"snake/cmd/snake/internal/view/art"
	"snake/sim"
)

// Box is a crate.
func Box(p Pen, _ sim.Item) {
	p.block(0xcf9552, 0.08)
	p.draw(art.Line(-0.32, -0.32, 0.32, 0.28, 0.05, p.dark()), art.Line(-0.32, 0.28, 0.32, -0.32, 0.05, p.dark()))
}

// Spot is where a crate must go.
func Spot(p Pen, _ sim.Item) {
	p.corners()
	p.draw(art.Line(-0.12, -0.12, 0.12, 0.12, 0.04, p.ink()), art.Line(-0.12, 0.12, 0.12, -0.12, 0.04, p.ink()))
}

func (p Pen) corners() {
	for h, in := sim.Right, 0.42+0.03*p.Wave; h <= sim.Up; h += 2 {
		p.turned(h, art.Line(in, in, in-0.2, in, 0.05, p.ink()), art.Line(in, in, in, in-0.2, 0.05, p.ink()))
	}
}

// setColour is the colour of a set of keys and doors.
func setColour(set uint8) art.Hex { return [sim.KeySets]art.Hex{0xf2c14e, 0x62c3f0, 0xf58fb8}[set] }

// sign is a set's own shape: a disc, a square or a triangle.
func sign(set uint8, x, size float32, c art.Hex) art.Shape {
	return [sim.KeySets]art.Shape{
		art.Disc(x, 0, size, c), art.Box(x, 0, 1.75*size, 1.75*size, 0.03, c), art.Wedge(x, 0.8*size, x, -1.2*size, 1.2*size, c),
	}[set]
}

// DoorKey has the sign of its doors for a handle.
func DoorKey(p Pen, key sim.Item) {
	p.At.Y += 0.05 * p.Wave * p.Size
	for i, c := range [...]art.Hex{p.dark(), p.tint(setColour(key.Set))} {
		w := 0.125 - 0.065*float32(i)
		p.draw(sign(key.Set, -0.2, 0.28-0.075*float32(i), c), art.Line(0, 0, 0.38, 0, w, c), art.Line(0.36, 0, 0.36, 0.2, w, c), art.Line(0.18, 0, 0.18, 0.15, w, c))
	}
	p.draw(sign(key.Set, -0.2, 0.075, p.dark()))
}

// Door has the sign of its keys.
func Door(p Pen, door sim.Item) {
	p.Size = p.Cell
	p.block(setColour(door.Set), 0.12)
	p.draw(sign(door.Set, 0, 0.22, p.dark()), sign(door.Set, 0, 0.08, p.tint(setColour(door.Set))))
}

// OneWay is two chevrons on a plate.
func OneWay(p Pen, arrow sim.Item) {
	p.Size = p.Cell
	if !p.Theme.Dotted {
		p.draw(art.Box(0, 0, 0.94, 0.94, 0.16, 0xd8000000|p.ink()))
	}
	for _, x := range [...]float32{-0.02 + 0.04*p.Wave, 0.26 + 0.04*p.Wave} {
		p.turned(arrow.Facing, art.Line(x-0.22, -0.25, x, 0, 0.06, p.ink()), art.Line(x-0.22, 0.25, x, 0, 0.06, p.ink()))
	}
}

// Exit is an arch: barred while it is shut, and then lit.
func Exit(p Pen, exit sim.Item) {
	arch := func(w float32, c art.Hex) {
		p.draw(art.Disc(0, -0.04, w/2, c), art.Box(0, 0.2-(1-w)/8, w, 0.56-(1-w)/4, 0.05, c))
	}
	if exit.Solid() {
		arch(1, p.dark())
		arch(0.86, p.tint(0xb4b0c0))
		arch(0.62, p.dark())
		p.draw(art.Line(-0.13, -0.26, -0.13, 0.36, 0.035, p.light()), art.Line(0.13, -0.26, 0.13, 0.36, 0.035, p.light()), art.Line(-0.27, 0.06, 0.27, 0.06, 0.035, p.light()))
		return
	}
	if !p.Theme.Dotted {
		p.draw(art.Glow(0, 0, 1.25+0.12*p.Wave, 0x30000000|p.gold()))
	}
	arch(1, p.dark())
	arch(0.86, p.gold())
	arch(0.62, p.tint(0xfffbe6))
	p.draw(art.Wedge(0, 0.08+0.04*p.Wave, 0, -0.2+0.04*p.Wave, 0.19, p.dark()), art.Line(0, 0.06, 0, 0.28, 0.055, p.dark()))
}
