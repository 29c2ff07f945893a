package world

import (
	"snake/cmd/snake/internal/sound"
	"snake/cmd/snake/internal/view/art"
	"snake/gfx/quad"
)

// stars is a glass deck in deep space.
func stars() World {
	const line, star = 0x454a98, 0x5c62b2
	corner := art.Sprite{art.Line(-0.58, -0.5, -0.42, -0.5, 0.018, 0x474c9c), art.Line(-0.5, -0.58, -0.5, -0.42, 0.018, 0x474c9c)}
	twinkle := art.Sprite{art.Glow(0, -0.3, 0.2, 0xa0aab8ff), art.Line(-0.07, -0.3, 0.07, -0.3, 0.008, 0xe6ebff), art.Line(0, -0.37, 0, -0.23, 0.008, 0xe6ebff), art.Disc(0.3, -0.6, 0.012, 0xb9c2ff), art.Disc(-0.35, 0, 0.01, 0xb9c2ff)}
	return World{
		Name: "Stars", Sky: 0x0a0926, Haze: 0x140f3a, Land: 0x140f3a, Plate: 0x2c2a6b,
		Heavens: []art.Sprite{twinkle, {art.Glow(0, 0, 1.6, 0xa8b04fd6), art.Disc(0.2, 0.1, 0.025, 0xe6ebff), art.Disc(-0.5, -0.2, 0.02, 0xb9c2ff)}, {art.Glow(0, 0, 1.4, 0xb83f8fe0), art.Disc(-0.2, 0.2, 0.025, 0xe6ebff)}},
		Props: []art.Sprite{
			twinkle, twinkle, twinkle,
			{art.Glow(0, -0.4, 1.5, 0xc0b04fd6), art.Disc(0.2, -0.2, 0.012, 0xe6ebff)}, {art.Glow(0, -0.4, 1.5, 0xc83f8fe0), art.Disc(-0.1, -0.5, 0.014, 0xe6ebff)},
			{art.Line(-0.44, -0.3, 0.44, -0.5, 0.04, 0x8f7bd6), art.Disc(0, -0.4, 0.25, 0xd98fb8), art.Line(-0.16, -0.5, 0.1, -0.56, 0.03, 0xeab0cb), art.Line(-0.44, -0.29, 0.44, -0.47, 0.022, 0xc9baf7)},
			{art.Disc(0, -0.3, 0.15, 0x5f86c9), art.Disc(-0.04, -0.35, 0.04, 0x4a6cae), art.Disc(0.06, -0.25, 0.028, 0x4a6cae)},
			{art.Cone(0.35, -0.7, 0, -0.4, 0.004, 0.03, 0x809fe8ff), art.Disc(0, -0.4, 0.028, 0xe6fbff)},
		},
		Ground: 0x232659, Stripe: 0x2d3170, Marker: 0xeef1ff, Fog: 0x070618,
		Tiles: []art.Sprite{
			corner, corner, corner, corner, corner, corner.With(art.Disc(0.12, -0.08, 0.03, star)), corner.With(art.Disc(-0.15, 0.2, 0.02, star), art.Disc(0.2, 0.05, 0.035, star)),
			corner.With(art.Glow(0, 0, 2.4, 0xd89a45d0)), corner.With(art.Glow(0, 0, 2.2, 0xe02f9ad6), art.Disc(-0.1, -0.2, 0.025, star)),
			corner.With(art.Line(-0.25, 0.2, 0, -0.15, 0.012, line), art.Line(0, -0.15, 0.28, 0, 0.012, line), art.Disc(-0.25, 0.2, 0.04, star), art.Disc(0, -0.15, 0.05, star), art.Disc(0.28, 0, 0.035, star)),
			corner, corner, corner.With(art.Disc(-0.2, -0.1, 0.02, star)), corner,
		},
		Wall: Material{Top: 0xaeb9e0, Side: 0x6672ad, Edge: 0x0d0c2b, Round: 0.22, Details: []art.Sprite{
			{art.Box(0, 0, 0.66, 0.6, 0.14, 0x95a2d2), art.Line(-0.16, 0, 0.16, 0, 0.07, 0x55e6f0)},
			{art.Box(0, 0, 0.66, 0.6, 0.14, 0x95a2d2), art.Line(-0.16, -0.1, 0.16, -0.1, 0.03, 0x6672ad), art.Line(-0.16, 0.1, 0.16, 0.1, 0.03, 0x6672ad)},
			{art.Box(0, 0, 0.66, 0.6, 0.14, 0xc3ccec)},
		}},
		Rock: stone(0x9a93b8, 0x5e5785, 0xc3bddb),
		Food: art.Sprite{art.Glow(0, 0, 0.9, 0x98ffd84d)}.With(art.Inked(0.05, ink,
			art.Cone(0, 0, 0, -0.33, 0.2, 0.07, 0xffd84d), art.Cone(0, 0, 0.32, -0.1, 0.2, 0.07, 0xffd84d), art.Cone(0, 0, 0.2, 0.28, 0.2, 0.07, 0xffd84d),
			art.Cone(0, 0, -0.2, 0.28, 0.2, 0.07, 0xffd84d), art.Cone(0, 0, -0.32, -0.1, 0.2, 0.07, 0xffd84d))...).With(art.Disc(-0.05, -0.06, 0.08, 0xfff6c9)),
		FoodColour: 0xffd84d,
		Mote:       art.Sprite{art.Cone(0.2, -0.05, 0, 0, 0.005, 0.03, 0x50cfd8ff)}, Drift: quad.V(-0.8, 0.2),
		Music: &sound.Song{
			Beat: 0.4, Lead: sound.Bell, Bass: sound.Flute,
			Tune: "f.C.E...b.G.....a.E.C...g.D.....f.C.A...G.E.D...C.b.g...e.......",
			Low:  "f.......g.......a.......g.......f.......c.......d.......e.......",
		},
	}
}
