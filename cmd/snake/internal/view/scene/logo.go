package scene

import "snake/gfx/quad"

const logoPitch = 3.5

// Logo paints the name of the game across a rectangle. Its first letter is a snake.
func (p *Painter) Logo(r quad.Rect, effects *Effects) {
	// Each pair of digits is a point on a grid two wide and four high.
	letters := [...][]string{
		{"200002222404"}, {"04002420"}, {"04002024", "0222"}, {"0004", "200224"}, {"20000424", "0212"},
	}
	p.setTime(effects)
	cell := min(r.W/(logoPitch*float32(len(letters))), r.H/5.4)
	corner := r.Centre().Sub(quad.V((logoPitch*float32(len(letters)-1)+2)/2, 2).Mul(cell))
	for i, strokes := range letters {
		fill := p.Theme.Eye
		if i == 0 {
			fill = p.Theme.Snakes[0]
		}
		origin := corner.Add(quad.V(logoPitch*float32(i), 0.1*spoke(float32(p.now.Seconds())*0.5-float32(i)*0.15).Y).Mul(cell))
		p.letter(strokes, origin.Add(quad.V(0, cell*0.16)), cell, cell*0.6, p.Theme.Rim)
		p.letter(strokes, origin, cell, cell*0.6, p.Theme.Rim)
		p.letter(strokes, origin, cell, cell*0.46, fill)
		if i == 0 {
			s := skin{fill: fill, rim: p.Theme.Rim, scale: cell * 1.55}
			f := face{along: quad.V(1, 0), gaze: quad.V(0.8, 0.6), blinks: p.now%blinkEvery > blinkEvery-blinkTime}
			at := origin.Add(quad.V(1.8*cell, 0))
			p.headRim(&s, &f, at)
			p.Batch.Line(origin, at, cell*0.46, fill)
			p.head(&s, &f, at)
		}
	}
}

func (p *Painter) letter(strokes []string, origin quad.Vec, cell, radius float32, c quad.Colour) {
	for _, points := range strokes {
		point := func(i int) quad.Vec {
			return origin.Add(quad.V(float32(points[i]-'0'), float32(points[i+1]-'0')).Mul(cell))
		}
		for i := 2; i < len(points); i += 2 {
			p.Batch.Line(point(i-2), point(i), radius, c)
		}
	}
}

// Emblem paints the game's icon in a square: a snake that winds towards an apple.
func (p *Painter) Emblem(r quad.Rect) {
	p.Batch.Box(r.Inset(r.W*0.03), r.W*0.22, p.Theme.Surround)
	p.Batch.Box(r.Inset(r.W*0.07), r.W*0.18, p.Theme.Field)
	cell := r.W * 0.075
	s := skin{fill: p.Theme.Snakes[0], rim: p.Theme.Snakes[0].Mix(p.Theme.Rim, 0.6), scale: r.W * 0.24}
	f := face{along: quad.V(1, 0), gaze: quad.V(1, 0), gape: 0.8}
	origin := r.Min().Add(quad.V(0.27, 0.275).Mul(r.W))
	body, head := []string{"200003636606"}, origin.Add(quad.V(2*cell, 0))
	p.letter(body, origin, cell, s.scale*bodyRadius, s.rim)
	p.headRim(&s, &f, head)
	p.letter(body, origin, cell, s.scale*bodyRadius-max(1, s.scale*rimWidth), s.fill)
	p.head(&s, &f, head)
	p.Apple(origin.Add(quad.V(6*cell, -0.2*cell)), r.W*0.25)
}
