package pieces

import (
	"snake/cmd/snake/internal/view/art"
	"snake/sim"
)

// On a display of dots there is no colour and little detail, so these dangers have plainer shapes there.

// star is a mine: all spikes, round a hollow.
func (p Pen) star() {
	p.draw(art.Line(-0.42, -0.42, 0.42, 0.42, 0.09, p.ink()), art.Line(-0.42, 0.42, 0.42, -0.42, 0.09, p.ink()),
		art.Box(0, 0, 0.56, 0.56, 0, p.ink()))
	if p.Cell >= 9 { // A smaller cell is one dot, which the hollow would put out.
		p.draw(art.Box(0, 0, 0.27, 0.27, 0, p.light()))
	}
}

func (p Pen) skull() {
	p.draw(art.Box(0, -0.13, 1, 0.74, 0.2, p.ink()), art.Box(0, 0.3, 0.72, 0.4, 0, p.ink()),
		art.Box(-0.22, -0.11, 0.26, 0.27, 0, p.light()), art.Box(0.22, -0.11, 0.26, 0.27, 0, p.light()), art.Box(0, 0.39, 0.21, 0.24, 0, p.light()))
}

// statue is a block with a winding groove, which loses a corner with each crack.
func (p Pen) statue(cracks int) {
	p.draw(art.Box(0, 0, 1, 1, 0, p.ink()), art.Box(0.1, -0.2, 0.55, 0.15, 0, p.light()), art.Box(-0.1, 0.2, 0.55, 0.15, 0, p.light()))
	for crack := range cracks {
		p.turned(sim.Heading(4*crack), art.Box(-0.38, -0.38, 0.26, 0.26, 0, art.HexOf(p.Theme.Field)))
	}
}

// rails is a trail: a ladder, where a snake is solid.
func (p Pen) rails(h sim.Heading) {
	if p.Cell < 18 { // The dots are too few for rungs.
		p.draw(art.Box(0, 0, 1, 1, 0, art.HexOf(p.Theme.Wall)))
		return
	}
	p.turned(h, art.Box(0, 0, 1, 1, 0, p.ink()), art.Box(-0.25, 0, 0.26, 0.52, 0, p.light()), art.Box(0.25, 0, 0.26, 0.52, 0, p.light()))
}
