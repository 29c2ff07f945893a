package sidescene

import (
	"slices"

	"snake/cmd/snake/internal/view/art"
	"snake/cmd/snake/internal/view/camera"
	"snake/cmd/snake/internal/view/scenery"
	"snake/cmd/snake/internal/view/theme"
	"snake/cmd/snake/internal/view/world"
	"snake/gfx/quad"
	"snake/sim"
	"snake/sim/gravity"
)

// plain reports whether a look has no scenery.
func plain(look *world.Look) bool { return look.Skyline == nil && look.Heavens == nil }

func skyOf(look *world.Look) quad.Colour {
	if plain(look) {
		return look.Theme.Field
	}
	return look.Sky.Colour().Mix(look.Haze.Colour(), 0.45)
}

// waterOf is a sea that takes a little of the sky's colour, and so darkens at night.
func waterOf(look *world.Look) quad.Colour {
	if plain(look) {
		return look.Theme.Field.Mix(look.Theme.Ink, 0.35)
	}
	return quad.RGB(0x1f6fb8).Mix(skyOf(look), 0.3)
}

// landscape paints the sky, the far shore and the water. All of it is pale, so that none looks as if it could be stood on.
func landscape(b *quad.Batch, look *world.Look, view camera.View, unit float32) {
	window, sky, board := b.Size, skyOf(look), view.Board()
	horizon := board.Y + board.H
	if !plain(look) {
		b.Soft(quad.R(-horizon, horizon*0.6, window.X+2*horizon, horizon*2), 0, horizon*0.8, look.Haze.Colour())
	}
	size := max(8, 110*unit)
	for i := 0; float32(i-1)*size*1.3 < window.X; i++ {
		x := (float32(i) + 0.5*art.Scatter(i, 0, 4)) * size * 1.3
		distant(b, look.Heavens, i, art.Pose{At: quad.V(x, (0.1+0.5*art.Scatter(i, 0, 5))*horizon), Size: size * 0.7, Mirrored: i%2 == 1}, sky, 0.55)
		distant(b, look.Skyline, i, art.Pose{At: quad.V(x, horizon), Size: size, Mirrored: i%3 == 1}, look.Haze.Colour(), 0.68)
	}
	water, wave := waterOf(look), max(6, view.Cell*0.5)
	for x := float32(0); x < window.X+wave; x += 1.6 * wave {
		b.Disc(quad.V(x, horizon+wave*0.85), wave, water.Mix(look.Theme.Eye, 0.55))
	}
	for x := float32(0); x < window.X+wave; x += 1.6 * wave {
		b.Disc(quad.V(x, horizon+wave*1.05), wave, water)
	}
	b.Fill(quad.R(0, horizon+wave*0.6, window.X, window.Y), water)
	// The dots let moves be counted, and show where the map ends.
	dot := look.Theme.On(sky).Fade(0.22)
	for i := 0; view.Cell >= 10 && i < view.Grid.Area(); i++ {
		b.Disc(view.Square(view.Grid.Cell(i)).Centre(), max(1, view.Cell*0.035), dot)
	}
}

// distant draws one of some sprites, faded into the air.
func distant(b *quad.Batch, sprites []art.Sprite, index int, pose art.Pose, air quad.Colour, depth float32) {
	if len(sprites) == 0 {
		return
	}
	sprites[int(art.Scatter(index, 0, 8)*float32(len(sprites)))].Recoloured(func(c quad.Colour) quad.Colour {
		air.A = c.A
		return c.Mix(air, depth)
	}).Draw(b, pose)
}

// terrain paints all that never moves.
func terrain(b *quad.Batch, look *world.Look, view camera.View, l *gravity.Level) {
	lit := *look
	lit.Ground, lit.Parts = art.HexOf(skyOf(look)), nil // on which the rocks cast their shadow
	ground := scenery.Painter{Batch: b, Look: &lit, View: view}
	for _, c := range l.Portals {
		ground.Hole(view.Square(c).Centre(), view.Cell*0.78, look.Theme.Portals[0])
	}
	for _, c := range l.Spikes {
		Spike(b, &look.Theme, view.Square(c).Centre(), view.Cell)
	}
	ground.Walls(func(c sim.Cell) bool {
		_, found := slices.BinarySearchFunc(l.Rocks, l.Size.Index(c), func(rock sim.Cell, index int) int { return l.Size.Index(rock) - index })
		return found
	}, false)
}

// Spike paints a ball of points, which hurts from every side.
func Spike(b *quad.Batch, t *theme.Theme, at quad.Vec, size float32) {
	const points = 8
	steel := quad.RGB(0xd5dbe8)
	if t.Dotted {
		steel = t.Pupil
	}
	for layer, c := range [...]quad.Colour{t.Pupil, steel} {
		inset := float32(layer) * size
		for i := range points {
			way := art.Spoke(float32(i) / points)
			b.Wedge(at.Add(way.Mul(size*0.12)), at.Add(way.Mul(size*0.58-inset*0.12)), size*0.19-inset*0.065, c)
		}
	}
	b.Disc(at, size*0.25, t.Pupil)
	b.Disc(at, size*0.1, quad.RGB(0xff5a4d).Mix(t.Eye, 0.1))
}
