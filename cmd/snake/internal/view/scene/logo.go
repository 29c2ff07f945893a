package scene

import (
	"math"

	"snake/cmd/snake/internal/view/art"
	"snake/cmd/snake/internal/view/camera"
	"snake/gfx/quad"
	"snake/sim"
)

// Logo paints the name of the game across a rectangle: one snake to a letter, and
// the first with its head up.
func (p *Painter) Logo(r quad.Rect, effects *Effects) {
	const pitch = 3.7
	// Each pair of digits is a point on a grid two wide and four high.
	letters := [...][]string{
		{"200002222404"}, {"0400", "0024", "2420"}, {"04002024", "0222"}, {"0004", "2002", "0224"}, {"20000424", "0212"},
	}
	p.setTime(effects)
	cell := min(r.W/(pitch*float32(len(letters))), r.H/5.4)
	corner := r.Centre().Sub(quad.V((pitch*float32(len(letters)-1)+2)/2, 2).Mul(cell))
	f := &face{along: quad.V(1, 0), gaze: quad.V(0.8, 0.6), blinks: p.now%blinkEvery > blinkEvery-blinkTime}
	for i, lines := range letters {
		bob := 0.1 * art.Spoke(float32(p.now.Seconds())*0.5-float32(i)*0.15).Y
		// In whole pixels a letter is the same in most frames, and need not be drawn again.
		origin := corner.Add(quad.V(pitch*float32(i)*cell, art.Floor(bob*cell+0.5)))
		p.letterSnake(lines, origin, cell, 1.55*cell, f)
		f = nil // Only the first letter has a face.
	}
}

// letterSnake paints the first snake along some lines. The first line begins with the face, if there is one.
func (p *Painter) letterSnake(lines []string, origin quad.Vec, cell, scale float32, f *face) {
	p.view = camera.View{Area: quad.R(0, 0, p.Batch.Size.X, p.Batch.Size.Y), Origin: origin, Cell: cell}
	p.strokes = p.strokes[:0]
	for _, points := range lines {
		p.straight = p.straight[:0]
		point := func(i int) quad.Vec { return quad.V(float32(points[i]-'0'), float32(points[i+1]-'0')) }
		for i, back := 2, float32(0); i < len(points); i += 2 {
			st := stroke{from: point(i - 2), to: point(i), fromBack: back}
			back += st.to.Sub(st.from).Len()
			st.toBack = back
			p.straight = append(p.straight, st)
		}
		p.strokes = rounded(p.strokes, p.straight, 1)
	}
	const untapered = 100
	fill, line := p.Theme.Snakes[0], max(1, scale*rimWidth)
	s := skin{spine: spine{girth: 1, tail: untapered, rules: &sim.Rules{Diagonals: true}}, fill: fill, rim: p.rimOf(fill), scale: scale}
	p.paintStrokes(&s, layer{inset: -line / 2, drop: line, upTo: untapered, colour: s.rim})
	head := p.view.At(p.strokes[0].from)
	if f != nil {
		p.headRim(&s, f, head)
	}
	p.paintStrokes(&s, layer{inset: line, upTo: untapered, colour: fill})
	for i := range p.strokes {
		st := &p.strokes[i]
		for back := 1 + 2*art.Floor((st.fromBack+0.99)/2); back <= st.toBack; back += 2 {
			at, along := st.at(back)
			p.marking(0, p.view.At(at), along, scale*bodyRadius*0.85, p.dress.Ink)
		}
	}
	if f != nil {
		p.head(&s, f, head)
	}
}

// Emblem paints the game's icon in a square: the snake as an S, on its stitched patch.
func (p *Painter) Emblem(r quad.Rect) {
	p.Batch.Box(r.Inset(r.W*0.03), r.W*0.22, p.Theme.Surround)
	p.Batch.Box(r.Inset(r.W*0.08), r.W*0.17, p.Theme.Field)
	f := face{along: quad.V(1, 0), gaze: quad.V(1, 0), tongue: 0.6}
	p.letterSnake([]string{"200002424404"}, r.Min().Add(quad.V(0.27, 0.275).Mul(r.W)), r.W*0.115, r.W*0.235, &f)
}

// Digits paints a number in the square dots of retro's screen, from a point level
// with their middle, and returns its width.
func (p *Painter) Digits(at quad.Vec, dot float32, number, places int) (width float32) {
	// Three dots to a row, and five rows to a digit, as the bits of an octal digit.
	rows := [...]string{"75557", "26227", "71747", "71717", "55711", "74717", "74757", "71111", "75757", "75717"}
	for n := number / int(math.Pow10(places)); n > 0; n /= 10 {
		places++
	}
	for place := places - 1; place >= 0; place, number = place-1, number/10 {
		for i := range 15 {
			if (rows[number%10][i/3]-'0')>>(2-i%3)&1 == 1 {
				p.Batch.Fill(quad.R(at.X+float32(4*place+i%3)*dot, at.Y+(float32(i/3)-2.5)*dot, dot, dot-1), p.Theme.OnSurround)
			}
		}
	}
	return float32(4*places) * dot
}
